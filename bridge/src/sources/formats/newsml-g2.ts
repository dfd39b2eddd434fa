import type { Written, XmlFormat } from './format.ts';
import { type Body, embeddedBody, htmlFromText, textFromHtml } from './html.ts';
import type { ReadOptions } from './item.ts';
import { isText, ITEM_NAMES, linksOf, OTHER_ITEMS, split } from './newsml-g2-message.ts';
import {
  classOf,
  codeOf,
  conceptOf,
  detailsOf,
  mediaOf,
  preferred,
  releaseOf,
  roleOf,
  targetOf,
} from './newsml-g2-values.ts';
import { articleOf } from './nitf-text.ts';
import { presetOf } from './presets/presets.ts';
import { kindOf } from './renditions.ts';
import {
  all,
  attribute,
  elementsOf,
  first,
  textAt,
  textOf,
  textsAt,
  within,
  type XmlElement,
} from './xml/element.ts';

export const newsmlG2: XmlFormat = {
  name: 'newsml-g2',
  itemNames: ITEM_NAMES,
  recognises: (root) => root.name === 'newsmessage' || ITEM_NAMES.includes(root.name),
  split,
  read,
};

function evolvedFrom(item: XmlElement): string {
  const relationOf = (link: XmlElement) => codeOf(attribute(link, 'rel') || attribute(link, 'reluri'));
  const link = linksOf(item).find((one) => relationOf(one) === 'evolvedfrom');
  return link ? targetOf(link) : '';
}

function read(part: XmlElement, { preset }: ReadOptions): Written {
  const [item = part, ...files] = elementsOf(first(part, 'itemset'));
  const revision = {
    ...releaseOf(first(item, 'itemmeta')),
    identity: attribute(item, 'guid'),
    continues: evolvedFrom(item),
    version: attribute(item, 'version') || '1',
    updated: textAt(item, 'itemmeta/versioncreated'),
  };
  if (!isText(item)) {
    const kind = item.name === 'newsitem' ? kindOf(classOf(item)) : null;
    const file = kind ? (mediaOf(item)[0] ?? { ...detailsOf(item), kind, address: '' }) : undefined;
    return {
      ...revision,
      file,
      passedOver: OTHER_ITEMS.get(item.name) ?? `an item of the class ${classOf(item)}`,
    };
  }

  const meta = first(item, 'itemmeta');
  const content = first(item, 'contentmeta');
  const language = (attribute(item, 'lang') || attribute(first(content, 'language'), 'tag')).toLowerCase();
  const withRole = (name: string, role: RegExp) =>
    preferred(
      all(content, name).filter((element) => role.test(roleOf(element))),
      language,
    );
  const inline = first(item, 'contentset/inlinexml');
  const article = articleOf(within(inline, 'nitf')[0]);
  const body = bodyIn(item);
  const filesById = new Map(files.map((file) => [attribute(file, 'guid'), file]));
  const links = new Map(linksOf(item).map((link) => [targetOf(link), link]));

  const written: Written = {
    ...revision,
    ...subjectsOf(content, language),
    published:
      textAt(meta, 'firstcreated') || textAt(content, 'contentcreated') || textAt(meta, 'versioncreated'),
    expires: textAt(meta, 'expires'),
    urgency: textAt(content, 'urgency'),
    signals: all(meta, 'signal').map(conceptOf),
    title:
      withRole('headline', /^(?:|main|headline)$/) ||
      withRole('headline', /^(?!sub|kicker|over)/) ||
      article.title ||
      textOf(within(inline, 'h1')[0]) ||
      textAt(inline, 'html/head/title') ||
      textAt(meta, 'title'),
    lead:
      textFromHtml(withRole('description', /^(?:|summary|teaser|abstract|lead|intro\w*|synthe\w*)$/)) ||
      article.lead ||
      withRole('headline', /^sub/),
    body: body.html,
    byline: textAt(content, 'by') || article.byline || authorsOf(content),
    city: cityOf([...all(content, 'located'), ...all(meta, 'located')], language) || article.city,
    usageTerms: textsAt(item, 'rightsinfo/usageterms'),
    notes: [
      ...textsAt(meta, 'ednote'),
      ...all(content, 'description')
        .filter((element) => /note/.test(roleOf(element)))
        .map(textOf),
      ...article.notes,
      ...body.notes,
    ],
    copyright: textsAt(item, 'rightsinfo/copyrightnotice'),
    media: [
      ...[...links].flatMap(([target, link]) => mediaOf(filesById.get(target) ?? link)),
      ...article.media,
    ],
  };
  return {
    ...written,
    ...presetOf({ preset })?.newsItem?.(
      { item, header: first(part, 'header'), links, files: filesById },
      written,
    ),
  };
}

/** The members of a `contentSet` are renditions of one text. */
function bodyIn(item: XmlElement): Body {
  const marked = all(item, 'contentset/inlinexml')
    .map(embeddedBody)
    .find(({ html }) => html.trim() !== '');
  if (marked) return marked;
  const data = all(item, 'contentset/inlinedata').find((element) =>
    /^$|text|html/i.test(attribute(element, 'contenttype')),
  );
  const isEncoded = /base64/i.test(attribute(data, 'encoding'));
  const text = isEncoded ? Buffer.from(textOf(data), 'base64').toString() : textOf(data);
  return { html: /plain/i.test(attribute(data, 'contenttype')) ? htmlFromText(text) : text, notes: [] };
}

function subjectsOf(content: XmlElement | undefined, language: string): Pick<Written, 'category' | 'tags'> {
  const subjects = all(content, 'subject')
    .map((subject) => ({
      name: preferred(all(subject, 'name'), language),
      concept: conceptOf(subject),
      type: attribute(subject, 'type'),
    }))
    // A name such as "f" only repeats a desk's code.
    .filter(
      ({ name, concept }) => name.length > 2 || (name !== '' && name.toLowerCase() !== codeOf(concept)),
    );
  const category =
    subjects.find(({ concept, type }) =>
      /^\w*(?:cat|category|department|desk):|:category$/i.test(`${concept} ${type}`),
    ) ?? subjects.find(({ type }) => /^$|abstract|topic/i.test(type));
  return {
    category: category?.name,
    tags: [...subjects.map(({ name }) => name), ...textsAt(content, 'keyword')],
  };
}

/** A `creator` with no role is often a login name or the agency. */
function authorsOf(content: XmlElement | undefined): string {
  return all(content, 'creator')
    .filter((creator) => /author|writer|reporter/.test(roleOf(creator)))
    .map((creator) => textAt(creator, 'name') || attribute(creator, 'literal'))
    .join(', ');
}

function cityOf(places: XmlElement[], language: string): string {
  const typeOf = (place: XmlElement) => codeOf(attribute(place, 'type'));
  const city =
    places.find((place) => typeOf(place) === 'city') ?? places.find((place) => typeOf(place) !== 'country');
  return preferred(all(city, 'name'), language) || attribute(city, 'literal');
}
