import { mayRelease } from '../decide/plan.ts';
import type { Feed } from '../sources/yha/feed/feed.ts';
import type { Job } from '../model/job.ts';
import { BatchSizer, BUDGET_MS } from './batch.ts';
import { completeJob, trySite } from '../queue/attempts.ts';
import { Lane } from '../queue/lane.ts';
import { note, settleResults } from './results.ts';
import type { Services } from '../app/services.ts';

/** Publishes scheduled posts. WordPress checks the time again, by its own clock. */
export function releaseLane(services: Services, feed: Feed): Lane {
  const { store, site } = services;
  const sizer = new BatchSizer();

  async function send(jobs: Job[]): Promise<void> {
    const settings = store.settings.read();
    const batch = jobs.flatMap((job) => {
      const record = store.stories.findOrAdd(job.key);
      if (mayRelease(record, settings)) return { job, no: record.no, version: record.version };
      completeJob(services, job);
      return [];
    });
    if (batch.length === 0) return;

    const items = batch.map(({ no, version }) => ({ no, version }));
    const results = await site.call('release', { items, budgetMs: BUDGET_MS });
    sizer.learnFrom(results);
    store.transaction(() => {
      for (const [{ no }, { outcome }] of settleResults(services, batch, results)) {
        if (outcome === 'released') note(services, no, 'released');
      }
    });
  }

  return new Lane(services, {
    name: 'release',
    // The feed may hold a cancellation that came while the bridge was stopped.
    isReady: () => site.gate.isOpen && feed.caughtUp,
    batchSize: () => sizer.stories,
    work: (jobs) => trySite(services, jobs, send),
  });
}
