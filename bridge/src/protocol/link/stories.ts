/** The routes that change a story's post. The plugin reads each object here into the class of its name. */
import { z } from 'zod';
import { MEDIA_META_FIELDS } from '../../model/own-fields.ts';
import type { AdoptedPost, Creation } from '../../model/post.ts';
import { embargo, instant, namedSource, postText } from '../values.ts';
import { kill, ledgerEntry, storyRevision } from './ledger.ts';
import { batchPayload, itemError, type LinkRoutes } from './route.ts';

export type PostText = z.infer<typeof postText>;

const creation = z.object({
  status: z.enum(['draft', 'pending', 'publish']),
  slug: z.string(),
  date: instant,
  author: z.int().nullable(),
  postType: z.string(),
  extraCategories: z.array(z.int()),
  extraTags: z.array(z.string()),
}) satisfies z.ZodType<Creation>;

const adoptedPost = z.object({ postId: z.int(), metaKey: z.string() }) satisfies z.ZodType<AdoptedPost>;

const wantedTerms = z.object({
  /** The agency's name, matched under Turkish casing when `categoryId` is null or no longer exists. */
  category: z.string().nullable(),
  categoryId: z.int().nullable(),
  createCategory: z.boolean(),
  defaultCategoryId: z.int().nullable(),
  tags: z.array(z.string()),
  /** By taxonomy, the names that the site's own fields give. Those that are missing are created. */
  byField: z.record(z.string(), z.array(z.string())),
});
export type StoryTerms = z.infer<typeof wantedTerms>;

const listedAsset = z.object({
  id: z.string(),
  /** Where it stands in `text.body`, in bytes. Null puts it after the text. */
  offset: z.int().nullable(),
  /** This story's own words for the photo. Null while the photo is under an embargo that outlasts the story's. */
  words: z.object({ title: z.string(), caption: z.string(), credit: z.string() }).nullable(),
});

/** The state that a story's post should reach. Sending it again, at the same version too, is safe. */
const storyWrite = z.object({
  no: z.string(),
  source: namedSource,
  version: z.int(),
  embargo,
  usageNote: z.string().nullable(),
  /** A wire's story's latest revisions, for the ledger to keep. */
  revisions: z.array(storyRevision),
  /**
   * The ids of every revision that the bridge knows. The write is `stale` unless the ledger's last revision is among
   * them.
   */
  revisionIds: z.array(z.string()),
  /** The story's kills in words. The write is `stale` if the ledger knows more of them. */
  kills: z.array(kill),
  /** The editor's pick as JSON, which the plugin only keeps. The write is `stale` if it lacks one that is kept. */
  pick: z.string().nullable(),
  /** For staff only. */
  notes: z.array(z.string()),
  flash: z.boolean(),
  /** False while a higher version is unread or publishing is held: what is scheduled stays scheduled. */
  mayRelease: z.boolean(),
  /** Null asks for an update only. */
  creation: creation.nullable(),
  /** The bridge has seen a post for this story: if the ledger has none, look for it by guid first. */
  hadPost: z.boolean(),
  /** An earlier importer's post has no guid of ours, so a restored site finds it by this. */
  adopted: adoptedPost.nullable(),
  text: postText,
  /** False when the agency's words are those of the version that the site has. */
  reworded: z.boolean(),
  terms: wantedTerms,
  /** Post meta by key. */
  meta: z.record(z.string(), z.string()),
  /** Keys that are empty in `meta` because their time is up. They are deleted unless an editor has set them. */
  expiredMeta: z.array(z.string()),
  /** By meta key, the theme's fields that are to hold the story's gallery or video. */
  mediaMeta: z.record(z.string(), z.enum(MEDIA_META_FIELDS)).optional(),
  /** Those that the post takes, in order. The plugin shows those that it holds and that are not withdrawn. */
  media: z.array(listedAsset),
});
export type StoryWrite = z.infer<typeof storyWrite>;

const storyOutcome = z.enum([
  'created',
  'updated',
  'held',
  'unchanged',
  // The ledger has a higher version, or one that the bridge does not know.
  'stale',
  // An editor trashed or deleted the post.
  'removed',
  'cancelled',
  // There is no post, and none was asked for.
  'absent',
  'released',
  'adopted',
  // By WordPress's clock, the post's date or embargo is still ahead.
  'not_due',
]);
export type StoryOutcome = z.infer<typeof storyOutcome>;

const storyResult = z.discriminatedUnion('outcome', [
  z.object({
    no: z.string(),
    outcome: storyOutcome,
    entry: ledgerEntry,
    /** Assets in `media` that the site neither holds nor knows as withdrawn. */
    missingMedia: z.array(z.string()),
    /** Assets that have become private. Their files leave their public addresses at the next `asset/update`. */
    mediaToRelocate: z.array(z.string()),
    /** The address at which readers knew the story, when this made its page stale. */
    purged: z.string().nullable(),
  }),
  // Not tried: the story was locked, or the call's time was used up.
  z.object({ no: z.string(), outcome: z.literal('deferred') }),
  itemError.extend({ no: z.string() }),
]);
export type StoryResult = z.infer<typeof storyResult>;

/** The results come in the order of the items. */
const batchOf = <Item extends z.ZodType>(item: Item) => ({
  item,
  payload: batchPayload(item),
  result: z.array(storyResult),
});

export const STORY_ROUTES = {
  write: batchOf(storyWrite),
  /** Publishes scheduled posts whose date has come. A ledger below `version` answers `unchanged`. */
  release: batchOf(z.object({ no: z.string(), version: z.int() })),
  /** Makes each post its story's. `version` is 0 when it is not known. */
  adopt: batchOf(z.object({ no: z.string(), postId: z.int(), version: z.int() })),
  /** Does nothing, and answers `unchanged`, when an administrator has set every one of `ids` aside. */
  cancel: {
    payload: z.object({
      no: z.string(),
      ids: z.array(z.string()),
      hadPost: z.boolean(),
      adopted: adoptedPost.nullable(),
      /** The bridge sends an `asset/update` for each of these assets, which deletes its files. */
      assets: z.array(z.string()),
    }),
    result: storyResult,
  },
  /** Adds to the ledger's kills in words, and takes the post off the site or puts it back accordingly. */
  withhold: {
    payload: z.object({
      no: z.string(),
      kills: z.array(kill),
      mayRelease: z.boolean(),
      hadPost: z.boolean(),
      adopted: adoptedPost.nullable(),
    }),
    result: storyResult,
  },
  /** Lets the next write bring back a post that an editor trashed or deleted. */
  reimport: { payload: z.object({ no: z.string() }), result: storyResult },
} satisfies LinkRoutes;
