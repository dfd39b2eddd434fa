/** Takes the plugin's results into the queue, the mirror and the history. */
import type { Plan } from '../decide/plan.ts';
import { BridgeError } from '../model/errors.ts';
import type { BridgeAction, Detail } from '../model/history.ts';
import type { Job } from '../model/job.ts';
import type { StoryOutcome, StoryResult, StoryWrite } from '../protocol/link.ts';
import type { Story } from '../model/story.ts';
import type { StoryRecord } from '../model/story-record.ts';
import { completeJob, countFailure } from '../queue/attempts.ts';
import type { Services } from '../app/services.ts';

const LOCKED_WAIT_MS = 200;

export type Done = Extract<StoryResult, { entry: unknown }>;

export interface PlannedWrite {
  no: string;
  job: Job;
  record: StoryRecord;
  story: Story;
  plan: Plan;
  write: StoryWrite;
}

const WRITE_ACTIONS: Partial<Record<StoryOutcome, BridgeAction>> = {
  updated: 'corrected',
  held: 'correction_held',
  removed: 'left_removed',
};

/** Settles each item's job, and returns the items that the plugin did. */
export function settleResults<Item extends { job: Job }>(
  services: Services,
  sent: Item[],
  results: StoryResult[],
): [Item, Done][] {
  const done: [Item, Done][] = [];
  for (const [index, item] of sent.entries()) {
    const { job } = item;
    const result = results[index];
    if (result?.no !== job.key) {
      const message = `The plugin's reply has no result for ${job.key}. Check that no other plugin rewrites it.`;
      throw new BridgeError('unreadable_reply', 'retryable', message);
    }
    if (result.outcome === 'deferred') {
      // The plugin always tries the first, so that one was locked. The others keep their place in the queue.
      if (index === 0) services.store.jobs.postpone(job, LOCKED_WAIT_MS);
    } else if (result.outcome === 'error') {
      const { code, message, permanent } = result.error;
      countFailure(services, job, new BridgeError(code, permanent ? 'permanent' : 'retryable', message));
    } else {
      services.store.mirror.update(result.entry);
      completeJob(services, job);
      done.push([item, result]);
    }
  }
  return done;
}

export function recordWrite(services: Services, { no, record, plan, write }: PlannedWrite, done: Done): void {
  const { store } = services;
  const { version } = write;
  const { outcome, entry, unmappedCategory } = done;
  // After a lost reply the repeat answers `unchanged`, though the post is news to us.
  const isNewPost =
    outcome === 'created' || (!record.hadPost && entry.postId !== null && outcome !== 'cancelled');

  const isNews = isNewPost || (outcome === 'updated' && entry.version !== record.ledgerVersion);
  if (isNews && record.importMode === 'auto') services.metrics.posted(no, version);

  if (isNewPost) {
    store.stories.setCreation(no, write.creation);
    note(services, no, 'created', { version, status: entry.postStatus, holds: plan.holds, rule: plan.rule });
    if (unmappedCategory) store.unmappedCategories.remember(unmappedCategory);
  } else if (WRITE_ACTIONS[outcome] && version > record.ledgerVersion) {
    note(services, no, WRITE_ACTIONS[outcome], { version });
  }
  if (record.postStatus === 'future' && entry.postStatus === 'publish') note(services, no, 'released');
  if (record.importMode === 'requested') store.stories.setImportMode(no, 'auto');
}

export function recordSkip(services: Services, job: Job, { no, version }: Story, { rule }: Plan): void {
  services.store.stories.setImportMode(no, 'skipped');
  note(services, no, 'skipped', { version, rule });
  completeJob(services, job);
}

/** A line in the story's history, and the same in the log. */
export function note({ store, log }: Services, no: string, action: BridgeAction, detail: Detail = {}): void {
  store.history.add(no, action, detail);
  log.info({ no, ...detail }, action);
}
