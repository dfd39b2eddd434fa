/** Records the success or failure of an asset's job, in the queue, on the asset and on its stories. */
import { createHash } from 'node:crypto';
import { clock } from '../model/clock.ts';
import { BridgeError, toFailure } from '../model/errors.ts';
import type { Job } from '../model/job.ts';
import type { AssetResult, AssetWrite } from '../protocol/link/assets.ts';
import type { Attempts } from '../queue/attempts.ts';
import { queueWrite } from '../queue/story-jobs.ts';
import { isStorageOutage } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import type { Moving } from './moving.ts';
import { learnStatuses } from './own-status.ts';
import { clearFailure } from './queue.ts';

const REVISIT = { soonestMs: 10_000, latestMs: 15 * 60_000, forMs: 24 * 60 * 60_000 };

export type Answer = Exclude<AssetResult, { outcome: 'error' }>;

/** Notes how the site holds the asset, and writes its stories again if that has changed. */
export function recordAnswer(store: Store, id: string, sent: AssetWrite | null, answer: Answer): void {
  if ('maxUploadBytes' in answer) store.facts.set('uploadTerms', { siteLimit: answer.maxUploadBytes });
  if (answer.outcome === 'stored') learnStatuses(store, answer.statuses);
  const known = store.assets.findOrAdd(id);
  const isAbsent = answer.outcome === 'missing' || answer.outcome === 'unwanted';
  const onSite = isAbsent ? null : digest([answer, { ...sent, stories: null, statuses: undefined }]);
  const isHidden = answer.outcome === 'stored' && answer.embargoed;
  const embargoEnd = isHidden && sent?.embargo.kind === 'until' ? Date.parse(sent.embargo.at) : null;
  store.assets.update(id, {
    onSite,
    withdrawn: known.withdrawn || answer.outcome === 'withdrawn',
    // WordPress's clock may be behind ours, so it is asked again each second until it agrees that the time has come.
    revisitAt: embargoEnd && Math.max(embargoEnd, clock.now() + 1000),
  });
  if (isAbsent || onSite === known.onSite) return;
  for (const { no } of store.listings.showing(id)) queueWrite(store, no);
}

/** Completes the asset's last job, and wakes the stories that were waiting for their lead photo. */
export function finish(store: Store, job: Job): void {
  store.jobs.complete(job);
  clearFailure(store, job.key);
  endWaits(store, job.key);
}

/** While WordPress is down or the bridge is stopping, a failure uses no attempt. */
export async function attempt(
  { store, site, attempts, stopping }: Moving,
  job: Job,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    if (stopping.aborted) return;
    if (isStorageOutage(thrown)) throw thrown;
    const error = BridgeError.from(thrown);
    if (!(await site.isDown(error))) store.transaction(() => fail(store, attempts, job, error));
  }
}

function fail(store: Store, attempts: Attempts, job: Job, error: BridgeError): void {
  const { code, message } = error;
  const known = store.assets.findOrAdd(job.key);
  // An asset that has failed already gets one try at each revisit.
  const counted = known.failure
    ? new BridgeError(code, 'permanent', message, { values: error.values })
    : error;
  if (!attempts.countFailure(job, counted)) return;

  const failingSince = known.failingSince ?? clock.now();
  const revisitAt = nextRevisit(error, failingSince, known.withdrawn);
  store.assets.update(job.key, { failure: toFailure(error), failingSince, revisitAt });
  for (const { no } of store.listings.showing(job.key)) {
    if (known.failure?.code !== code)
      store.history.add(no, 'media_failed', { asset: job.key, code, message, ...error.values });
    store.listings.refreshFailure(no);
  }
  endWaits(store, job.key);
}

function endWaits(store: Store, id: string): void {
  for (const { no, state } of store.listings.showing(id)) {
    const mayWait = state === 'queued' || state === 'scheduled';
    if (mayWait && store.jobs.find('write', no)?.attempts === 0) queueWrite(store, no);
  }
}

/** A failure that may pass is tried less and less often for a day, and a withdrawal for ever. */
function nextRevisit(error: BridgeError, failingSince: number, withdrawn: boolean): number | null {
  const age = clock.now() - failingSince;
  if (!withdrawn && (error.severity === 'permanent' || age > REVISIT.forMs)) return null;
  const wait = Math.min(Math.max(Math.round(age / 10), REVISIT.soonestMs), REVISIT.latestMs);
  return clock.now() + Math.max(wait, Math.ceil(error.retryAfterMs ?? 0));
}

function digest(value: unknown): string {
  return createHash('sha1').update(JSON.stringify(value)).digest('base64');
}
