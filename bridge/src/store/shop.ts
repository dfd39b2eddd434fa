import type { ResourceState } from '../model/shop.ts';
import type { Database } from './database.ts';

/** What is known of the shop's resources, and which of their events are still to be passed on. */
export class ShopRecords {
  constructor(private readonly db: Database) {}

  states(resource: string): (ResourceState & { topic: string })[] {
    return this.db.all(
      'SELECT topic, modified_at AS modifiedAt, digest FROM shop_states WHERE resource = ?',
      resource,
    );
  }

  setState(resource: string, topic: string, { modifiedAt, digest }: ResourceState): void {
    this.db.run(
      'INSERT OR REPLACE INTO shop_states VALUES (?, ?, ?, ?)',
      resource,
      topic,
      modifiedAt,
      digest,
    );
  }

  forgetState(resource: string, topic: string): void {
    this.db.run('DELETE FROM shop_states WHERE resource = ? AND topic = ?', resource, topic);
  }

  addToBacklog(resource: string, deliveryId: number): void {
    this.db.run('INSERT OR IGNORE INTO shop_backlog VALUES (?, ?)', resource, deliveryId);
  }

  nextInBacklog(resource: string): number | null {
    const sql = 'SELECT min(delivery_id) AS id FROM shop_backlog WHERE resource = ?';
    return this.db.get<{ id: number | null }>(sql, resource)?.id ?? null;
  }

  removeFromBacklog(resource: string, deliveryId: number): void {
    this.db.run('DELETE FROM shop_backlog WHERE resource = ? AND delivery_id = ?', resource, deliveryId);
  }

  /** The newest delivery by webhook, as opposed to the catch-up, with that `Delivery-ID` if one is given. */
  lastWebhook(deliveryId: string | null = null): { id: number; at: number } | undefined {
    return this.db.get(
      `SELECT id, received_at AS at FROM deliveries
       WHERE source = 'woocommerce' AND context ->> '$.headers.deliveryId' = ifnull(?, context ->> '$.headers.deliveryId')
       ORDER BY id DESC LIMIT 1`,
      deliveryId,
    );
  }
}
