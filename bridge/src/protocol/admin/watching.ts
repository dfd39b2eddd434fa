/** Each person's saved searches and notifications. */
import { z } from 'zod';
import type { Notification } from '../../model/notification.ts';
import { nothing } from '../values.ts';
import { type AdminRoutes, fromModel, storyFilter } from './route.ts';

const search = z.object({
  name: z.string().trim().min(1).max(60),
  filter: storyFilter,
  notifies: z.boolean(),
});
const oneSearch = z.object({ id: z.int() });

const searchSummary = search.extend({
  id: z.int(),
  /** How many of its stories are new since it was last opened, up to 100. */
  unseen: z.int(),
  seenTextId: z.int(),
});

export const WATCHING_ROUTES = {
  'searches/list': { payload: nothing, result: z.array(searchSummary), forReaders: true },
  /** `seenTextId` brings a deleted search back with its count. */
  'searches/save': {
    payload: search.extend({ seenTextId: z.int().min(0).optional() }),
    result: z.null(),
    changes: true,
    forReaders: true,
  },
  'searches/open': { payload: oneSearch, result: z.null(), forReaders: true },
  'searches/remove': { payload: oneSearch, result: z.null(), changes: true, forReaders: true },
  /** `last` is the next call's `after`. A first call, without one, is told of nothing. */
  'notifications/list': {
    payload: z.object({ after: z.int().optional() }),
    result: z.object({ notifications: z.array(fromModel<Notification>()), last: z.int() }),
  },
} satisfies AdminRoutes;
