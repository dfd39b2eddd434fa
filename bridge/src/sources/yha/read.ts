import type { Delivery } from '../../model/delivery.ts';
import type { WireEvent } from '../../model/event.ts';
import type { Profile } from './profile.ts';
import { readDelivery, readFeedEvent, readFetchedItem } from './read-event.ts';

/** The event in a delivery from the agency, whichever way it came. */
export function eventIn({ source, context }: Delivery, body: Uint8Array, profile: Profile): WireEvent {
  if (!context.fetched) return (source === 'feed' ? readFeedEvent : readDelivery)(body, profile);
  const { subject, version, trial } = context.fetched;
  const content = readFetchedItem(body, subject, profile);
  if (content.kind === 'unreadable') content.version ??= version;
  return { type: '', purpose: 'news', sentAt: null, trial, content };
}
