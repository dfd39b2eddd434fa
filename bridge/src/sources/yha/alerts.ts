import { type Alert, alertKey, alertSince } from '../../model/alert.ts';
import type { Store } from '../../store/store.ts';

const MINUTE = 60_000;
/** Longer than the agency's slowest retry, so that a wrong secret on a quiet night does not look mended. */
const SIGNATURE_WINDOW_MS = 20 * MINUTE;
const SIGNATURE_BURST = 10;

export function findAgencyAlerts(store: Store, now: number, open: Alert[]): (Alert | false)[] {
  const { silentWireMinutes } = store.settings.read();
  return [
    silentWireMinutes > 0 && silentWire(store, now - silentWireMinutes * MINUTE),
    agencySignatures(store, now, open),
  ];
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
