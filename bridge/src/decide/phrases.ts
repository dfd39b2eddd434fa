import { casingsOf } from '../model/casing.ts';

const WORDS = /[\p{L}\p{M}\p{N}]+/gu;
const WORDS_WITH_STARS = /[\p{L}\p{M}\p{N}]+\*?/gu;

/** A text as its words, each in the lower cases that it may have. */
export type Words = string[][];

export const wordsOf = (text: string): Words => (text.match(WORDS) ?? []).map(casingsOf);

/** Whole words match: `Ankara` is in `Ankara'da`, and `kar` is not. Turkish adds endings, so `kar*` allows any. */
export function hasPhrase(words: Words, phrase: string): boolean {
  const wanted = (phrase.normalize().match(WORDS_WITH_STARS) ?? []).map((word) => ({
    casings: casingsOf(word.replace('*', '')),
    allowsEnding: word.endsWith('*'),
  }));
  const startsAt = (start: number) =>
    wanted.every(({ casings, allowsEnding }, index) =>
      words[start + index]?.some((word, casing) =>
        allowsEnding ? word.startsWith(casings[casing] ?? '') : word === casings[casing],
      ),
    );
  return wanted.length > 0 && words.some((_word, start) => startsAt(start));
}
