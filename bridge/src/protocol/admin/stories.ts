import { z } from 'zod';
import type { HistoryLine } from '../../model/history.ts';
import type { JoiningReason, Use } from '../../model/joining.ts';
import type { OrderDoubt } from '../../model/story-order.ts';
import type { Attention, StoryState } from '../../model/story-record.ts';
import type { Doubt, Removal, SentField } from '../../model/story.ts';
import { embargo, instant, namedSource, postText } from '../values.ts';
import { cleaningChanges } from './cleaning.ts';
import { unseenChanges } from './changes.ts';
import { storyNotices } from './notices.ts';
import { deskAsset, storyMedia } from './photos.ts';
import { type AdminRoutes, failure, fromModel, MOST_AT_ONCE, oneStory } from './route.ts';

export const deskSummary = z.object({
  attention: z.int(),
  publishingHeld: z.boolean(),
  /** New stories wait on the desk, by the setting or by a rule, or earlier ones still do. */
  hasDesk: z.boolean(),
  /** The last week's failed deliveries that no story shows. */
  namelessFailures: z.int(),
  /** Many stories cannot be searched yet. */
  isIndexing: z.boolean(),
  /** Those of the last minutes, the newest first. */
  flashes: z.array(z.object({ no: z.string(), title: z.string(), source: namedSource, receivedAt: instant })),
});
export type DeskSummary = z.infer<typeof deskSummary>;

const state = fromModel<StoryState>();

/** `StoryRecord` explains the fields that it shares with this. */
export const storyRow = z.object({
  no: z.string(),
  source: namedSource,
  title: z.string(),
  ownTitle: z.string().nullable(),
  category: z.string().nullable(),
  city: z.string().nullable(),
  /** The first words of the lead, or of the text. */
  opening: z.string(),
  photos: z.int(),
  videos: z.int(),
  flash: z.boolean(),
  version: z.int(),
  state,
  attention: fromModel<Attention>().nullable(),
  attentionReasons: z.array(fromModel<Attention>()),
  embargo,
  usageNote: z.string().nullable(),
  doubt: fromModel<Doubt>().nullable(),
  failure: failure.nullable(),
  receivedAt: instant,
  pickedBy: z.string().nullable(),
  /** How a story that has no post would be filed. */
  filing: z.object({
    categoryId: z.int().nullable(),
    createCategory: z.boolean(),
    defaultCategoryId: z.int().nullable(),
  }),
  copies: z.array(z.object({ no: z.string(), title: z.string(), state, source: namedSource })),
});
export type StoryRow = z.infer<typeof storyRow>;

/** Plain text, for comparing one version with the one before it. */
export const versionText = z.object({
  version: z.int(),
  receivedAt: instant,
  title: z.string(),
  lead: z.string(),
  body: z.string(),
  category: z.string().nullable(),
  tags: z.array(z.string()),
  flash: z.boolean(),
  embargo,
  usageNote: z.string().nullable(),
  notes: z.array(z.string()),
  fields: z.record(z.string(), z.string()),
  media: z.array(deskAsset.pick({ kind: true, caption: true, credit: true })),
});
export type VersionText = z.infer<typeof versionText>;

const namedStory = z.object({
  no: z.string(),
  title: z.string(),
  version: z.int(),
  state,
  isCancelled: z.boolean(),
});

/** A number that is joined to an earlier story, or may continue it. */
const storyJoining = z.object({
  later: namedStory,
  earlier: namedStory,
  use: fromModel<Use>().nullable(),
  reason: fromModel<JoiningReason>(),
  /** While a person has to choose: the number's text, and the story's without it. */
  question: z.object({ text: versionText.nullable(), earlierText: versionText.nullable() }).nullable(),
  canUndo: z.boolean(),
});
export type StoryJoining = z.infer<typeof storyJoining>;

/** Everything here is about the newest version, except `versions` and `history`. */
const storyDetail = z.object({
  story: storyRow,
  /** As the bridge would write it. */
  text: postText.nullable(),
  /** For editors. */
  notes: z.array(z.string()),
  fields: z.record(z.string(), z.string()),
  /** Null when cleaning changed nothing. */
  asSent: cleaningChanges.nullable(),
  /** The fields that nothing was taken from, and that a reader could miss. */
  unused: z.array(fromModel<SentField>()),
  doubts: z.array(fromModel<Doubt>()),
  removed: z.array(fromModel<Removal>()),
  media: z.array(storyMedia),
  /** By name: those that a pick may choose, and those that the story was picked with. */
  placements: z.object({ offered: z.array(z.string()), chosen: z.array(z.string()) }),
  /** The readings that lost while the order of the source's copies was in doubt. */
  rivals: z.array(z.object({ id: z.int(), doubt: fromModel<OrderDoubt>(), text: versionText })),
  /** The story's own to an earlier one, and those of later numbers to it. */
  joinings: z.array(storyJoining),
  /** The flagged posts that carry the story, and its own post if that carries a changed one. */
  flaggedPosts: z.array(z.int()),
  notices: storyNotices,
  /** Both lists are newest first. */
  versions: z.array(versionText),
  history: z.array(fromModel<HistoryLine>()),
});
export type StoryDetail = z.infer<typeof storyDetail>;

/** A story's post as WordPress has it at this moment. `Admin\StoryPosts` adds it. */
const deskPost = z.object({
  status: z.string(),
  date: instant.nullable(),
  categories: z.array(z.string()),
  editUrl: z.string().nullable(),
  viewUrl: z.string().nullable(),
  canPublish: z.boolean(),
  canDismiss: z.boolean(),
});
export type DeskPost = z.infer<typeof deskPost>;

export const deskStory = storyRow.extend({ post: deskPost.nullable() });
export type DeskStory = z.infer<typeof deskStory>;

const deskStoryDetail = storyDetail.extend({
  story: deskStory,
  /** What publishing would show, with the editors' changes. */
  postText: postText
    .omit({ closing: true })
    .extend({ photo: z.string().nullable(), photoCaption: z.string() })
    .nullable(),
  unseen: unseenChanges.nullable(),
});
export type DeskStoryDetail = z.infer<typeof deskStoryDetail>;

export const STORY_ROUTES = {
  hold: { payload: z.object({ held: z.boolean() }), result: deskSummary, changes: true },
  'stories/read': { payload: oneStory, result: storyDetail, resultOnScreen: deskStoryDetail },
  /** It is not settled when the story or its rivals are no longer those that the person saw. */
  'stories/settle-order': {
    payload: oneStory.extend({
      version: z.int(),
      seen: z.array(z.int()).max(MOST_AT_ONCE),
      chosen: z.int().nullable(),
    }),
    result: z.object({ isSettled: z.boolean() }),
    changes: true,
  },
} satisfies AdminRoutes;
