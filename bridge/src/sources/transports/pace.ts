import { setTimeout as sleep } from 'node:timers/promises';

/** Keeps the requests to one sender apart, whether they ask for stories or for photos. */
export class Pace {
  #nextAt = 0;

  constructor(private readonly apartMs: number) {}

  async turn(signal: AbortSignal): Promise<void> {
    // Timers can fire together after a busy moment, so each one looks again.
    while (performance.now() < this.#nextAt) await sleep(this.#nextAt - performance.now(), null, { signal });
    this.#nextAt = performance.now() + this.apartMs;
  }
}
