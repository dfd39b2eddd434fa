/** What a story's text says, in the form in which it is compared with another's. */
import { searchKey } from '../model/casing.ts';
import { namesIn, ownField } from '../model/own-fields.ts';
import type { Story } from '../model/story.ts';
import { plainText } from '../render/plain.ts';
import { figureOf, runsOf } from './likeness.ts';

const SENTENCE_END = /(?<=[\p{Ll})][.!?…]["”’]?)\s+(?=["“]?\p{Lu})|\n+/u;
/** A figure or a word, and the ending that Turkish puts after an apostrophe. */
const WORD = /(\d+(?:[.,:]\d+)*|\p{L}+)(['’]\p{L}+)?/gu;
export const AFTER_A_PLACE = /^(?:ilce|mahalle|koyu|belde|kent|sehr|mevki|ili(?:nde|ne|nin)?$)/;
const OPENING_SENTENCES = 3;

/** Every word is without case or accents. */
export interface Sentence {
  words: string[];
  /** A figure of several words, such as `772 bin`, is one. */
  figures: string[];
  names: string[];
  /** The words with each figure and name blanked out, which leaves the formula that the sentence follows. */
  formula: string[];
}

export interface Account {
  headline: Sentence;
  /** Those of the lead and the body. */
  sentences: Sentence[];
  /** The headline's are among these three. */
  words: Set<string>;
  figures: Set<string>;
  names: Set<string>;
  /** The number of words in the lead and the body. */
  length: number;
  /** The hashes of the formula's runs of words, in the whole text and in its first sentences. */
  runs: Set<number>;
  openingRuns: Set<number>;
  cities: string[];
  districts: string[];
}

/** The story should have been cleaned, since a dateline is full of names. */
export function accountOf(story: Pick<Story, 'title' | 'lead' | 'body' | 'fields'>): Account {
  const body = plainText(story.body);
  const text = body.startsWith(story.lead) ? body : `${story.lead}\n${body}`;
  const headline = sentenceOf(story.title);
  // A flash may be a headline alone.
  const sentences = (text.trim() || story.title)
    .split(SENTENCE_END)
    .map(sentenceOf)
    .filter(({ words }) => words.length > 0);
  const all = [headline, ...sentences];
  return {
    headline,
    sentences,
    words: new Set(all.flatMap(({ words }) => words)),
    figures: new Set(all.flatMap(({ figures }) => figures)),
    names: new Set(all.flatMap(({ names }) => names)),
    length: sentences.reduce((sum, { words }) => sum + words.length, 0),
    runs: formulaRuns(sentences),
    openingRuns: formulaRuns(sentences.slice(0, OPENING_SENTENCES)),
    cities: namesIn(ownField(story, 'city')).map(searchKey),
    districts: namesIn(ownField(story, 'district')).map(searchKey),
  };
}

export const formulaRuns = (sentences: Sentence[]): Set<number> =>
  runsOf(sentences.flatMap(({ formula }) => formula));

export const keyOfWords = ({ words }: Sentence): string => words.join(' ');

export function sentenceOf(text: string): Sentence {
  const written = [...text.matchAll(WORD)].map(([, word = '', ending]) => ({ word, ending }));
  const words = written.length > 0 ? searchKey(written.map(({ word }) => word).join(' ')).split(' ') : [];
  const hasCapital = (at: number) => /^\p{Lu}/u.test(written[at]?.word ?? '');
  // In a crosshead, or a headline in title case, a capital says nothing.
  const isProse = written.some(({ word }) => /^\p{Ll}/u.test(word));
  const isName = (at: number) => {
    if (!hasCapital(at)) return false;
    if (written[at]?.ending || AFTER_A_PLACE.test(words[at + 1] ?? '')) return true;
    return isProse && (at > 0 || hasCapital(1));
  };

  const sentence: Sentence = { words, figures: [], names: [], formula: [] };
  for (const [at, word] of words.entries()) {
    const figure = figureOf(word);
    const blank = figure !== null ? '0' : isName(at) ? 'X' : null;
    const goesOn = blank !== null && sentence.formula.at(-1) === blank;
    if (figure !== null) sentence.figures.push(goesOn ? `${sentence.figures.pop()} ${figure}` : figure);
    if (blank === 'X') sentence.names.push(word);
    if (!goesOn) sentence.formula.push(blank ?? word);
  }
  return sentence;
}
