/** What tells whether two texts are near-copies. It is a guess, so a near-copy is only pointed out or kept as a draft. */

import { provinceNamed } from '../clean/provinces.ts';
import { searchKey } from '../model/casing.ts';
import type { Wording } from '../model/wording.ts';
import { AFTER_A_PLACE } from './account.ts';
import { isInOrderIn } from './contradictions.ts';
import { figureOf, hash, LEAST_LENGTH_RATIO, LEAST_RUNS, LEAST_SHARE, runsOf } from './likeness.ts';

const SKETCH_SIZE = 16;
const RUNS_WITH_FIGURES = 6;
/** A flash of fewer than five words could be about anything. */
const LEAST_FLASH_RUNS = 3;
/** A text with fewer runs may be a formula that every city's bureau fills in. A longer one keeps its words anywhere. */
const FORMULA_RUNS = 120;
/** A new version that keeps less of the last one's wording is another text. */
const LEAST_KEPT = 0.3;

const CAPITALISED = /(?<!\p{L})\p{Lu}\p{L}{2,13}(?!\p{L})/gu;
/** A word with a capital, its ending, and the two plain words after it. The first group shows that it opens no sentence. */
const NAME_IN_PLACE = /(?<=([\p{L},] )?)(?<!\p{L})(\p{Lu}\p{Ll}+)(['’]\p{L}+)?(?=,? (\p{Ll}+ \p{Ll}+))/gu;

/** `heading` is what else may say where it happened: the headline and the city. */
export function wordingOf(text: string, heading = ''): Wording {
  const words = searchKey(text).match(/\d+(?:[.,:]\d+)*|\p{L}+/gu) ?? [];
  const runs = Uint32Array.from(runsOf(words)).sort();
  const figures: string[] = [];
  const aroundFigures: number[] = [];
  for (const [at, word] of words.entries()) {
    const figure = figureOf(word);
    if (figure === null) continue;
    figures.push(figureOf(words[at - 1] ?? '') === null ? figure : `${figures.pop()} ${figure}`);
    aroundFigures.push(hash(words.slice(Math.max(0, at - 1), at + 2).join(' ')));
  }
  const provinces = runs.length < FORMULA_RUNS ? provincesIn(`${heading} ${text}`) : [];
  return {
    runs,
    figures,
    aroundFigures: aroundFigures.slice(0, RUNS_WITH_FIGURES),
    provinces,
    names: namesIn(text),
  };
}

function provincesIn(text: string): string[] {
  return [...new Set(text.match(CAPITALISED)?.flatMap((word) => provinceNamed(word) ?? []))].sort();
}

function namesIn(text: string): Wording['names'] {
  const names: Wording['names'] = {};
  for (const [, before, name = '', ending, after = ''] of text.matchAll(NAME_IN_PLACE)) {
    const place = searchKey(after);
    // Turkish adds endings, so only the start of a name counts.
    if (before || ending || AFTER_A_PLACE.test(place))
      (names[place] ??= []).push(searchKey(name).slice(0, 5));
  }
  return names;
}

/**
 * The keys by which near-copies are looked up. A near-copy shares most of a text's lowest hashes, but so does every
 * story that follows the same formula. Among those, the other keys find the one with the same facts. A flash that is
 * only a headline is too short for that, and is found by its whole text alone.
 */
export function sketchOf(
  { runs, figures, aroundFigures, provinces, names }: Wording,
  isBareFlash: boolean,
): number[] {
  if (runs.length < (isBareFlash ? LEAST_FLASH_RUNS : LEAST_RUNS)) return [];
  const sumOfRuns = (start: number) => runs.reduce((sum, run) => (sum + run) >>> 0, start);
  if (runs.length < LEAST_RUNS) return [sumOfRuns(0)];
  const facts = hash(JSON.stringify([figures, provinces, Object.values(names)]));
  return [...new Set([...runs.subarray(0, SKETCH_SIZE), ...aroundFigures, facts, sumOfRuns(facts)])];
}

export function sharesWording(one: Wording, other: Wording): boolean {
  const sizes = [one.runs.length, other.runs.length];
  return Math.min(...sizes) >= Math.max(...sizes) * LEAST_LENGTH_RATIO && shareOf(one, other) >= LEAST_SHARE;
}

/** A correction or a longer version is still about the same event. */
export const carriesOn = (earlier: Wording, later: Wording): boolean => shareOf(earlier, later) >= LEAST_KEPT;

/** How much of the shorter text's runs the longer one has too. */
function shareOf({ runs }: Wording, { runs: others }: Wording): number {
  let [shared, at] = [0, 0];
  for (const run of runs) {
    while ((others[at] ?? Infinity) < run) at++;
    if (others[at] === run) shared++;
  }
  return shared / Math.min(runs.length, others.length);
}

const eachHasItsOwn = (items: string[], others: string[]) =>
  new Set([...items, ...others]).size > Math.max(new Set(items).size, new Set(others).size);

/** A copy may add figures, such as its date. If each has one that the other lacks, they report different events. */
export function hasOtherFigures(one: Wording, other: Wording): boolean {
  const partsOf = ({ figures }: Wording) => figures.flatMap((figure) => figure.split(' '));
  return eachHasItsOwn(partsOf(one), partsOf(other));
}

/** This is stricter: a figure counts where it stands, so that a toll of 12 that became 2 is seen beside another 2. */
export const changesAFigure = (one: Wording, other: Wording): boolean =>
  !isInOrderIn(one.figures, other.figures) && !isInOrderIn(other.figures, one.figures);

/** They are from different provinces, or have different names before the same words. */
export function hasOtherNames(one: Wording, other: Wording): boolean {
  return (
    eachHasItsOwn(one.provinces, other.provinces) ||
    Object.entries(one.names).some(([place, names]) => eachHasItsOwn(names, other.names[place] ?? []))
  );
}
