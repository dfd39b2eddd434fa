import { type Alert, alertKey, alertSince } from '../../model/alert.ts';
import type { Delivery } from '../../model/delivery.ts';
import type { Store } from '../../store/store.ts';

const MINUTE = 60_000;
/** Longer than the agency's slowest retry, so that a wrong secret on a quiet night does not look mended. */
const SIGNATURE_WINDOW_MS = 20 * MINUTE;
const SIGNATURE_BURST = 10;
const MISREAD_IN_A_ROW = 3;
const LATEST_LOOKED_AT = 20;

export function findAgencyAlerts(store: Store, now: number, open: Alert[]): (Alert | false)[] {
  const { silentWireMinutes } = store.settings.read();
  return [
    silentWireMinutes > 0 && silentWire(store, now - silentWireMinutes * MINUTE),
    agencySignatures(store, now, open),
    misreadStories(store, open),
  ];
}

/** It stays open while any of the latest stories is held for that cause, so that a flash in between does not end it. */
function misreadStories(store: Store, open: Alert[]): Alert | false {
  const real = store.deliveryLog.samples(LATEST_LOOKED_AT).filter(({ trial }) => !trial);
  const latest = [
    ...new Map(real.map((delivery) => [delivery.subject?.key ?? delivery.id, delivery])).values(),
  ];
  const causes = latest.map((delivery) => causesOf(store, delivery));
  const raised = open.find(({ kind }) => kind === 'misread_stories');
  if (raised && causes.flat().includes(raised.cause ?? '')) return raised;

  const oldest = latest[MISREAD_IN_A_ROW - 1];
  const cause = causes[0]?.find((one) =>
    causes.slice(0, MISREAD_IN_A_ROW).every((others) => others.includes(one)),
  );
  if (!oldest || cause === undefined) return false;
  const stories = latest.slice(0, MISREAD_IN_A_ROW).flatMap(({ subject }) => subject?.key ?? []);
  return alertSince('misread_stories', oldest.receivedAt, { cause, stories });
}

/** The fields that hold a delivery's story. One that failed under its own number has an alert already. */
function causesOf({ stories, versions }: Store, { subject, failure }: Delivery): string[] {
  if (!subject) return failure ? [failure.code] : [];
  const record = stories.find(subject.key);
  if (record?.attention !== 'doubtful_reading' && record?.attention !== 'unreadable_embargo') return [];
  return versions.find(record.no, record.version)?.story.doubts?.map(({ field }) => field) ?? [];
}

/** A wire that has never spoken is not connected yet. */
function silentWire({ vitals }: Store, quietSince: number): Alert | false {
  const last = vitals.lastDelivery('webhook', 'feed');
  return last !== undefined && last.at < quietSince && alertSince('silent_wire', last.at);
}

/** Each of the agency's audits sends one broken signature and one old timestamp on purpose. */
function agencySignatures({ vitals }: Store, now: number, open: Alert[]): Alert | false {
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
