import type { Logger } from 'pino';
import type { Delivery, Reading } from '../model/delivery.ts';
import { BridgeError } from '../model/errors.ts';
import type { Job } from '../model/job.ts';
import { isStorageOutage } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { deliveryMark } from '../store/under-way.ts';
import { Backlog, type Skimmer } from './backlog.ts';
import { Loop } from './loop.ts';

const SLICE_MS = 10;
/** Deliveries that come faster than this could not be read as fast anyway, so answering them goes first. */
const FLOOD_PER_MS = 1;
/** A shorter burst is skimmed as it comes, so that a flash at its end need not wait for that. */
const LONGEST_BURST = 2000;
const BETWEEN_BURSTS_MS = 250;
const FLOOD_SLICE_MS = 2;
const REST_IN_A_FLOOD_MS = 75;
/** A flood is over when the event loop has been idle this long with no delivery. While it is busy, some may be waiting. */
const QUIET_MS = 5;
/** Lets a hurried story leave for the site before the next slice holds up the event loop. */
const HEAD_START_MS = 5;
const LOOK_EVERY_MS = 200;
/** A backlog up to this size is read whole within one slice, so skimming it would gain nothing. */
const WORTH_SKIMMING = 10;

/** Runs inside the intake's transaction, and returns what the delivery log should show. */
export type DeliveryReader = (delivery: Delivery, body: Buffer) => Reading;

/** Reads stored deliveries. It comes after the answer, so no payload can delay or spoil that. */
export class Intake extends Loop {
  readonly #backlog: Backlog;
  #arrivals = 0;
  #countedSince = 0;
  #idleAtLastArrival = 0;
  #behind = false;
  #burst = { size: 0, lastAt: 0 };

  constructor(
    private readonly store: Store,
    log: Logger,
    private readonly read: DeliveryReader,
    skim: Skimmer,
  ) {
    super('intake', log, () => this.#readSlice());
    this.#backlog = new Backlog(store, (delivery) =>
      store.underWay.during(deliveryMark(delivery.id), () => skim(delivery)),
    );
  }

  /** Call it after adding deliveries. */
  arrived(byWebhook = 0): void {
    const now = performance.now();
    const goesOn = now - this.#burst.lastAt < BETWEEN_BURSTS_MS;
    this.#burst = { size: (goesOn ? this.#burst.size : 0) + byWebhook, lastAt: now };
    this.#arrivals += byWebhook;
    this.#idleAtLastArrival = performance.nodeTiming.idleTime;
    if (!this.#behind) this.wake();
  }

  /** Whether a story's job may pass its source's unread deliveries. Those that are about the story are read next. */
  mayOvertake({ source, key }: Job): boolean {
    this.#backlog.refresh();
    if (!this.#backlog.mayConcern(source, key)) return true;
    this.#backlog.hurry(source, key);
    return false;
  }

  #readSlice(): number {
    const backlog = this.#backlog;
    const now = performance.now();
    const isQuiet = performance.nodeTiming.idleTime - this.#idleAtLastArrival >= QUIET_MS;
    const isRushed = !isQuiet && this.#arrivals > FLOOD_PER_MS * (now - this.#countedSince);
    this.#countedSince = now;
    this.#arrivals = 0;
    this.#behind = false;
    backlog.refresh();
    if (backlog.size === 0) return LOOK_EVERY_MS;

    const isFlood = isRushed && this.#burst.size > LONGEST_BURST;
    const end = performance.now() + (isFlood ? FLOOD_SLICE_MS : SLICE_MS);
    const hadHurried = this.store.db.repeatable(() => {
      // Skimming takes a small part of a reading's time, and finds the flash at the end of a burst.
      if (backlog.size > WORTH_SKIMMING) backlog.skimUntil(end);
      if (this.#readUntil(end, () => backlog.takeHurried()) > 0) return true;
      this.#readUntil(end, () => backlog.takeInTurn());
      return false;
    });
    if (backlog.size === 0) return LOOK_EVERY_MS;
    this.#behind = true;
    if (isFlood) return REST_IN_A_FLOOD_MS;
    return hadHurried ? HEAD_START_MS : 0;
  }

  /** Reads at least one delivery, if there is one, and returns how many. */
  #readUntil(end: number, next: () => number | undefined): number {
    let count = 0;
    do {
      const id = next();
      if (id === undefined) break;
      const delivery = this.store.deliveries.find(id);
      if (delivery) this.store.underWay.during(deliveryMark(id), () => this.#readOne(delivery));
      count++;
    } while (performance.now() < end);
    return count;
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
      name: context.name,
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
