/** What a NITF article says. NewsML of both generations and Atom carry such articles inside their own items. */
import type { Written, WrittenMedia } from './format.ts';
import { bodyOf, textFromMarkup } from './html.ts';
import { bestRendition, kindOf } from './renditions.ts';
import { all, attribute, first, textAt, textOf, textsAt, within, type XmlElement } from './xml/element.ts';

export type Article = Required<
  Pick<Written, 'title' | 'lead' | 'body' | 'byline' | 'city' | 'notes' | 'media'>
>;

export function articleOf(nitf: XmlElement | undefined): Article {
  const head = first(nitf, 'body/body.head');
  const content = all(nitf, 'body/body.content');
  const { html, notes } = bodyOf(content);
  const dateline = first(head, 'dateline');
  return {
    // The standard spells it `hedline`, and several agencies do not.
    title: textAt(head, 'hedline/hl1', 'headline/hl1') || textAt(nitf, 'head/title'),
    lead: textFromMarkup(first(head, 'abstract')) || textAt(head, 'hedline/hl2', 'headline/hl2'),
    body: html,
    byline: textAt(head, 'byline'),
    city:
      textAt(dateline, 'location/city', 'location') || attribute(first(nitf, 'head/docdata/evloc'), 'city'),
    notes: [
      ...all(nitf, 'head/docdata/ed-msg').map((message) => attribute(message, 'info') || textOf(message)),
      ...all(nitf, 'head/docdata/correction').map((correction) => attribute(correction, 'info')),
      ...textsAt(head, 'note'),
      ...notes,
      ...textsAt(nitf, 'body/body.end'),
    ],
    media: within(first(nitf, 'body'), 'media').flatMap(mediaOf),
  };
}

function mediaOf(media: XmlElement): WrittenMedia[] {
  const references = all(media, 'media-reference').map((reference) => ({
    address: attribute(reference, 'source') || attribute(reference, 'data-location'),
    label: attribute(reference, 'name'),
    type: attribute(reference, 'mime-type'),
    width: Number(attribute(reference, 'width')),
    bytes: 0,
    credit: attribute(reference, 'source-credit'),
    title: attribute(reference, 'alternate-text'),
  }));
  // An address such as `#photo0` points to another part of the envelope, which is read there.
  const files = references.filter(({ address }) => !address.startsWith('#'));
  const kind = kindOf(
    attribute(media, 'media-type'),
    ...files.flatMap(({ type, address }) => [type, address]).slice(0, 2),
  );
  const best = kind && bestRendition(files, kind);
  if (!best) return [];
  const credit = textAt(media, 'media-producer') || best.credit;
  return [
    { kind, address: best.address, title: best.title, caption: textAt(media, 'media-caption'), credit },
  ];
}
