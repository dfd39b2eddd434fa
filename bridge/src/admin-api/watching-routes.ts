/** Each person's saved searches and notifications. */

import { z } from 'zod';
import { isStillNews, toNotice } from '../desk/notices/notices.ts';
import type { Store } from '../store/store.ts';
import { NOTHING, STORY_FILTER } from './replies.ts';
import { AdminRefusal, person, type ScreenRoutes } from './route.ts';

const MOST_SEARCHES = 20;
const MOST_COUNTED = 100;
const NOTICES_AT_ONCE = 50;
const ONE_SEARCH = z.object({ id: z.int() });

export const watchingRoutes = (store: Store): ScreenRoutes => ({
  'searches/list': {
    payload: NOTHING,
    handle: (_nothing, user) =>
      store.savedSearches.of(person(user).id).map(({ id, name, filter, notifies, seenTextId }) => {
        const range = { first: seenTextId + 1, last: Number.MAX_SAFE_INTEGER };
        return {
          id,
          name,
          filter,
          notifies,
          unseen: store.storyList.countAmong(filter, range, MOST_COUNTED),
        };
      }),
  },
  'searches/save': {
    payload: z.object({
      name: z.string().trim().min(1).max(60),
      filter: STORY_FILTER,
      notifies: z.boolean(),
    }),
    changes: true,
    handle(search, user) {
      const userId = person(user).id;
      if (store.savedSearches.of(userId).filter(({ name }) => name !== search.name).length >= MOST_SEARCHES) {
        throw new AdminRefusal(
          409,
          'too_many_searches',
          `A person may save ${MOST_SEARCHES} searches. Delete one first.`,
        );
      }
      // It is to find what comes next, in whatever state that lands.
      const filter = { ...search.filter, view: 'all' as const, from: '', until: '' };
      store.savedSearches.save({ ...search, filter, userId, seenTextId: store.storyIndex.newestTextId() });
      return null;
    },
  },
  'searches/open': {
    payload: ONE_SEARCH,
    handle({ id }, user) {
      store.savedSearches.markSeen(person(user).id, id, store.storyIndex.newestTextId());
      return null;
    },
  },
  'searches/remove': {
    payload: ONE_SEARCH,
    changes: true,
    handle({ id }, user) {
      store.savedSearches.remove(person(user).id, id);
      return null;
    },
  },

  'notices/list': {
    payload: z.object({
      after: z
        .int()
        .nullish()
        .transform((id) => id ?? undefined),
    }),
    handle({ after }, user) {
      const stored = after === undefined ? [] : store.notices.after(after, NOTICES_AT_ONCE);
      const theirs = stored.filter(({ userId }) => userId === null || userId === person(user).id);
      return {
        notices: theirs.filter(isStillNews).map((notice) => toNotice(store, notice)),
        last: stored.at(-1)?.id ?? store.notices.lastId(),
      };
    },
  },
});
