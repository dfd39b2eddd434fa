import type { Delivery } from '../../model/delivery.ts';
import { BridgeError } from '../../model/errors.ts';
import type { Job } from '../../model/job.ts';
import type { Attempts } from '../../queue/attempts.ts';
import { Lane } from '../../queue/lane.ts';
import { isStorageOutage } from '../../store/database.ts';
import type { Site } from '../../wordpress/site.ts';
import type { SourceContext } from '../source.ts';

/** Passes the shop's events to WordPress, one at a time. A retry holds back only its own resource. */
export function shopLane({ store, log }: SourceContext, site: Site, attempts: Attempts): Lane {
  async function work([job]: [Job, ...Job[]]): Promise<void> {
    const id = store.shop.nextInBacklog(job.key);
    const delivery = id === null ? undefined : store.deliveries.find(id);
    const error = delivery && (await announce(delivery));
    if (error && error.code !== 'listener_crashed' && (await site.isDown(error))) return;

    store.transaction(() => {
      if (delivery && error && !giveUp(job, delivery, error)) return;
      if (id !== null) store.shop.removeFromBacklog(job.key, id);
      if (store.shop.nextInBacklog(job.key) === null) store.jobs.complete(job);
      else store.jobs.add(job);
    });
  }

  async function announce({ id, type: topic }: Delivery): Promise<BridgeError | null> {
    try {
      const json = new TextDecoder().decode(store.deliveries.body(id));
      const { crash } = await site.call('shop/event', { topic, json });
      return crash === null
        ? null
        : new BridgeError('listener_crashed', 'retryable', `A listener threw ${crash}`);
    } catch (thrown) {
      if (isStorageOutage(thrown)) throw thrown;
      return BridgeError.from(thrown);
    }
  }

  /** A listener's own words may quote the payload, so they go to the delivery and not to the log. */
  function giveUp(job: Job, delivery: Delivery, { code, message }: BridgeError): boolean {
    const forTheLog = `WordPress did not finish with the shop's delivery ${delivery.id}. See the delivery log.`;
    if (!attempts.countFailure(job, new BridgeError(code, 'retryable', forTheLog))) return false;
    store.deliveries.markRead(delivery.id, { ...delivery, failure: { code, message } });
    return true;
  }

  return new Lane(store, log, { name: 'shop', isReady: () => site.gate.isOpen, work });
}
