import { Alerts } from '../monitor/alerts/alerts.ts';
import { Feed } from '../sources/yha/feed/feed.ts';
import { Media } from '../media/media.ts';
import { CatchUp } from '../sources/woocommerce/catch-up.ts';
import { takeInFromShop } from '../sources/woocommerce/intake.ts';
import { shopLane } from '../sources/woocommerce/lane.ts';
import { Inbox } from '../store/inbox.ts';
import { takeInFromAgency } from '../stories/take-in.ts';
import { cancelLane } from '../stories/cancel-lane.ts';
import { clockLoop } from '../stories/clock.ts';
import { fetchLane } from '../sources/yha/fetch-lane.ts';
import { Intake } from '../queue/intake.ts';
import { journalLoop } from '../stories/journal.ts';
import { auditLane } from '../stories/ledger-audit.ts';
import { Loop } from '../queue/loop.ts';
import { RefusalTally } from '../receive/refusal-tally.ts';
import { releaseLane } from '../stories/release-lane.ts';
import { retentionLoop } from './retention.ts';
import type { Services } from './services.ts';
import { writeLane } from '../stories/write-lane.ts';

const SAVE_REFUSALS_EVERY_MS = 1000;

interface Part {
  start(): void;
  stop(): Promise<void>;
}

/** The running bridge: every loop and lane, wired together. */
export class Bridge {
  readonly inbox: Inbox;
  readonly refusals: RefusalTally;
  readonly intake: Intake;
  readonly feed: Feed;
  readonly journal: Loop;
  readonly alerts: Alerts;
  readonly #parts: Part[];
  readonly #stopping = new AbortController();

  constructor(readonly services: Services) {
    const { config, store, log } = services;
    this.inbox = new Inbox(store);
    this.refusals = new RefusalTally(services);
    this.intake = new Intake(services, (delivery, body) =>
      delivery.source === 'woocommerce'
        ? takeInFromShop(store, delivery, body)
        : takeInFromAgency(services, delivery, body),
    );
    this.feed = new Feed(services, this.intake);
    this.journal = journalLoop(services);
    this.alerts = new Alerts(services, this.#stopping.signal);

    this.inbox.on('committed', (deliveries) => {
      this.intake.arrived(deliveries.length);
      if (deliveries.some(({ source }) => source === 'webhook')) this.feed.nudge();
    });
    this.#parts = [
      this.feed,
      this.intake,
      this.journal,
      cancelLane(services),
      writeLane(services, 'urgent', this.feed),
      releaseLane(services, this.feed),
      writeLane(services, 'bulk', this.feed),
      fetchLane(services, this.intake, this.#stopping.signal),
      auditLane(services),
      clockLoop(services),
      new Media(services, this.#stopping.signal),
      shopLane(services),
      ...(config.shopApi ? [new CatchUp(services, this.intake, config.shopApi)] : []),
      this.alerts,
      retentionLoop(services),
      Loop.every(SAVE_REFUSALS_EVERY_MS, 'refusals', log, () => this.refusals.save()),
    ];
  }

  start(): void {
    for (const part of this.#parts) part.start();
  }

  /** Finishes what is in flight. The rest stays in the queue. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#parts.map((part) => part.stop()));
  }

  /** Work that is due, running or awaiting a retry. */
  waiting(): number {
    const { deliveries, jobs } = this.services.store;
    return deliveries.countUnread() + jobs.waiting().count;
  }
}
