/** How each source is doing. It is read from the store, so that a command sees what the running bridge does. */
import { clock } from '../../model/clock.ts';
import { instant, instantOrNull } from '../../model/instant.ts';
import { settingsFor } from '../../model/settings.ts';
import { channelsOf, type SourceRecord } from '../../model/source.ts';
import type { SourceStatus, SourceView } from '../../protocol/admin/sources.ts';
import type { Store } from '../../store/store.ts';
import { kindNamed } from '../registry.ts';

/** Nothing mends a gap, so it stays on show for long enough to be seen. */
const SHOW_GAP_MS = 24 * 3_600_000;

export function sourceStatuses(store: Store, now = clock.now()): SourceStatus[] {
  return store.sources.listed().map((record) => statusOf(store, record, now));
}

/** With all that an administrator may see of each. `since` is when today began. */
export function sourceViews(store: Store, since = new Date(clock.now()).setHours(0, 0, 0, 0)): SourceView[] {
  const settings = store.settings.read();
  const counts = store.sources.countStoriesSince(since);
  return store.sources.listed().map((record) => {
    const { id, paused, revision, declaredBy, locked, entry, secrets, options } = record;
    return {
      ...statusOf(store, record, clock.now()),
      ...{ preset: options.preset, paused, revision, declaredBy, locked, entry, secrets },
      today: counts.get(id) ?? 0,
      creditLine: settingsFor(settings, record).creditLine,
      refusedHosts: [...new Set(store.sources.refusedFiles(id).map(({ host }) => host))],
    };
  });
}

export function statusOf(store: Store, record: SourceRecord, now: number): SourceStatus {
  const { id, name, options, paused, listedAt } = record;
  const transport = kindNamed(record.transport)?.transport;
  const recorded = {
    ...record.health,
    lastDeliveryAt: store.vitals.lastDelivery(...channelsOf(id))?.at ?? null,
  };
  const isAtWork = record.awaitedSecrets.length === 0;
  const health = (isAtWork && transport?.observe?.(store, record, recorded, now)) || recorded;
  const { lastError, failingSince, lastSuccessAt, lastDeliveryAt } = health;
  const gap = health.gap && now - health.gap.to < SHOW_GAP_MS ? health.gap : null;
  const quietMinutes = options.quietMinutes ?? store.settings.readOne('silentWireMinutes');
  const isQuiet = quietMinutes > 0 && now - (lastDeliveryAt ?? listedAt) > quietMinutes * 60_000;

  function standing(): SourceStatus['standing'] {
    if (paused) return 'paused';
    if (failingSince !== null) return 'failing';
    if (isQuiet) return 'quiet';
    if (gap) return 'gap';
    return lastSuccessAt === null ? 'waiting' : 'working';
  }

  return {
    id,
    name,
    transport: transport?.wayIn ?? 'poll',
    standing: standing(),
    lastSuccessAt: instantOrNull(lastSuccessAt),
    lastDeliveryAt: instantOrNull(lastDeliveryAt),
    lastError: lastError && { ...lastError, at: instant(lastError.at) },
    failingSince: instantOrNull(failingSince),
    gap: gap && { from: instant(gap.from), to: instant(gap.to) },
  };
}
