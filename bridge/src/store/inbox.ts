import { EventEmitter } from 'node:events';
import type { NewDelivery } from '../model/delivery.ts';
import type { Store } from './store.ts';

interface Pending {
  delivery: NewDelivery;
  resolve(verdict: 'stored' | 'duplicate'): void;
  reject(reason: unknown): void;
}

/** Makes deliveries durable. Those that come in one turn of the event loop share a commit, and so an fsync. */
export class Inbox extends EventEmitter<{ committed: [deliveries: NewDelivery[]] }> {
  #pending: Pending[] = [];

  constructor(private readonly store: Store) {
    super();
  }

  /** Settles once the delivery is on disk. */
  keep(delivery: NewDelivery): Promise<'stored' | 'duplicate'> {
    if (this.#pending.length === 0) setImmediate(() => this.#commit());
    return new Promise((resolve, reject) => this.#pending.push({ delivery, resolve, reject }));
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
