import { cleanLine } from './text.ts';

/**
 * Ignores case but not accents: `Şam` is not `Sam`. `SAĞLIK` is `sağlık` only in Turkish and `FIFA` is `fifa` only
 * outside it, so each word may match either way. The plugin's `TermName` compares in the same way.
 */
export function sameName(a: string, b: string): boolean {
  const [words, others] = [cleanLine(a).split(' '), cleanLine(b).split(' ')];
  return words.length === others.length && words.every((word, index) => sameWord(word, others[index] ?? ''));
}

function sameWord(word: string, other: string): boolean {
  const others = casingsOf(other);
  return casingsOf(word).some((lower, index) => lower === others[index]);
}

/** The word in Turkish lower case, and in that of other languages. */
export function casingsOf(word: string): string[] {
  return ['ı', 'i'].map((capitalI) => word.replaceAll('İ', 'i').replaceAll('I', capitalI).toLowerCase());
}

/** Without case or accents, so that `igdir` finds `IĞDIR` and `Iğdır`. */
export function searchKey(text: string): string {
  return cleanLine(text).toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');
}

/** The share of the shorter text's words that the other has too. Turkish adds endings, so only their stems count. */
export function sharedWords(one: string, other: string): number {
  const stemsOf = (text: string) =>
    new Set(
      searchKey(text)
        .match(/\p{L}{3,}/gu)
        ?.map((word) => word.slice(0, 5)),
    );
  const [stems, others] = [stemsOf(one), stemsOf(other)];
  return [...stems].filter((stem) => others.has(stem)).length / (Math.min(stems.size, others.size) || 1);
}
