import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { NewDelivery } from '../model/delivery.ts';
import type { Store } from './store.ts';

interface Pending {
  delivery: NewDelivery;
  resolve(verdict: 'stored' | 'duplicate'): void;
  reject(reason: unknown): void;
}

/** A steady stream would otherwise put its commit off for ever. */
const MOST_TURNS_FOR_A_GROUP = 8;

/** Makes deliveries durable. Those that come together share a commit, and so an fsync. */
export class Inbox extends EventEmitter<{ committed: [deliveries: NewDelivery[]] }> {
  #pending: Pending[] = [];

  constructor(private readonly store: Store) {
    super();
  }

  /** Settles once the delivery is on disk. */
  keep(delivery: NewDelivery): Promise<'stored' | 'duplicate'> {
    if (this.#pending.length === 0) void this.#gather().then(() => this.#commit());
    return new Promise((resolve, reject) => this.#pending.push({ delivery, resolve, reject }));
  }

  /** Waits for as long as each turn of the event loop brings more. A lone delivery waits only for its own turn's end. */
  async #gather(): Promise<void> {
    for (let turn = 0, size = 1; turn < MOST_TURNS_FOR_A_GROUP; turn++) {
      await setImmediate();
      if (this.#pending.length === size) return;
      size = this.#pending.length;
    }
  }

  #commit(): void {
    const group = this.#pending.splice(0);
    try {
      const added = this.store.transaction(() =>
        group.map(({ delivery, resolve }) => ({ resolve, verdict: this.store.deliveries.add(delivery) })),
      );
      for (const { resolve, verdict } of added) resolve(verdict);
    } catch (thrown) {
      for (const { reject } of group) reject(thrown);
      return;
    }
    this.emit(
      'committed',
      group.map(({ delivery }) => delivery),
    );
  }
}
