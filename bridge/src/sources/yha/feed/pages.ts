import { BridgeError } from '../../../model/errors.ts';
import { ApiRefusal } from '../api-failure.ts';
import type { AgencyApi } from '../api.ts';
import type { FeedPage } from '../feed-page.ts';

export interface Page extends Pick<FeedPage, 'events' | 'cursor'> {
  /** The agency refused the cursor, and this is the first page of the whole feed. */
  restarted: boolean;
}

/** Every page from `start` to the feed's end. */
export async function* pagesFrom(
  api: AgencyApi,
  start: string | null,
  signal: AbortSignal,
): AsyncGenerator<Page> {
  let { page, restarted } = await firstPage(api, start, signal);
  const asked = new Set([restarted ? null : start]);
  let cursor = restarted ? null : start;

  for (;;) {
    cursor = page.cursor ?? cursor;
    yield { events: page.events, cursor, restarted };
    if (page.more === true && asked.has(cursor)) throw stuck();
    if (asked.has(cursor) || !(page.more ?? page.events.length > 0)) return;
    asked.add(cursor);
    page = await api.fetchFeedPage(cursor, signal);
    restarted = false;
  }
}

async function firstPage(api: AgencyApi, cursor: string | null, signal: AbortSignal) {
  try {
    return { page: await api.fetchFeedPage(cursor, signal), restarted: false };
  } catch (thrown) {
    const refused =
      thrown instanceof ApiRefusal && api.profile.feed.expiredCursorStatuses.includes(thrown.status);
    if (cursor === null || !refused) throw thrown;
    return { page: await api.fetchFeedPage(null, signal), restarted: true };
  }
}

function stuck(): BridgeError {
  const message =
    'The feed says that it has more, but its cursor does not move on. ' +
    'Check api.cursorParameter and feed.cursor in the agency profile (YHA_PROFILE).';
  return new BridgeError('feed_stuck', 'permanent', message);
}
