import { type Alert, alertSince } from '../../model/alert.ts';
import { wireChannel } from '../../model/source.ts';
import type { SourceStatus } from '../../protocol/admin.ts';
import type { Store } from '../../store/store.ts';
import { wireStatuses } from './status.ts';

/** One failed poll is ordinary. */
const FAILING_MS = 5 * 60_000;

export function findWireAlerts(store: Store, now: number): (Alert | false)[] {
  return wireStatuses(store, now).flatMap((status) => alertsOf(status, now));
}

function alertsOf(status: SourceStatus, now: number): (Alert | false)[] {
  const { standing, failingSince, lastDeliveryAt, lastError, gap } = status;
  const about = { source: wireChannel(status.id), sourceName: status.name };
  const failedAt = failingSince === null ? now : Date.parse(failingSince);
  return [
    now - failedAt >= FAILING_MS &&
      alertSince('source_failing', failedAt, { ...about, cause: lastError?.message, code: lastError?.code }),
    standing === 'quiet' &&
      lastDeliveryAt !== null &&
      alertSince('source_quiet', Date.parse(lastDeliveryAt), about),
    gap !== null && alertSince('source_gap', Date.parse(gap.from), about),
  ];
}
