/** The posts that people have saved, and the flags on those that carry a story's words or photos. */
import { z } from 'zod';
import { namedSource, nothing } from '../values.ts';
import type { LinkRoutes } from './route.ts';

const savedPost = z.object({
  id: z.int(),
  /** The story whose post it is. Null for the paper's own. */
  no: z.string().nullable(),
  /** How long ago a person last saved it. An age does not depend on the two clocks agreeing. */
  ageMs: z.number(),
  /** The headline, the excerpt and the content as HTML. A post that is trashed or deleted has none. */
  texts: z.array(z.string()),
  /** The assets that it shows or features, each with its attachment's title. */
  photos: z.array(z.object({ id: z.string(), title: z.string() })),
  /** The stories whose posts it is linked to as a translation. */
  translates: z.array(z.string()),
  /** The ids of the passages that a person has marked as seen. */
  seen: z.array(z.string()),
  hasFlags: z.boolean(),
});
export type SavedPost = z.infer<typeof savedPost>;

/** Its id changes with each new thing that happens to the story, so having seen one does not cover the next. */
const passage = z.object({
  id: z.string(),
  kind: z.enum(['words', 'photo']),
  /** Plain text, as the post has it. */
  text: z.string(),
  /** The story's newest version no longer has it. */
  isOutdated: z.boolean(),
});
export type Passage = z.infer<typeof passage>;

/** Whoever may edit the post reads this, so `title` and `change` are null while the story must not be quoted. */
const carrierFlag = z.object({
  no: z.string(),
  source: namedSource,
  title: z.string().nullable(),
  reason: z.enum(['cancelled', 'withheld', 'embargoed', 'corrected']),
  passages: z.array(passage),
  /** The sentences that the correction took out, and those that it brought. */
  change: z.object({ was: z.string(), now: z.string() }).nullable(),
});
export type CarrierFlag = z.infer<typeof carrierFlag>;

export const CARRIER_ROUTES = {
  /** Gives the posts as they stand, and takes them off the list of unread ones. */
  'carriers/read': { payload: z.object({ postIds: z.array(z.int()) }), result: z.array(savedPost) },
  /** Replaces the post's flags. It does not change the post. */
  'carriers/flag': { payload: z.object({ postId: z.int(), flags: z.array(carrierFlag) }), result: z.null() },
  /** Lists the flagged and the recently saved posts as unread again, after a restore. */
  'carriers/recall': { payload: nothing, result: z.null() },
} satisfies LinkRoutes;
