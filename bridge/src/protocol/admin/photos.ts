/** Photos on the desk: looking at them, finding them, and taking one without its story. */
import { z } from 'zod';
import { embargo, instant, namedSource } from '../values.ts';
import {
  type AdminRoutes,
  failure,
  MOST_AT_ONCE,
  oneStory,
  pageNumber,
  pageOf,
  searchText,
  storyNo,
} from './route.ts';

/** A file's address may be signed, so it stays in the bridge. */
export const deskAsset = z.object({
  id: z.string(),
  source: namedSource,
  kind: z.enum(['photo', 'video']),
  title: z.string(),
  caption: z.string(),
  credit: z.string(),
  embargo,
});
export type DeskAsset = z.infer<typeof deskAsset>;

export const storyMedia = deskAsset.extend({
  /** What a pick names it by. Unlike `id`, it stays when the bytes turn out to be those of a known photo. */
  file: z.string(),
  /** The story's post takes it, or would if it were picked as it is. */
  isTaken: z.boolean(),
  /** It has a place in the body. */
  isInText: z.boolean(),
});
export type StoryMedia = z.infer<typeof storyMedia>;

/** `unsettled`: a newer version is unread, or the reading is in doubt. `changed`: it is not the version that was shown. */
const photoObstacle = z.enum(['cancelled', 'withheld', 'embargoed', 'unsettled', 'changed', 'withdrawn']);
export type PhotoObstacle = z.infer<typeof photoObstacle>;

const foundPhoto = deskAsset.extend({
  story: z.object({
    no: z.string(),
    version: z.int(),
    title: z.string(),
    usageNote: z.string().nullable(),
    receivedAt: instant,
  }),
  /** Why it cannot be taken now. */
  obstacle: photoObstacle.nullable(),
});
export type FoundPhoto = z.infer<typeof foundPhoto>;

const assetId = z.string().min(1).max(190);
const assetIds = z.array(assetId).max(MOST_AT_ONCE);
const previewSize = z.enum(['small', 'large']);
export type PreviewSize = z.infer<typeof previewSize>;

/** Only WordPress knows the last two. `deleted`: an editor deleted the attachment, and it is not uploaded again. */
const progress = z.object({
  id: z.string(),
  stage: z.enum(['absent', 'on_its_way', 'failed', 'withdrawn', 'in_library', 'deleted']),
  failure: failure.nullable(),
});
export type PhotoProgress = z.infer<typeof progress>;

export const PHOTO_ROUTES = {
  /** The photos and video that came alone. */
  'photos/list': { payload: z.object({ page: pageNumber, search: searchText }), result: pageOf(deskAsset) },
  'photos/pick': { payload: z.object({ id: assetId }), result: z.null(), changes: true },
  /** The photos of every story, newest first. `next` is the following page's `after`. */
  'photos/search': {
    payload: z.object({ search: searchText, after: z.int().positive().nullable().default(null) }),
    result: z.object({ photos: z.array(foundPhoto), next: z.int().nullable() }),
  },
  /** Sends one of a story's photos to the media library, unless there is an obstacle. */
  'photos/take': {
    payload: oneStory.extend({ version: z.int(), id: assetId }),
    result: z.object({ obstacle: photoObstacle.nullable() }),
    changes: true,
  },
  'photos/progress': { payload: z.object({ ids: assetIds }), result: z.array(progress) },
  /** Addresses, in the order of `ids`. A photo of one of `stories` that has no preview is fetched for the next call. */
  'photos/previews': {
    payload: z.object({
      ids: assetIds,
      size: previewSize,
      stories: z.array(storyNo).max(MOST_AT_ONCE).default([]),
    }),
    result: z.array(z.string().nullable()),
  },
} satisfies AdminRoutes;
