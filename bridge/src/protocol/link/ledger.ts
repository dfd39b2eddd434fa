/** Reading the plugin's ledger and journal. */
import { z } from 'zod';
import { SITE_ACTIONS } from '../../model/history.ts';
import { JOINING_REASONS, USES } from '../../model/joining.ts';
import type { Kill } from '../../model/notice.ts';
import type { StoryRevision } from '../../model/story-order.ts';
import { embargo, instant } from '../values.ts';
import type { LinkRoutes } from './route.ts';

const time = z.number().nullable();

const part = z.object({
  no: z.string(),
  use: z.enum(USES),
  reason: z.enum(JOINING_REASONS).nullable(),
  since: z.number(),
  whole: z.string(),
  words: z.string(),
  facts: z.string(),
  length: z.int(),
});

const joining = z.object({
  story: z.string(),
  use: z.enum([...USES, 'apart']).nullable(),
  reason: z.enum(JOINING_REASONS),
  isOpen: z.boolean(),
  hadPost: z.boolean(),
  at: z.number(),
});

/** The plugin only keeps these, for a bridge that has been restored or has lost its data. */
export const storyRevision = z.object({
  version: z.int(),
  takenAt: z.number(),
  digest: z.string(),
  embargo,
  number: z.number().nullable(),
  updatedAt: time,
  credibleAt: time,
  publishedAt: time,
  arrival: z.int(),
  arrivedAt: z.number(),
  listedAs: z.string().nullable(),
  parts: z.array(part).optional(),
  joining: joining.optional(),
}) satisfies z.ZodType<StoryRevision>;

export const kill = z.object({
  id: z.string(),
  words: z.string(),
  isSettled: z.boolean(),
}) satisfies z.ZodType<Kill>;

/** The plugin's row for a story, with its post as it stands. */
export const ledgerEntry = z.object({
  no: z.string(),
  /** Grows with each change to the row or to its post's status or date, so that a late reply can be recognised. */
  revision: z.int(),
  /** The highest version written, held or not; 0 when there is none. */
  version: z.int(),
  postId: z.int().nullable(),
  /** A WordPress status, `deleted` when the post is gone for good, or null when there never was one. */
  postStatus: z.string().nullable(),
  /** As plain text. */
  postTitle: z.string().nullable(),
  /** Null for a draft that has no date yet. */
  postDate: instant.nullable(),
  /** The embargo in force, after any time set by an editor or override by an administrator. */
  embargo,
  cancelled: z.boolean(),
  /** A person has changed the post's text at some time. */
  edited: z.boolean(),
  /** The cancellations that an administrator set aside by reviving the story. */
  revivedFrom: z.array(z.string()),
  /** The story is withheld while one of these is not settled. */
  kills: z.array(kill),
  /** Part of a correction collides with an editor's change and waits for a decision. */
  held: z.boolean(),
  /** Wording that the agency corrected still stands in the post. */
  staleFigure: z.boolean(),
  /** The agency changed a word of a story whose post has a person's own, and nobody has seen that yet. */
  unseenChange: z.boolean(),
  /** For a wire's story, the revisions that came with the last write. */
  revisions: z.array(storyRevision),
  /** As it came with the last write. */
  pick: z.string().nullable(),
});
export type LedgerEntry = z.infer<typeof ledgerEntry>;

/** Something done in WordPress that the bridge has not acknowledged yet. */
export const journalLine = z.object({
  /** A UUID, so that a line delivered twice is recorded once. */
  id: z.string(),
  no: z.string(),
  at: instant,
  action: z.enum(SITE_ACTIONS),
  actor: z.string().nullable(),
  detail: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(z.string())])),
});
export type JournalLine = z.infer<typeof journalLine>;

/** The settings that the plugin needs while the bridge is not asking anything of it. */
export const siteSettings = z.object({
  showTimes: z.boolean(),
  correctionNotice: z.string(),
  alertEmail: z.string(),
  keepHistoryDays: z.int(),
  authorsRead: z.boolean(),
});
export type SiteSettings = z.infer<typeof siteSettings>;

export const LEDGER_ROUTES = {
  /** A page of the ledger in the byte order of `no`, starting after `after`. */
  ledger: { payload: z.object({ after: z.string(), limit: z.int().min(1) }), result: z.array(ledgerEntry) },
  /** Deletes the `acknowledged` lines, then returns the oldest 200 with their stories' entries. */
  changes: {
    payload: z.object({ acknowledged: z.array(z.string()), settings: siteSettings }),
    result: z.object({
      lines: z.array(journalLine),
      entries: z.array(ledgerEntry),
      /** Some of the posts that have been saved since `carriers/read` last gave them. */
      unreadPosts: z.array(z.int()),
    }),
  },
} satisfies LinkRoutes;
