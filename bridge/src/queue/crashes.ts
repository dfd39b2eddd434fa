import type { Logger } from 'pino';
import { BridgeError } from '../model/errors.ts';
import type { Store } from '../store/store.ts';
import type { Attempts } from './attempts.ts';

const MOST_CRASHES = 3;
const REMEMBERED = 20;

/** Gives up a job, a delivery or a story's indexing during which the process has died several times, so that the rest can go on. */
export function giveUpFatalWork(store: Store, attempts: Attempts, log: Logger): void {
  const mark = store.underWay.takeOver();
  if (mark === '') return;
  const crashes = [...(store.facts.get('crashes') ?? []), mark].slice(-REMEMBERED);
  const others = crashes.filter((other) => other !== mark);
  if (crashes.length - others.length < MOST_CRASHES) return store.facts.set('crashes', crashes);

  const message = `The bridge died ${MOST_CRASHES} times while working on this. Give it more memory, and replay this.`;
  const error = new BridgeError('kills_the_bridge', 'permanent', message);
  const [kind, id = ''] = mark.split(' ');
  store.transaction(() => {
    store.facts.set('crashes', others);
    const job = kind === 'job' && store.jobs.withId(Number(id));
    if (job) {
      attempts.countFailure(job, error);
      // The search index would read the same text.
      store.storyIndex.skip(job.key);
    }
    if (kind === 'index') {
      const no = decodeURIComponent(id);
      store.storyIndex.skip(no);
      log.error(
        { no },
        `The bridge died ${MOST_CRASHES} times indexing this story, so searches leave it out.`,
      );
    }
    const delivery = kind === 'delivery' && store.deliveries.find(Number(id));
    if (!delivery) return;
    store.deliveries.markRead(delivery.id, { ...delivery, failure: { code: error.code, message } });
    log.error({ delivery: delivery.id, code: error.code }, message);
  });
}
