import type { Attempts } from '../../queue/attempts.ts';
import type { Source, SourceContext } from '../source.ts';
import { findAgencyAlerts } from './alerts.ts';
import type { AgencyApi } from './api.ts';
import { Feed } from './feed/feed.ts';
import { fetchLane } from './fetch-lane.ts';
import type { Profile } from './profile.ts';
import { eventIn } from './read.ts';
import { agencySender } from './sender.ts';
import { skimDelivery } from './skim.ts';

export interface AgencyAccess {
  keys: Buffer[];
  profile: Profile;
  /** Null when no API is configured. */
  api: AgencyApi | null;
}

export function agencySource(
  context: SourceContext,
  { keys, profile, api }: AgencyAccess,
  attempts: Attempts,
): Source & { feed: Feed } {
  const feed = new Feed(context, api);
  return {
    feed,
    channels: ['webhook', 'feed', 'api'],
    read: (delivery, body) => context.takeIn(delivery, eventIn(delivery, body, profile)),
    skim: (delivery, body) => skimDelivery(delivery, body, profile),
    senders: [agencySender(keys)],
    parts: [feed, fetchLane(context, attempts, api)],
    findAlerts: ({ now, open }) => findAgencyAlerts(context.store, now, open),
  };
}
