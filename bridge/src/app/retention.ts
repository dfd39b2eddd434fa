import type { Logger } from 'pino';
import { LATE_PASTE_MS } from '../carried/sentences.ts';
import { clock } from '../model/clock.ts';
import { Loop } from '../queue/loop.ts';
import { COPIES_WITHIN_MS } from '../model/wording.ts';
import { RESENDS_WITHIN_MS } from '../recognise/resends.ts';
import { type Cutoffs, PRUNED_TABLES } from '../store/pruning.ts';
import type { Store } from '../store/store.ts';

const DAY_MS = 24 * 3_600_000;
const BETWEEN_PASSES_MS = 3_600_000;
const SLICE_MS = 4;
const BETWEEN_SLICES_MS = 40;

/** One pass over everything that expires. It yields, after each short slice, how many rows that removed. */
export function* prune(store: Store, now: number): Generator<number> {
  const cutoffs = cutoffsAt(store, now);
  const steps = [
    () => store.stories.passOverUnpicked(cutoffs.deskBefore),
    () => store.assets.passOverUnpicked(cutoffs.deskBefore),
    () => store.copies.forgetWordings(now - COPIES_WITHIN_MS),
    () => store.resendKeys.forget(now - RESENDS_WITHIN_MS),
    () => store.prints.forget(cutoffs.historyBefore, now - LATE_PASTE_MS),
  ];
  for (const step of steps) while (step() > 0) yield 0;
  for (const table of PRUNED_TABLES) {
    let after: number | null = 0;
    while (after !== null) {
      const { ids, next } = store.pruning.expiredAfter(table, after, cutoffs);
      const removed = ids.length > 0 ? store.pruning.delete(table, ids, cutoffs, SLICE_MS) : [];
      after = removed.length < ids.length ? (removed.at(-1) ?? null) : next;
      yield removed.length;
    }
  }
}

function cutoffsAt({ settings, vitals, deliveryLog }: Store, now: number): Cutoffs {
  const { keepDeliveriesDays, keepShopEventsDays, keepHistoryDays, keepDeskDays } = settings.read();
  // These deliveries are kept at any age. Without them a silent wire would look as if it had never been connected, and
  // the set-up screen would show its steps as undone.
  const kept = [
    vitals.lastDelivery('webhook', 'feed'),
    deliveryLog.lastPing(),
    deliveryLog.lastTrial(),
    ...deliveryLog.lastAudits(2),
  ];
  return {
    deliveriesBefore: now - keepDeliveriesDays * DAY_MS,
    personalBefore: now - keepShopEventsDays * DAY_MS,
    historyBefore: now - keepHistoryDays * DAY_MS,
    deskBefore: now - keepDeskDays * DAY_MS,
    keptDeliveries: JSON.stringify(kept.flatMap((delivery) => delivery?.id ?? [])),
  };
}

/** Prunes at the start and then every hour, resting between slices so that deliveries are answered first. */
export function retentionLoop(store: Store, log: Logger): Loop {
  let pass: Generator<number> | null = null;
  let rows = 0;

  return new Loop('retention', log, () => {
    pass ??= prune(store, clock.now());
    const slice = pass.next();
    if (!slice.done) {
      rows += slice.value;
      return BETWEEN_SLICES_MS;
    }
    if (rows > 0) log.info({ rows }, 'Pruned what was past its retention');
    [pass, rows] = [null, 0];
    return BETWEEN_PASSES_MS;
  });
}
