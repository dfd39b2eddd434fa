/** Keeps the flags on the posts that carry a changed story up to date. */
import type { Logger } from 'pino';
import type { Job, JobIn } from '../model/job.ts';
import type { Attempts } from '../queue/attempts.ts';
import { queueCarrierCheck } from '../queue/carrier-jobs.ts';
import { Lane } from '../queue/lane.ts';
import type { Store } from '../store/store.ts';
import type { Site } from '../wordpress/site.ts';
import { judge } from './judge.ts';
import { Lookups } from './lookups.ts';
import { findCarriers, recordJudgement } from './records.ts';

const BATCH = 10;
/** Withdrawals and corrections of live posts are in these lanes. */
const LANES_AHEAD = ['cancel', 'urgent'] as const;

interface Checking {
  store: Store;
  log: Logger;
  site: Site;
  attempts: Attempts;
}

export function carrierLane({ store, log, site, attempts }: Checking): Lane {
  const isBusyAhead = () =>
    LANES_AHEAD.some((lane) =>
      store.jobs.sourcesIn(lane).some((source) => store.jobs.due(lane, source, 1).length > 0),
    );

  async function checkPosts(jobs: Job[]): Promise<void> {
    const posts = await site.call('carriers/read', { postIds: jobs.map(postIdOf) });
    const lookups = new Lookups(store);
    for (const post of posts) {
      const judgement = await judge(lookups, post);
      const { flags } = judgement;
      if (post.hasFlags || flags.length > 0) await site.call('carriers/flag', { postId: post.id, flags });
      store.db.repeatable(() => recordJudgement(store, post, judgement));
    }
    store.db.repeatable(() => jobs.forEach((job) => store.jobs.complete(job)));
  }

  async function recall(job: Job): Promise<void> {
    await site.call('carriers/recall', {});
    store.transaction(() => {
      for (const { postId } of store.carriers.allFlagged()) queueCarrierCheck(store, postId);
      store.jobs.complete(job);
    });
  }

  async function work(jobs: JobIn<'carriers'>[]): Promise<void> {
    const [first] = jobs;
    if (first?.kind === 'find-carriers')
      return attempts.trySite([first], async () => store.db.repeatable(() => findCarriers(store, first)));
    if (first?.kind === 'recall-carriers') return attempts.trySite([first], () => recall(first));
    const checks = jobs.filter(({ kind }) => kind === 'check-carrier');
    return attempts.trySite(checks, checkPosts);
  }

  const lane = new Lane(store, log, {
    name: 'carriers',
    isReady: () => site.gate.isOpen && !isBusyAhead(),
    batchSize: () => BATCH,
    work,
  });
  store.jobs.on('completed', (done) => LANES_AHEAD.some((name) => name === done) && lane.wake());
  return lane;
}

const postIdOf = (job: Job) => Number(job.payload);
