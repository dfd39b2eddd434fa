import type { Doubt, Story } from '../../../model/story.ts';
import { readLine } from '../../values.ts';
import type { Profile } from '../profile.ts';
import type { Sent } from '../sent.ts';
import { isHarmless } from './harmless.ts';
import { BODY, wordsOf } from './names.ts';

/** About one sentence. A name, a slug or an address has fewer. */
const MANY_WORDS = 12;
const FEW_WORDS = 3;
const PARAGRAPH = /<(p|div|br)[\s/>]/i;

const withoutTags = (html: string) => html.replace(/<[^<>]*>|&nbsp;/g, ' ');
const countWords = (text: string) => withoutTags(text).match(/\S+/g)?.length ?? 0;

/** A flash is often only a headline, so an empty body is doubted only when text seems to lie elsewhere. */
export function missedText(
  { title, lead, body }: Pick<Story, 'title' | 'lead' | 'body'>,
  unused: Sent[],
  profile: Profile,
): Doubt[] {
  if (/\S/.test(withoutTags(body))) return [];
  const known = [title, readLine(lead)];
  // Paragraphs that come as a list of objects add up to one text.
  const texts = new Map<string, string>();
  for (const place of unused) {
    const text = readLine(place.value);
    if (!text || known.includes(text) || isHarmless(place, profile)) continue;
    texts.set(place.field, `${texts.get(place.field) ?? ''} ${text}`);
  }
  const [longest] = [...texts]
    .filter(([field, text]) => looksLikeBody(field, text))
    .sort(([, one], [, other]) => other.length - one.length);
  const place = unused.find(({ field, isEmpty }) => field === longest?.[0] && !isEmpty);
  return place ? [{ kind: 'text', field: place.field, value: place.shown.value }] : [];
}

export function looksLikeBody(field: string, text: string): boolean {
  const words = countWords(text);
  if (PARAGRAPH.test(text)) return words > 0;
  return words >= (BODY.test(wordsOf(field)) ? FEW_WORDS : MANY_WORDS);
}
