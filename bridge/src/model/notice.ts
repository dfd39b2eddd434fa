import type { Instant } from './story.ts';

/** What an editor who is not looking can be told of. */
export const NOTICE_KINDS = ['flash', 'search', 'held', 'withdrawn'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** All that may leave the newsroom's own screens. */
export interface Notice {
  id: number;
  kind: NoticeKind;
  at: Instant;
  no: string;
  source: string;
  /** Null while the story is embargoed or withheld, or may be. */
  title: string | null;
  /** The name of the saved search that it matched. */
  search: string | null;
}
