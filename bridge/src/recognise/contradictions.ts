/** Where two accounts disagree. One that only adds a figure or a name contradicts nothing. */
import { type Account, keyOfWords, type Sentence } from './account.ts';
import { countShared } from './likeness.ts';

/** The share of their words that makes two sentences each other's counterparts. */
const SAME_SENTENCE = 0.6;
/** This bounds the work on long texts that differ throughout. */
const MOST_CHANGED_SENTENCES = 60;

export interface Contradictions {
  figures: boolean;
  /** The city and the district count as names. */
  names: boolean;
  city: boolean;
  district: boolean;
  /** They differ in a word that may be a name, or that says what the story is about. */
  subject: boolean;
}

export function contradictions(one: Account, other: Account): Contradictions {
  const pairs = counterparts(one, other);
  const eachHas = (has: (own: Account, rival: Account) => boolean) => has(one, other) && has(other, one);
  const inSomePair = (has: (own: Sentence, rival: Sentence) => boolean) =>
    pairs.some(([own, rival]) => has(own, rival) && has(rival, own));
  const [city, district] = [areApart(one.cities, other.cities), areApart(one.districts, other.districts)];
  return {
    figures:
      eachHas((own, rival) => [...own.figures].some((figure) => !rival.figures.has(figure))) ||
      inSomePair((own, rival) => !isInOrderIn(own.figures, rival.figures)),
    names:
      city ||
      district ||
      eachHas((own, rival) => [...own.names].some((name) => !rival.words.has(name))) ||
      inSomePair((own, rival) => own.names.some((name) => !rival.words.includes(name))),
    city,
    district,
    subject:
      eachHas(hasOwnSubject) ||
      eachHas(fillsOpeningOtherwise) ||
      pairs.some(([own, rival]) => opensOtherwise(own, rival, one, other) || swapsNames(own, rival)),
  };
}

const areApart = (places: string[], others: string[]) =>
  places.length > 0 && others.length > 0 && !places.some((place) => others.includes(place));

export function isInOrderIn(wanted: string[], all: string[]): boolean {
  return all.reduce((found, item) => found + Number(item === wanted[found]), 0) === wanted.length;
}

/** Each sentence that only the first account has, with the likest of those that only the second has. */
function counterparts(one: Account, other: Account): [Sentence, Sentence][] {
  const changedIn = (own: Account, rival: Account) => {
    const known = new Set([rival.headline, ...rival.sentences].map(keyOfWords));
    return [own.headline, ...own.sentences]
      .filter((sentence) => !known.has(keyOfWords(sentence)))
      .slice(0, MOST_CHANGED_SENTENCES)
      .map((sentence) => ({ sentence, words: new Set(sentence.formula) }));
  };
  const candidates = changedIn(other, one);
  return changedIn(one, other).flatMap(({ sentence, words }): [Sentence, Sentence][] => {
    const [likest] = candidates
      .map((rival) => ({
        ...rival,
        share: countShared(words, rival.words) / Math.max(words.size, rival.words.size),
      }))
      .sort((a, b) => b.share - a.share);
    return likest && likest.share >= SAME_SENTENCE ? [[sentence, likest.sentence]] : [];
  });
}

/** Turkish adds endings, so only the start of a word counts. */
const stemOf = (word: string) => word.slice(0, 5);

/** Its headline and its first sentence share a word that the other story never uses: `traktör` against `otomobil`. */
function hasOwnSubject(own: Account, rival: Account): boolean {
  const known = new Set([...rival.words].map(stemOf));
  const opening = new Set(own.sentences[0]?.formula.map(stemOf));
  return own.headline.formula.some(
    (word) => word.length > 3 && opening.has(stemOf(word)) && !known.has(stemOf(word)),
  );
}

/**
 * Routine stories fill one form with other words: `salı` and `yağmurlu` against `çarşamba` and `güneşli`. A text that
 * has grown is no such form, and the sentence's last word is left out because desks often reword the verb.
 */
function fillsOpeningOtherwise(own: Account, rival: Account): boolean {
  if (own.sentences.length !== rival.sentences.length) return false;
  const known = new Set([...rival.words].map(stemOf));
  const opening = own.sentences[0]?.formula.slice(0, -1) ?? [];
  return opening.some((word) => word.length > 3 && !known.has(stemOf(word)));
}

/** The same names in each other's places, as when the other team has won. */
function swapsNames(own: Sentence, rival: Sentence): boolean {
  return own.formula.join(' ') === rival.formula.join(' ') && own.names.join(' ') !== rival.names.join(' ');
}

/** The first word of a sentence has a capital whether or not it is a name. */
function opensOtherwise(own: Sentence, rival: Sentence, ownAccount: Account, rivalAccount: Account): boolean {
  const isUnknownTo = ({ formula: [first = ''] }: Sentence, { words }: Account) =>
    first !== '0' && first !== 'X' && !words.has(first);
  const rest = ({ formula }: Sentence) => formula.slice(1).join(' ');
  return rest(own) === rest(rival) && isUnknownTo(own, rivalAccount) && isUnknownTo(rival, ownAccount);
}
