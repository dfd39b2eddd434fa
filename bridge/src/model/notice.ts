/** A notice is what an agency says to its subscribers about a story, in words and not in a field. */

/** The most pressing comes first. */
export const NOTICE_KINDS = ['kill', 'correction', 'embargo'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export interface Notice {
  kind: NoticeKind;
  /** All that it says, as plain text. Only staff see it. */
  words: string;
  /** The headlines by which it may name a story: those in its note, and its own without the marker. */
  quoted: string[];
  /** The words that state an embargo. A correction can have them too. */
  embargo: string | null;
  /** No story's text came with it. */
  isBare: boolean;
}

/** What comes with a kill is the text that is being taken back, so it is no story's text either. */
export const bringsNoStory = (notice: Notice | null | undefined): boolean =>
  notice?.isBare === true || notice?.kind === 'kill';

/** A notice as it is stored with the version that it came in. */
export interface NumberedNotice extends Notice {
  id: string;
  /** Its number has no story of its own, and so gets no post. */
  isAlone: boolean;
}

/** A notice as it is kept for a story that it concerns. */
export interface StoryNotice extends Pick<NumberedNotice, 'id' | 'kind' | 'words'> {
  /** The number that it came under. Null for a kill that only the site remembered. */
  fromNo: string | null;
  at: number;
  /** A person has answered it. */
  isSettled: boolean;
}

/** What the site's ledger keeps of a kill in words. */
export type Kill = Pick<StoryNotice, 'id' | 'words' | 'isSettled'>;

export const [MOST_PHRASES, SHORTEST_PHRASE, LONGEST_PHRASE] = [50, 3, 100];

export type NoticePhrases = Partial<Record<`${NoticeKind}Phrases`, string[]>>;
