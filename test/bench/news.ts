import { paragraphs, story, type Story } from '../support/agency/stories.ts';

export const CATEGORIES = ['Gündem', 'Ekonomi', 'Spor', 'Sağlık', 'Kültür'];
export const TAGS = Array.from({ length: 40 }, (_, index) => `konu ${index + 1}`);

const SYLLABLES = 'ka ra de ni zı lü me ti şo ya gü ne ba rı ol ğe ça sa mu kö'.split(' ');
const wordOf = (rank: number) =>
  [...(rank + 400).toString(20)]
    .reverse()
    .map((digit) => SYLLABLES[parseInt(digit, 20)])
    .join('');
export const WORDS = Array.from({ length: 100_000 }, (_, rank) => wordOf(rank));

/** A few words are in nearly every text and most are rare, as in any language. */
export function inventedWords(count: number, words = WORDS) {
  return Array.from({ length: count }, () => words[Math.floor(words.length ** Math.random()) - 1]).join(' ');
}

const capitalised = (text: string) => text[0]!.toLocaleUpperCase('tr') + text.slice(1);
const figure = () => 2 + Math.floor(Math.random() * 900);
const sentence = (words: number) => `${capitalised(inventedWords(words))}.`;
const opening = () => `${capitalised(inventedWords(1))} ilçesinde ${figure()} yolcu iskelede bekledi.`;
const ownText = () => Array.from({ length: 8 }, () => `${sentence(15)} ${sentence(14)} ${sentence(14)}`);

let written = 0;

/** Eight paragraphs of its own, about 3 KB, with a category and three tags that the site already has. */
export function typicalStory(fields: Partial<Story> = {}, text = ownText()): Story {
  const serial = written++;
  const [first, ...others] = text;
  const item = story({
    spot: sentence(12),
    govde: paragraphs(`${opening()} ${first}`, ...others),
    kategori: CATEGORIES[serial % CATEGORIES.length],
    etiketler: [0, 7, 19].map((step) => TAGS[(serial + step) % TAGS.length]),
    ...fields,
  });
  return { ...item, baslik: `${capitalised(inventedWords(5))} ${item.no}` };
}

const FORMULA = ownText();

/** As agencies write results and weather: all have one body, apart from a place and a figure. */
export const alikeStory = () => typicalStory({}, FORMULA);
