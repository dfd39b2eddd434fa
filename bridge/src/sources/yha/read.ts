import type { Profile } from './profile.ts';
import { readDelivery, readFeedEvent, readFetchedItem } from './read-event.ts';
import type { Delivery, Reading } from '../../model/delivery.ts';
import type { Subject, WireContent, WireEvent } from '../../model/event.ts';

/** The event in a delivery from the agency, whichever way it came. */
export function eventIn({ source, context }: Delivery, body: Uint8Array, profile: Profile): WireEvent {
  if (!context.fetched) return (source === 'feed' ? readFeedEvent : readDelivery)(body, profile);
  const { subject, version, trial } = context.fetched;
  const content = readFetchedItem(body, subject, profile);
  if (content.kind === 'unreadable') content.version ??= version;
  return { type: '', purpose: 'news', sentAt: null, trial, content };
}

/** What the delivery log shows of an event. */
export function readingOf({ type, purpose, trial, content }: WireEvent): Reading {
  const { subject, version } = identityOf(content);
  const failure = content.kind === 'unreadable' ? { code: content.code, message: content.message } : null;
  const sample = subject?.type === 'story' && (content.kind === 'story' || content.kind === 'unreadable');
  return { type, purpose, trial, subject, version, sample, failure };
}

function identityOf(content: WireContent): { subject: Subject | null; version: number | null } {
  switch (content.kind) {
    case 'story':
      return { subject: { type: 'story', key: content.story.no }, version: content.story.version };
    case 'asset':
      return { subject: { type: 'asset', key: content.asset.id }, version: content.asset.version };
    case 'nothing':
      return { subject: null, version: null };
    default:
      return content;
  }
}
