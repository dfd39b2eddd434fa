/** NewsML 1 nests components freely. This finds the texts and the files among them. */
import type { WrittenMedia } from './format.ts';
import { embeddedBody, textFromHtml } from './html.ts';
import { bestRendition, kindOf, type MediaKind } from './renditions.ts';
import { all, attribute, first, textAt, textOf, type XmlElement } from './xml/element.ts';

export interface Text {
  use: 'headline' | 'lead' | 'body' | 'note';
  data: XmlElement;
  /** The components round it, innermost first. Each one's news lines and metadata apply to what it holds. */
  components: XmlElement[];
}

const USES: [RegExp, Text['use']][] = [
  [/^(?:headline|title)$/, 'headline'],
  [/^(?:subheadline|subtitle|lead|abstract|summary|teaser|intro)/, 'lead'],
  [/contact|note|advis|comment/, 'note'],
];
const NOT_OF_THE_STORY = /^(?:stylesheet|logo|caption|url|link)/;
const MEDIA_ROLE = /^(?:photo|picture|image|graphic|video|audio|gallery)/;
const RENDITION_ROLE = /quicklook|thumb|preview|def$|res$|^(?:image|clip|original)$/;

export const formalName = (element: XmlElement | undefined) =>
  attribute(element, 'formalname') || textOf(element);

const roleOf = (component: XmlElement) => formalName(first(component, 'role')).toLowerCase();

export function contentsOf(item: XmlElement): { texts: Text[]; media: WrittenMedia[]; hasFiles: boolean } {
  const found = { texts: [] as Text[], media: [] as WrittenMedia[], hasFiles: false };

  function visit(component: XmlElement, outer: XmlElement[], inMedia: boolean): void {
    const role = roleOf(component);
    if (NOT_OF_THE_STORY.test(role)) return;
    const components = [component, ...outer];
    const inner = all(component, 'newscomponent');
    const sizes = new Set(inner.filter((child) => RENDITION_ROLE.test(roleOf(child))));
    const files = [component, ...sizes].flatMap(filesIn);
    const isMedia =
      inMedia || MEDIA_ROLE.test(role) || (sizes.size > 0 && !textIn(component) && outer.length > 0);
    const data = isMedia ? undefined : textIn(component);

    if (data)
      found.texts.push({ use: USES.find(([roles]) => roles.test(role))?.[1] ?? 'body', data, components });
    found.hasFiles ||= files.length > 0 || isMedia;
    found.media.push(...mediaOf(component, files, data !== undefined));
    for (const child of inner) if (!sizes.has(child)) visit(child, components, isMedia);
  }

  for (const component of all(item, 'newscomponent')) visit(component, [], false);
  return found;
}

/** A component's content items are one text in several formats, of which marked-up text keeps the most. */
function textIn(component: XmlElement): XmlElement | undefined {
  const texts = all(component, 'contentitem').filter((item) => !kindIn(item) && !/css/i.test(typeOf(item)));
  const marked = texts.find((item) =>
    /html|nitf/i.test(`${typeOf(item)} ${formalName(first(item, 'format'))}`),
  );
  return first(marked, 'datacontent') ?? texts.flatMap((item) => all(item, 'datacontent'))[0];
}

const typeOf = (item: XmlElement) => formalName(first(item, 'mimetype'));

function kindIn(item: XmlElement): MediaKind | null {
  return kindOf(formalName(first(item, 'mediatype')), typeOf(item), attribute(item, 'href'));
}

function filesIn(component: XmlElement) {
  const role = roleOf(component);
  return all(component, 'contentitem')
    .filter((item) => attribute(item, 'href') !== '')
    .map((item) => ({
      kind: kindIn(item),
      address: attribute(item, 'href'),
      label: `${role} ${propertyOf(all(item, 'characteristics/property'), /^imageuse$/i)}`,
      type: typeOf(item),
      width: Number(propertyOf(all(item, 'characteristics/property'), /width$/i)),
      bytes: Number(textAt(item, 'characteristics/sizeinbytes')),
    }));
}

function mediaOf(
  component: XmlElement,
  files: ReturnType<typeof filesIn>,
  holdsText: boolean,
): WrittenMedia[] {
  const kind = files.some((file) => file.kind === 'video') ? 'video' : 'photo';
  const best = bestRendition(
    files.filter((file) => file.kind === kind),
    kind,
  );
  if (!best) return [];
  // The news lines of a component that also holds the text are the story's.
  const lines = holdsText ? undefined : first(component, 'newslines');
  const captioned = all(component, 'newscomponent').find((child) => roleOf(child) === 'caption');
  const data = captioned && textIn(captioned);
  const captionLine = all(lines, 'newsline').find((line) =>
    /caption/i.test(formalName(first(line, 'newslinetype'))),
  );
  return [
    {
      kind,
      address: best.address,
      title: textAt(lines, 'headline'),
      caption: data ? textFromHtml(embeddedBody(data).html) : textAt(captionLine, 'newslinetext'),
      credit: textAt(lines, 'creditline', 'byline', 'copyrightline'),
    },
  ];
}

export function propertyOf(properties: XmlElement[], name: RegExp): string {
  return propertiesOf(properties, name)[0] ?? '';
}

export function propertiesOf(properties: XmlElement[], name: RegExp): string[] {
  return properties
    .filter((property) => name.test(attribute(property, 'formalname')))
    .map((property) => attribute(property, 'value'))
    .filter(Boolean);
}
