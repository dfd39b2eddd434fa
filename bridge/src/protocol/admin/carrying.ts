/** Adding a story's text or photos to a post. */
import { z } from 'zod';
import { namedSource } from '../values.ts';
import { deskAsset } from './photos.ts';
import { type AdminRoutes, oneStory, searchText } from './route.ts';

/** `unsettled`: a newer version is unread, or the reading is in doubt. `changed`: it is not the version that was shown. */
const obstacle = z.enum(['cancelled', 'withheld', 'embargoed', 'unsettled', 'changed', 'photo_missing']);
export type Obstacle = z.infer<typeof obstacle>;

/** `position` is among all of the story's photos, so that it stays when another one is withdrawn. */
const photo = deskAsset.extend({ position: z.int() });

/** What can be added. With an obstacle there is nothing. */
const offer = z.object({
  version: z.int(),
  title: z.string(),
  source: namedSource,
  usageNote: z.string().nullable(),
  obstacle: obstacle.nullable(),
  /** The plain text of each block. */
  parts: z.array(z.string()),
  photos: z.array(photo),
});
const offerOnScreen = offer.extend({
  photos: z.array(photo.extend({ thumbnail: z.string().nullable() })),
});
export type Offer = z.infer<typeof offerOnScreen>;

/** The lists hold positions in the offer of that version. */
const order = oneStory.extend({
  version: z.int(),
  parts: z.array(z.int().min(0)),
  photos: z.array(z.int().min(0)),
  /** The last answer was `waiting`. Only a new order tries a failed photo again. */
  isRepeat: z.boolean(),
});
export type Order = z.infer<typeof order>;

const notReady = [
  z.object({ outcome: z.literal('refused'), obstacle }),
  // A photo is on its way to the site, or the source has unread deliveries.
  z.object({ outcome: z.literal('waiting') }),
] as const;

const taken = z.discriminatedUnion('outcome', [
  ...notReady,
  z.object({
    outcome: z.literal('ready'),
    /** Both are blocks. The plugin puts the photos between them. */
    body: z.string(),
    credit: z.string(),
    photos: z.array(deskAsset.pick({ id: true, title: true, caption: true, credit: true })),
  }),
]);
export type Taken = z.infer<typeof taken>;

const blocks = z.discriminatedUnion('outcome', [
  ...notReady,
  z.object({ outcome: z.literal('ready'), blocks: z.string() }),
]);
export type TakenBlocks = z.infer<typeof blocks>;

export const CARRYING_ROUTES = {
  'carrying/offer': { payload: oneStory, result: offer, resultOnScreen: offerOnScreen },
  /** Gives the blocks for the editor to insert. */
  'carrying/take': { payload: order, result: taken, resultOnScreen: blocks, changes: true },
} satisfies AdminRoutes;

/** WordPress answers these itself. */
export const CARRYING_SITE_ROUTES = {
  /** The newest posts that the user may edit. */
  'carrying/posts': {
    payload: z.object({ search: searchText }),
    result: z.array(z.object({ id: z.int(), title: z.string(), status: z.string(), editUrl: z.string() })),
  },
  /** Takes the blocks, and saves them at the end of the post. */
  'carrying/append': { payload: z.object({ postId: z.int(), order }), result: blocks },
} satisfies AdminRoutes;
