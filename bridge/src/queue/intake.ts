import type { Logger } from 'pino';
import type { Delivery, Reading } from '../model/delivery.ts';
import { BridgeError } from '../model/errors.ts';
import { isStorageOutage } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { Loop } from './loop.ts';

const SLICE_MS = 10;
/** Deliveries that come faster than this could not be read as fast anyway, so answering them goes first. */
const FLOOD_PER_MS = 1;
const REST_IN_A_FLOOD_MS = 150;
const LOOK_EVERY_MS = 200;

/** Runs inside the intake's transaction, and returns what the delivery log should show. */
export type DeliveryReader = (delivery: Delivery, body: Buffer) => Reading;

/** Reads stored deliveries in order of arrival. It comes after the answer, so no payload can delay or spoil that. */
export class Intake extends Loop {
  #arrivals = 0;
  #countedSince = 0;
  #behind = false;

  constructor(
    private readonly store: Store,
    log: Logger,
    private readonly read: DeliveryReader,
  ) {
    super('intake', log, () => this.#readSlice());
  }

  /** Call it after adding deliveries. */
  arrived(byWebhook = 0): void {
    this.#arrivals += byWebhook;
    if (!this.#behind) this.wake();
  }

  #readSlice(): number {
    const { store } = this;
    const isFlood = this.#arrivals > FLOOD_PER_MS * (performance.now() - this.#countedSince);
    this.#countedSince = performance.now();
    this.#arrivals = 0;
    this.#behind = false;
    let next = store.deliveries.oldestUnread();
    if (!next) return LOOK_EVERY_MS;

    const end = performance.now() + SLICE_MS;
    store.transaction(() => {
      while (next) {
        this.#readOne(next);
        next = store.deliveries.oldestUnread();
        if (performance.now() >= end) break;
      }
    });
    if (!next) return LOOK_EVERY_MS;
    this.#behind = true;
    return isFlood ? REST_IN_A_FLOOD_MS : 0;
  }

  #readOne(delivery: Delivery): void {
    const { store, log } = this;
    const reading = this.#readOrFail(delivery);
    const { type, trial, subject, version, failure } = reading;
    store.deliveries.markRead(delivery.id, reading);
    if (subject?.type === 'story' && !trial) store.stories.refreshFailure(subject.key);

    const { id, source, webhookId, context } = delivery;
    const facts = {
      delivery: id,
      source,
      webhookId,
      ...context.headers,
      type,
      trial,
      key: subject?.key,
      version,
    };
    if (failure) log.error({ ...facts, code: failure.code }, failure.message);
    else log.info(facts, 'Received');
  }

  /** A delivery that trips a fault of ours fails alone, and can be replayed. */
  #readOrFail(delivery: Delivery): Reading {
    const { store } = this;
    try {
      return store.transaction(() => this.read(delivery, store.deliveries.body(delivery.id)));
    } catch (thrown) {
      if (isStorageOutage(thrown)) throw thrown;
      const { code, message } = BridgeError.from(thrown);
      return { ...delivery, failure: { code, message } };
    }
  }
}
