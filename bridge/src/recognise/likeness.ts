/** The measures by which the wording of two texts is compared. */

const RUN_WORDS = 3;
/** A text with fewer runs of words than this is not compared, since it often matches by chance. */
export const LEAST_RUNS = 8;
/** The share of the shorter text's runs of words that the longer one must have too. */
export const LEAST_SHARE = 0.7;
/** A short item that a long round-up quotes is not a copy of it. */
export const LEAST_LENGTH_RATIO = 0.4;
/** `bir` is left out, since it is also the indefinite article. */
const NUMERALS = new Map(
  Object.entries({
    ...{ iki: '2', uc: '3', dort: '4', bes: '5', alti: '6', yedi: '7', sekiz: '8', dokuz: '9', on: '10' },
    ...{
      yirmi: '20',
      otuz: '30',
      kirk: '40',
      elli: '50',
      altmis: '60',
      yetmis: '70',
      seksen: '80',
      doksan: '90',
    },
    ...{ yuz: '100', bin: '1000', milyon: '1000000', milyar: '1000000000' },
  }),
);

export function runsOf(words: string[]): Set<number> {
  return new Set(words.slice(RUN_WORDS - 1).map((_, at) => hash(words.slice(at, at + RUN_WORDS).join(' '))));
}

/** One spelling for a figure, whether it is in digits or a word. Null for any other word. */
export function figureOf(word: string): string | null {
  return /^\d/.test(word) ? word.replace(/[,:]/g, '.') : (NUMERALS.get(word) ?? null);
}

export const lowestOf = (runs: Set<number>, count: number): number[] => [
  ...Uint32Array.from(runs).sort().subarray(0, count),
];

export function countShared<Item>(one: Set<Item>, other: Set<Item>): number {
  return [...one].filter((item) => other.has(item)).length;
}

/** FNV-1a. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value >>> 0;
}
