import { searchKey } from '../model/casing.ts';

const MOST_TERMS = 10;
/** Fewer letters begin too many words. */
const SHORTEST_PREFIX = 3;

/** A search in the syntax of SQLite's full-text index. Each side is empty when it has no words. */
export interface SearchQuery {
  wanted: string;
  unwanted: string;
}

/** Only letters and digits are passed on, in quotes, so nothing that is typed is read as syntax. */
export function parseSearch(typed: string): SearchQuery {
  const sides = { wanted: [] as string[], unwanted: [] as string[] };
  const terms = [...searchKey(typed).matchAll(/(-?)(?:["“”„]([^"“”„]*)["“”„]?|(\S+))/g)];
  for (const [, minus, phrase, word] of terms.slice(0, MOST_TERMS)) {
    // A suffix after an apostrophe is dropped, so that `İzmir'de` finds `İzmir'in` too.
    const words = (phrase ?? word?.replace(/(?<=.)['’‘`´]\p{L}+/u, ''))?.match(/[\p{L}\p{N}]+/gu);
    if (!words) continue;
    const isPrefix = phrase === undefined && (words.at(-1)?.length ?? 0) >= SHORTEST_PREFIX;
    sides[minus ? 'unwanted' : 'wanted'].push(`"${words.join(' ')}"${isPrefix ? '*' : ''}`);
  }
  return { wanted: sides.wanted.join(' AND '), unwanted: sides.unwanted.join(' OR ') };
}
