import { z } from 'zod';
import { pickOptions } from './pick-options.ts';
import { type AdminRoutes, MOST_AT_ONCE, oneStory, someStories } from './route.ts';

const pickVerdict = z.object({
  no: z.string(),
  /** `taken`: it is no longer where the editor saw it. `may_continue`: that question has to be answered first. */
  outcome: z.enum([
    'picked',
    'passed',
    'put_back',
    'taken',
    'cancelled',
    'nothing_readable',
    'may_continue',
    'unknown_placement',
  ]),
  /** Who has picked it. */
  by: z.string().nullable(),
});
export type PickVerdict = z.infer<typeof pickVerdict>;
export type PickOutcome = PickVerdict['outcome'];

export const PICKING_ROUTES = {
  'stories/pick': {
    payload: z.object({
      status: z.enum(['draft', 'publish']),
      stories: z.array(oneStory.extend({ version: z.int(), ...pickOptions.shape })).max(MOST_AT_ONCE),
    }),
    result: z.array(pickVerdict),
    changes: true,
  },
  'stories/pass': { payload: someStories, result: z.array(pickVerdict), changes: true },
  'stories/put-back': { payload: someStories, result: z.array(pickVerdict), changes: true },
} satisfies AdminRoutes;
