import type { Job } from '../model/job.ts';
import { completeJob, trySite } from '../queue/attempts.ts';
import { Lane } from '../queue/lane.ts';
import { note, settleResults } from './results.ts';
import type { Services } from '../app/services.ts';

/** Withdraws cancelled stories, one at a time and with nothing ahead of them. */
export function cancelLane(services: Services): Lane {
  const { store, site } = services;

  async function send(job: Job): Promise<void> {
    const { no, hadPost, adopted, ledgerCancelled } = store.stories.findOrAdd(job.key);
    const ids = store.cancellations.inForce(no);
    if (ids.length === 0) return completeJob(services, job);

    const result = await site.call('cancel', { no, ids, hadPost, adopted });
    store.transaction(() => {
      for (const [, { entry }] of settleResults(services, [{ job }], [result])) {
        if (entry.cancelled && !ledgerCancelled) note(services, no, 'withdrawn');
      }
    });
  }

  return new Lane(services, {
    name: 'cancel',
    isReady: () => site.gate.isOpen,
    work: ([job]) => trySite(services, [job], () => send(job)),
  });
}
