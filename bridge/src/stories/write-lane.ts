import { prepareMedia, relocateMedia, resendMissingMedia } from '../media/story-media.ts';
import { BridgeError } from '../model/errors.ts';
import type { Job } from '../model/job.ts';
import type { Settings } from '../model/settings.ts';
import { completeJob } from '../queue/attempts.ts';
import { Lane } from '../queue/lane.ts';
import { isStorageOutage } from '../store/database.ts';
import { jobMark } from '../store/under-way.ts';
import { BatchSizer, BUDGET_MS, fillBatch } from './batch.ts';
import { prepare } from './prepare.ts';
import { type PlannedWrite, recordNoPost, recordWrite, settleResults } from './results.ts';
import type { Writing } from './writing.ts';

const WAIT_FOR_SOURCE_MS = 100;
/** PHP spends most of a write waiting for the database, so a second worker shortens a long drain. */
const LARGE_BACKLOG = { workers: 2, overlapAbove: 50 };

export interface WriteLaneOptions {
  name: 'urgent' | 'bulk';
  /** False while a source may still be holding a cancellation that came when the bridge was stopped. */
  isCaughtUp(source: string): boolean;
  /** False while a source has found more documents than it has stored, since one of them may be a kill. */
  isSourceReady(source: string): boolean;
  mayOvertake?(job: Job): boolean;
  /** WordPress has saved a version for the first time. */
  onPosted(no: string, version: number): void;
}

/** Creates and corrects posts. */
export function writeLane(
  writing: Writing,
  { name, isCaughtUp, isSourceReady, mayOvertake, onPosted }: WriteLaneOptions,
): Lane {
  const { store, log, site, attempts } = writing;
  const sizer = new BatchSizer();

  /** Settles the job of a story that has nothing to send, and postpones one that must wait. Otherwise returns its write. */
  function take(job: Job, settings: Settings): PlannedWrite | void {
    const prepared = prepare(store, job.key, settings);
    if (prepared.kind === 'nothing') return completeJob(store, job);
    const { record, story, plan } = prepared;
    store.storyIndex.setTitle(story);
    if (prepared.kind === 'no_post') return recordNoPost(writing, job, story, plan);

    const mayLiftEmbargo = story.embargo.kind === 'until' || record.state === 'scheduled';
    if (mayLiftEmbargo && !isCaughtUp(story.source)) return store.jobs.postpone(job, WAIT_FOR_SOURCE_MS);
    const photoWaitMs = prepareMedia(store, prepared, job);
    if (photoWaitMs > 0) return store.jobs.postpone(job, photoWaitMs);

    store.stories.setFlag(story.no, 'content_removed', prepared.losesContent);
    // The reply may be lost, so the store notes beforehand that a post may exist, and how it was written.
    const { creation } = prepared.write;
    if (!record.hadPost && creation) store.stories.setCreation(story.no, creation);
    if (!record.presentation && creation) store.stories.setPresentation(story.no, prepared.presentation);
    return { ...prepared, no: story.no, job };
  }

  function* takeEach(jobs: Job[]): Generator<PlannedWrite> {
    const settings = store.settings.read();
    for (const job of jobs) {
      try {
        const planned = store.underWay.during(jobMark(job), () => take(job, settings));
        if (planned) yield planned;
      } catch (thrown) {
        if (isStorageOutage(thrown)) throw thrown;
        attempts.countFailure(job, BridgeError.from(thrown));
      }
    }
  }

  /** False when the story was locked or the call failed. Its job is then tried again. */
  async function allowReturn({ no, job }: PlannedWrite): Promise<boolean> {
    const result = await site.call('reimport', { no });
    if ('entry' in result) return true;
    settleResults(writing, [{ job }], [result]);
    return false;
  }

  async function send(jobs: Job[]): Promise<void> {
    const batch: PlannedWrite[] = [];
    // After a power cut the jobs are prepared again, and the site's ledger knows what it has already written.
    for (const planned of store.db.repeatable(() => fillBatch(takeEach(jobs)))) {
      if (!planned.plan.bringBack || (await allowReturn(planned))) batch.push(planned);
    }
    if (batch.length === 0) return;

    const results = await site.call('write', { items: batch.map(({ write }) => write), budgetMs: BUDGET_MS });
    sizer.learnFrom(results);
    store.transaction(() => {
      for (const [planned, done] of settleResults(writing, batch, results)) {
        if (recordWrite(writing, planned, done)) onPosted(planned.no, planned.write.version);
        resendMissingMedia(store, done.missingMedia);
        relocateMedia(store, done.mediaToRelocate);
      }
    });
  }

  return new Lane(store, log, {
    name,
    ...(name === 'bulk' && LARGE_BACKLOG),
    mayOvertake,
    isSourceReady,
    isReady: () => site.gate.isOpen,
    batchSize: () => sizer.stories,
    work: (jobs) => attempts.trySite(jobs, send),
  });
}
