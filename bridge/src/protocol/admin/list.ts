/** The desk's list, and what those who only read the wire can open from it. */
import { z } from 'zod';
import { nothing, postText } from '../values.ts';
import { type AdminRoutes, MOST_AT_ONCE, oneStory, storyFilter, storyNo } from './route.ts';
import { deskStory, deskSummary, storyRow } from './stories.ts';

const place = z.string().regex(/^\d{16}\.\d{16}$/, "Expected a row's place");

const asRow = <Story extends z.ZodType>(story: Story) => ({
  /** The same for every story of one event. */
  event: z.int(),
  /** The event's other stories, and the resends of each. */
  under: z.array(story),
  /** How many copies `under` has no room for. */
  moreCopies: z.int(),
});
const listedRow = storyRow.extend(asRow(storyRow));
export type ListedRow = z.infer<typeof listedRow>;
const listedStory = deskStory.extend(asRow(deskStory));
export type ListedStory = z.infer<typeof listedStory>;

const stretchOf = <Row extends z.ZodType>(row: Row) =>
  z.object({
    /** The newest first. */
    rows: z.array(z.intersection(row, z.object({ place }))),
    /** The list goes on in the direction that was asked for. */
    hasMore: z.boolean(),
    /** At the top of the list, the newest few that need attention. */
    pinned: z.array(row),
    /** Those of `also` that are not in `rows`. */
    others: z.array(row),
  });

const openStory = z.object({
  story: storyRow,
  text: postText.nullable(),
  media: z.array(
    z.object({ id: z.string(), kind: z.enum(['photo', 'video']), caption: z.string(), credit: z.string() }),
  ),
});
export type OpenStory = z.infer<typeof openStory>;

export const LIST_ROUTES = {
  summary: { payload: nothing, result: deskSummary, forReaders: true },
  'stories/list': {
    payload: storyFilter.extend({
      /** The rows that are older than this place, or else the nearest that are newer than that one. */
      after: place.optional(),
      before: place.optional(),
      limit: z.int().min(1).max(MOST_AT_ONCE).default(25),
      also: z
        .array(storyNo)
        .max(2 * MOST_AT_ONCE)
        .default([]),
    }),
    result: stretchOf(listedRow),
    resultOnScreen: stretchOf(listedStory),
    forReaders: true,
  },
  'stories/categories': { payload: nothing, result: z.array(z.string()), forReaders: true },
  'stories/cities': { payload: nothing, result: z.array(z.string()), forReaders: true },
  /** The newest version of a story that is not embargoed, withheld or cancelled. Any other is unknown here. */
  'wire/read': { payload: oneStory, result: openStory, forReaders: true },
  /** A `data:` address. */
  'wire/photo': {
    payload: oneStory.extend({ id: z.string() }),
    result: z.string().nullable(),
    forReaders: true,
  },
} satisfies AdminRoutes;
