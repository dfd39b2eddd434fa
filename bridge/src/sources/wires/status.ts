import { instant, instantOrNull } from '../../model/instant.ts';
import { wireChannel, type WireRecord } from '../../model/source.ts';
import type { SourceStatus } from '../../protocol/admin.ts';
import type { Store } from '../../store/store.ts';

/** Nothing mends a gap, so it stays on show for long enough to be seen. */
const SHOW_GAP_MS = 24 * 3_600_000;

/** How each wire is doing. It is read from the store, so that a command sees what the running bridge does. */
export function wireStatuses(store: Store, now = Date.now()): SourceStatus[] {
  const wires = store.wires.listed();
  if (wires.length === 0) return [];
  const { silentWireMinutes } = store.settings.read();
  return wires.map((wire) => {
    const lastDeliveryAt = store.vitals.lastDelivery(wireChannel(wire.id))?.at ?? null;
    return statusOf(wire, lastDeliveryAt, wire.quietMinutes ?? silentWireMinutes, now);
  });
}

function statusOf(
  wire: WireRecord,
  lastDeliveryAt: number | null,
  quietMinutes: number,
  now: number,
): SourceStatus {
  const { id, name, transport, health } = wire;
  const { lastError, failingSince } = health;
  const lastSuccessAt = transport === 'push' ? lastDeliveryAt : health.lastSuccessAt;
  const gap = health.gap && now - health.gap.to < SHOW_GAP_MS ? health.gap : null;
  const isQuiet = quietMinutes > 0 && now - (lastDeliveryAt ?? wire.listedAt) > quietMinutes * 60_000;

  function standing(): SourceStatus['standing'] {
    if (failingSince !== null) return 'failing';
    if (isQuiet) return 'quiet';
    if (gap) return 'gap';
    return lastSuccessAt === null ? 'waiting' : 'working';
  }

  return {
    id,
    name,
    transport,
    standing: standing(),
    lastSuccessAt: instantOrNull(lastSuccessAt),
    lastDeliveryAt: instantOrNull(lastDeliveryAt),
    lastError: lastError && { ...lastError, at: instant(lastError.at) },
    failingSince: instantOrNull(failingSince),
    gap: gap && { from: instant(gap.from), to: instant(gap.to) },
  };
}
