import { type Alert, alertSince } from '../../model/alert.ts';
import { channelOf } from '../../model/source.ts';
import type { SourceStatus } from '../../protocol/admin.ts';
import type { Store } from '../../store/store.ts';
import { kindNamed } from '../registry.ts';
import { statusOf } from './status.ts';

/** One failed poll is ordinary. */
const FAILING_MS = 5 * 60_000;

/** The alerts that every source has. One that was paused on purpose has none. */
export function findSourceAlerts(store: Store, now: number): Alert[] {
  return store.sources.listed().flatMap((record) => {
    if (record.paused) return [];
    const { renameAlert = (alert: Alert) => alert } = kindNamed(record.transport)?.transport ?? {};
    return alertsOf(statusOf(store, record, now), now).flatMap(
      (alert) => (alert && renameAlert(alert)) || [],
    );
  });
}

function alertsOf(status: SourceStatus, now: number): (Alert | false)[] {
  const { standing, failingSince, lastDeliveryAt, lastError, gap } = status;
  const about = { source: channelOf(status.id), sourceName: status.name };
  const failedAt = failingSince === null ? now : Date.parse(failingSince);
  return [
    // A missing secret does not pass by itself.
    (now - failedAt >= FAILING_MS || lastError?.code === 'secret_missing') &&
      alertSince('source_failing', failedAt, { ...about, cause: lastError?.message, code: lastError?.code }),
    standing === 'quiet' &&
      lastDeliveryAt !== null &&
      alertSince('source_quiet', Date.parse(lastDeliveryAt), about),
    gap !== null && alertSince('source_gap', Date.parse(gap.from), about),
  ];
}
