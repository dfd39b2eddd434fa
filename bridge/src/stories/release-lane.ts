import { mayRelease } from '../decide/plan.ts';
import type { Job } from '../model/job.ts';
import { completeJob } from '../queue/attempts.ts';
import { Lane } from '../queue/lane.ts';
import { BatchSizer, BUDGET_MS } from './batch.ts';
import { note, settleResults } from './results.ts';
import type { Writing } from './writing.ts';

/** Publishes scheduled posts. WordPress checks the time again, by its own clock. */
export function releaseLane(
  writing: Writing,
  isCaughtUp: (source: string) => boolean,
  mayOvertake: (job: Job) => boolean,
): Lane {
  const { store, log, site, attempts } = writing;
  const sizer = new BatchSizer();

  async function send(jobs: Job[]): Promise<void> {
    const settings = store.settings.read();
    const batch = jobs.flatMap((job) => {
      const record = store.stories.findOrAdd(job.key);
      if (mayRelease(record, settings)) return { job, no: record.no, version: record.version };
      completeJob(store, job);
      return [];
    });
    if (batch.length === 0) return;

    const items = batch.map(({ no, version }) => ({ no, version }));
    const results = await site.call('release', { items, budgetMs: BUDGET_MS });
    sizer.learnFrom(results);
    store.transaction(() => {
      for (const [{ no }, { outcome }] of settleResults(writing, batch, results)) {
        if (outcome === 'released') note(writing, no, 'released');
      }
    });
  }

  return new Lane(store, log, {
    name: 'release',
    isReady: () => site.gate.isOpen,
    // A source may hold a cancellation that came while the bridge was stopped.
    isSourceReady: isCaughtUp,
    mayOvertake,
    batchSize: () => sizer.stories,
    work: (jobs) => attempts.trySite(jobs, send),
  });
}
