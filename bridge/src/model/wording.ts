/** Stories further apart in time than this are not compared. */
export const COPIES_WITHIN_MS = 48 * 3_600_000;
/** An event takes no more copies after this long, so that a notice which is repeated daily does not stay one row. */
export const LONGEST_EVENT_MS = 7 * 86_400_000;

/** A text in the form in which near-copies are compared. */
export interface Wording {
  /** The hashes of each run of three words, in rising order. */
  runs: Uint32Array;
  /** In the text's order. A figure of several words, such as `772 bin`, is one. */
  figures: string[];
  /** The hashes of the first figures, each with the words beside it. */
  aroundFigures: number[];
  /** Those that a short text names, or comes from. */
  provinces: string[];
  /** By the two words that follow them. */
  names: Record<string, string[]>;
}
