import type { BridgeError } from '../model/errors.ts';
import { backoffMs } from '../model/job.ts';

/** Holds work back during an outage. When the wait is over, the next real call finds out whether it has ended. */
export class Gate {
  #closings = 0;
  #opensAt = 0;

  get isOpen(): boolean {
    return performance.now() >= this.#opensAt;
  }

  close(error: BridgeError): void {
    // Calls that were under way together fail together, and count as one.
    if (this.isOpen) this.#closings += 1;
    const wait = Math.max(backoffMs(Math.max(this.#closings, 1)), error.retryAfterMs ?? 0);
    this.#opensAt = Math.max(this.#opensAt, performance.now() + wait);
  }

  /** A wait that the other side asked for is still kept. */
  recovered(): void {
    this.#closings = 0;
  }
}
