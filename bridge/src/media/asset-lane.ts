import type { Job } from '../model/job.ts';
import { trySite } from '../queue/attempts.ts';
import { Lane } from '../queue/lane.ts';
import type { Services } from '../app/services.ts';
import { auditNextPage } from './audit.ts';
import { sendDetails } from './details.ts';
import { attempt, finish } from './outcome.ts';

/** Sends details and withdrawals, which are quick, and leaves files to the lanes that may be slow. */
export function assetLane(services: Services, stopping: AbortSignal): Lane {
  const { store, site } = services;

  async function send(job: Job): Promise<void> {
    const { key, priority } = job;
    const needed = await sendDetails(services, key);
    store.transaction(() => {
      if (!needed) return finish(store, job);
      store.jobs.complete(job);
      // A first try that is under way would only be repeated. It looks for news of the asset when it ends.
      if (store.jobs.find('asset-file', key)?.attempts === 0) return;
      store.jobs.add({ kind: 'asset-file', key, lane: needed.asset.kind, priority });
    });
  }

  return new Lane(services, {
    name: 'asset',
    isReady: () => site.gate.isOpen,
    work: ([job]) =>
      job.kind === 'asset-audit'
        ? trySite(services, [job], () => auditNextPage(services, job))
        : attempt(services, job, stopping, () => send(job)),
  });
}
