/** What is wrong right now, read from the store. docs/monitoring.md lists the thresholds. */
import { type Alert, alertKey, type AlertKind } from '../../model/alert.ts';
import { instant } from '../../model/instant.ts';
import type { Store } from '../../store/store.ts';
import type { Trouble } from '../../store/vitals.ts';

const MINUTE = 60_000;
const QUEUE_STUCK_MS = 5 * MINUTE;
const SITE_DOWN_MS = 2 * MINUTE;
const OVERDUE_MS = MINUTE;

/** Longer than the agency's slowest retry, so that a wrong secret on a quiet night does not look mended. */
const SIGNATURE_WINDOW_MS = 20 * MINUTE;
const SIGNATURE_BURST = 10;
/** WooCommerce never retries, and its seventh failure in a row disables the webhook. */
const SHOP_SIGNATURE_RUN = 3;

export interface Circumstances {
  now: number;
  open: Alert[];
  shopIsOn: boolean;
}

export function findAlerts(store: Store, circumstances: Circumstances): Alert[] {
  const { now, shopIsOn } = circumstances;
  const { vitals } = store;
  const { silentWireMinutes, publishingHeld } = store.settings.read();
  const found = [
    silentWireMinutes > 0 && silentWire(store, now - silentWireMinutes * MINUTE),
    siteUnreachable(store, now),
    stuckQueue(store, now),
    aboutStories('cancellation_not_applied', vitals.cancellationsQueuedBefore(now - OVERDUE_MS)),
    !publishingHeld && aboutStories('embargo_overdue', vitals.stillScheduledFor(now - OVERDUE_MS)),
    aboutStories('failed_stories', vitals.failedStories()),
    agencySignatures(store, circumstances),
    shopIsOn && shopSignatures(store),
    shopIsOn && shopWebhookDisabled(store),
  ];
  return found.filter((alert) => alert !== false);
}

export function alertSince(kind: AlertKind, since: number, more: Partial<Alert> = {}): Alert {
  return { kind, since: instant(since), ...more };
}

/** A wire that has never spoken is not connected yet. */
function silentWire({ vitals }: Store, quietSince: number): Alert | false {
  const last = vitals.lastDelivery('webhook', 'feed');
  return last !== undefined && last.at < quietSince && alertSince('silent_wire', last.at);
}

function siteUnreachable({ facts }: Store, now: number): Alert | false {
  const outage = facts.get('siteOutage');
  if (!outage || now - outage.since < SITE_DOWN_MS) return false;
  return alertSince('site_unreachable', outage.since, { cause: outage.message });
}

function stuckQueue({ vitals }: Store, now: number): Alert | false {
  const lanes = vitals.waitingJobs();
  const since = Math.min(...[...lanes, ...vitals.unreadDeliveries()].map(({ oldestAt }) => oldestAt));
  if (now - since < QUEUE_STUCK_MS) return false;
  const slowest = lanes.find(({ oldestAt }) => oldestAt === since);
  return alertSince('stuck_queue', since, {
    cause: (slowest && vitals.causeOfWait(slowest.lane)) ?? undefined,
  });
}

function aboutStories(kind: AlertKind, troubles: Trouble[]): Alert | false {
  const [oldest] = troubles;
  if (!oldest) return false;
  return alertSince(kind, oldest.since, {
    stories: troubles.map(({ no }) => no),
    cause: oldest.cause ?? undefined,
  });
}

/** Each of the agency's audits sends one broken signature and one old timestamp on purpose. */
function agencySignatures({ vitals }: Store, { now, open }: Circumstances): Alert | false {
  const source = 'webhook';
  const start = Math.floor((now - SIGNATURE_WINDOW_MS) / MINUTE) * MINUTE;
  const refused = (['bad_signature', 'clock_skew'] as const)
    .map((reason) => vitals.refusalsSince(start, source, reason))
    .filter(({ count }) => count > 0);
  if (refused.length === 0) return false;

  const audits = vitals.auditsSince(start - MINUTE);
  const unexplained = refused.reduce((sum, { count }) => sum + Math.max(0, count - audits), 0);
  const since = Math.min(...refused.map(({ oldestAt }) => oldestAt));
  const alert = alertSince('bad_signatures', since, { source });
  const isOpen = open.map(alertKey).includes(alertKey(alert));
  return unexplained >= (isOpen ? 1 : SIGNATURE_BURST) && alert;
}

function shopSignatures({ shop, vitals }: Store): Alert | false {
  const source = 'woocommerce';
  const acceptedAt = shop.lastWebhook()?.at ?? 0;
  if ((vitals.lastRefusalAt(source) ?? Infinity) < acceptedAt) return false;
  const { count, oldestAt } = vitals.refusalsSince(acceptedAt, source, 'bad_signature');
  return count >= SHOP_SIGNATURE_RUN && alertSince('bad_signatures', oldestAt, { source });
}

function shopWebhookDisabled({ facts }: Store): Alert | false {
  const disabled = facts.get('shop')?.disabled;
  return disabled
    ? alertSince('shop_webhook_disabled', disabled.since, { cause: disabled.topics.join(', ') })
    : false;
}
