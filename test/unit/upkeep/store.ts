import { onTestFinished } from 'vitest';
import type { Reading, Channel } from '../../../bridge/src/model/delivery.ts';
import { openStore, type Store } from '../../../bridge/src/store/store.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export function newStore() {
  const folder = newFolder('store');
  const store = openStore(folder);
  onTestFinished(() => {
    store.close();
    removeFolder(folder);
  });
  return store;
}

const NEWS: Reading = {
  type: 'haber.yeni',
  purpose: 'news',
  trial: false,
  subject: null,
  version: null,
  sample: false,
  failure: null,
};

/** Gives the delivery's id. A null reading leaves it unread. */
export function receive(store: Store, source: Channel, reading: Partial<Reading> | null = {}, body = '{}') {
  const context = source === 'woocommerce' ? { headers: { deliveryId: 'd1' } } : undefined;
  store.deliveries.add({ source, webhookId: null, body: Buffer.from(body), context });
  const { id } = store.vitals.lastDelivery(source)!;
  if (reading) store.deliveries.markRead(id, { ...NEWS, ...reading });
  return id;
}
