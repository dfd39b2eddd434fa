/** Each person's saved searches and notifications. */

import { isStillNews, toNotification } from '../desk/notifications/notifications.ts';
import type { WATCHING_ROUTES } from '../protocol/admin/watching.ts';
import type { Store } from '../store/store.ts';
import { AdminRefusal, person, type Handlers } from './route.ts';

const MOST_SEARCHES = 20;
const MOST_COUNTED = 100;
const NOTIFICATIONS_AT_ONCE = 50;

export const watchingRoutes = (store: Store): Handlers<typeof WATCHING_ROUTES> => ({
  'searches/list': (_nothing, user) =>
    store.savedSearches.of(person(user).id).map(({ id, name, filter, notifies, seenTextId }) => {
      const range = { first: seenTextId + 1, last: Number.MAX_SAFE_INTEGER };
      return {
        id,
        name,
        filter,
        notifies,
        seenTextId,
        unseen: store.storyList.countAmong(
          { ...filter, openOnly: person(user).readsOnly },
          range,
          MOST_COUNTED,
        ),
      };
    }),
  'searches/save'(search, user) {
    const { id: userId, readsOnly } = person(user);
    if (store.savedSearches.of(userId).filter(({ name }) => name !== search.name).length >= MOST_SEARCHES) {
      throw new AdminRefusal(
        409,
        'too_many_searches',
        `A person may save ${MOST_SEARCHES} searches. Delete one first.`,
      );
    }
    // A saved search is for stories that come later, whatever state they are in, so it keeps no tab.
    const filter = { ...search.filter, view: 'all' as const, copiesOf: '', from: '', until: '' };
    const { name, seenTextId = store.storyIndex.newestTextId() } = search;
    // A match is also sent to the newsroom's channels, which is an editor's decision.
    store.savedSearches.save({ name, filter, userId, seenTextId, notifies: search.notifies && !readsOnly });
    return null;
  },
  'searches/open'({ id }, user) {
    store.savedSearches.markSeen(person(user).id, id, store.storyIndex.newestTextId());
    return null;
  },
  'searches/remove'({ id }, user) {
    store.savedSearches.remove(person(user).id, id);
    return null;
  },

  'notifications/list'({ after }, user) {
    const stored = after === undefined ? [] : store.notifications.after(after, NOTIFICATIONS_AT_ONCE);
    const theirs = stored.filter(({ userId }) => userId === null || userId === person(user).id);
    return {
      notifications: theirs.filter(isStillNews).map((notification) => toNotification(store, notification)),
      last: stored.at(-1)?.id ?? store.notifications.lastId(),
    };
  },
});
