import { searchKey } from '../model/casing.ts';
import type { Story } from '../model/story.ts';

/** WordPress allows 200, and adds a suffix to a slug that is taken or trashed. */
const LONGEST = 120;

/** Letters that do not decompose to ASCII, and signs that a Turkish reader would say as a word. */
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ł: 'l',
  ə: 'e',
  '₺': ' tl ',
  '€': ' avro ',
  $: ' dolar ',
  '£': ' sterlin ',
  '%': ' yuzde ',
};

export function slugFor({ title, no }: Pick<Story, 'title' | 'no'>): string {
  return slugOf(title) || slugOf(`haber ${no}`);
}

function slugOf(text: string): string {
  const slug = searchKey(text)
    .replace(/['’‘ʼ`´]|\p{Cf}/gu, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/gu, (character) => SPELLINGS[character] ?? ' ')
    .trim()
    .replace(/ +/g, '-');
  if (slug.length <= LONGEST) return slug;
  const wordEnd = slug.lastIndexOf('-', LONGEST);
  return slug.slice(0, wordEnd > 0 ? wordEnd : LONGEST);
}
