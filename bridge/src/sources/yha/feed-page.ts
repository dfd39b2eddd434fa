import { BridgeError } from '../../model/errors.ts';
import { isObject, parseJson, pick, valueAt } from '../json.ts';
import { fieldNames, readFlag } from '../values.ts';
import { sliceList } from './json-slices.ts';
import type { Profile } from './profile.ts';

export interface FeedPage {
  /** Each as the agency sent it, readable or not. */
  events: Uint8Array[];
  /** Null only on an empty page. */
  cursor: string | null;
  /** Null when the page does not say. */
  more: boolean | null;
}

export function readFeedPage(bytes: Uint8Array, { feed }: Profile): FeedPage {
  const { value: page, fault } = parseJson(bytes);
  if (!isObject(page)) throw unreadablePage(`${fault ?? 'is not a JSON object'}. Check api.feedPath`);
  const lacks = (what: string, key: 'events' | 'cursor') =>
    unreadablePage(
      `has no ${what} under "${feed[key].join('" or "')}". Its fields are: ${fieldNames(page)}. Set feed.${key}`,
    );

  const path = feed.events.find((path) => valueAt(page, path) !== undefined);
  const list = path === undefined ? undefined : valueAt(page, path);
  if (path === undefined || !(list === null || Array.isArray(list))) throw lacks('list of events', 'events');
  const events = list?.length ? sliceList(bytes, path) : [];
  if (events.length !== (list?.length ?? 0)) throw lacks('single list of events', 'events');

  const sentCursor = pick(page, feed.cursor);
  const cursor =
    typeof sentCursor === 'string' || Number.isSafeInteger(sentCursor) ? String(sentCursor) : null;
  if (cursor === null && events.length > 0) throw lacks('cursor', 'cursor');

  const saysMore = feed.more.some((path) => valueAt(page, path) !== undefined);
  return { events, cursor, more: saysMore ? readFlag(pick(page, feed.more)) : null };
}

function unreadablePage(fault: string): BridgeError {
  const message = `The feed's page ${fault} in the agency profile (YHA_PROFILE).`;
  return new BridgeError('feed_unreadable', 'retryable', message);
}
