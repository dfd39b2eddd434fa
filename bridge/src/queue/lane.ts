import type { Logger } from 'pino';
import type { Job, LaneName } from '../model/job.ts';
import type { Store } from '../store/store.ts';
import { Loop } from './loop.ts';

/** How soon a lane sees a retry that has fallen due, or a job that a command has added. */
const LOOK_EVERY_MS = 200;

export interface LaneOptions {
  name: LaneName;
  /** False during an outage of whatever the lane calls. */
  isReady(): boolean;
  /** How many batches may be under way at once. One unless given. */
  workers?: number;
  /** Until more jobs than this are waiting, one worker takes them all, strictly in order. */
  overlapAbove?: number;
  /** One unless given. */
  batchSize?(): number;
  /** Completes, postpones or fails each job. One that it leaves alone is taken again at once. */
  work(jobs: [Job, ...Job[]]): Promise<void>;
}

/** Works off one lane of the queue. */
export class Lane {
  readonly #loops: Loop[];
  readonly #underWay = new Set<number>();

  constructor(
    private readonly store: Store,
    log: Logger,
    private readonly options: LaneOptions,
  ) {
    const { name, workers = 1 } = options;
    this.#loops = Array.from({ length: workers }, () => new Loop(name, log, () => this.#step()));
    store.jobs.on('queued', (lane) => {
      if (lane === name) for (const loop of this.#loops) loop.wake();
    });
  }

  start(): void {
    for (const loop of this.#loops) loop.start();
  }

  async stop(): Promise<void> {
    await Promise.all(this.#loops.map((loop) => loop.stop()));
  }

  async #step(): Promise<number> {
    const { name, isReady, batchSize, overlapAbove } = this.options;
    const { jobs, deliveries } = this.store;
    if (!isReady()) return LOOK_EVERY_MS;
    if (overlapAbove && this.#underWay.size > 0 && !jobs.exceeds(name, overlapAbove)) return LOOK_EVERY_MS;
    const size = batchSize?.() ?? 1;
    const [first, ...others] = jobs
      .due(name, size + this.#underWay.size)
      .filter(({ id }) => !this.#underWay.has(id))
      .slice(0, size);
    if (!first) return LOOK_EVERY_MS;
    // An acknowledged delivery may cancel or correct what is about to be written, so it is read first.
    if (name !== 'cancel' && deliveries.oldestUnread()) return 5;

    // A job that has failed before goes alone, so that it cannot take a batch down with it.
    const batch = first.attempts > 0 ? [] : others.filter(({ attempts }) => attempts === 0);
    for (const { id } of [first, ...batch]) this.#underWay.add(id);
    try {
      await this.options.work([first, ...batch]);
    } finally {
      for (const { id } of [first, ...batch]) this.#underWay.delete(id);
    }
    return 0;
  }
}
