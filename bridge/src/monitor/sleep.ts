/** Notes when the bridge was not running while it had work to do. A host may stop an application that gets no requests. */
import type { Logger } from 'pino';
import { clock } from '../model/clock.ts';
import { instant } from '../model/instant.ts';
import type { Sleep } from '../model/sleep.ts';
import { Loop } from '../queue/loop.ts';
import { isStorageOutage } from '../store/database.ts';
import type { Store } from '../store/store.ts';

const NOTE_EVERY_MS = 20_000;
/** A restart takes less, even with the time since the last note. */
const SHORTEST_MS = 60_000;
const SHOWN_MS = 24 * 3_600_000;
const MOST_KEPT = 10;

export interface PolledSource {
  name: string;
  intervalMs: number;
}

/** The newest first. */
export function recentSleeps(store: Store): Sleep[] {
  return (store.facts.get('sleeps') ?? []).filter(({ to }) => clock.now() - Date.parse(to) < SHOWN_MS);
}

function sleepUntilNow(store: Store, polled: PolledSource[]): Sleep | null {
  const [from, to] = [store.facts.get('awakeAt'), clock.now()];
  if (from === null || to - from < SHORTEST_MS) return null;
  const sources = polled.filter(({ intervalMs }) => to - from > intervalMs).map(({ name }) => name);
  // What was overdue before is held by something other than the sleep.
  const dueBy = (time: number) => store.stories.dueForRelease(time).length;
  const releases = store.settings.read().publishingHeld ? 0 : dueBy(to) - dueBy(from);
  return sources.length + releases > 0 ? { from: instant(from), to: instant(to), sources, releases } : null;
}

/** Call it before anything runs, while the stories that the bridge slept through are still scheduled. */
export function sleepWatch(store: Store, log: Logger, polled: PolledSource[]): Loop {
  let unsaved = sleepUntilNow(store, polled);
  if (unsaved) log.warn({ sleep: unsaved }, 'The bridge was not running when a poll or a release was due');

  return Loop.every(NOTE_EVERY_MS, 'awake', log, () => {
    try {
      store.db.repeatable(() => {
        if (unsaved) store.facts.set('sleeps', [unsaved, ...recentSleeps(store)].slice(0, MOST_KEPT));
        store.facts.set('awakeAt', clock.now());
      });
      unsaved = null;
    } catch (thrown) {
      // A full disk has an alert of its own.
      if (!isStorageOutage(thrown)) throw thrown;
    }
  });
}
