import type { Refusal, RefusalReason } from '../model/delivery.ts';
import type { Database } from './database.ts';

const RECENT_KEPT = 200;
const COUNTS_KEPT_MINUTES = 7 * 24 * 60;

/** Anyone can cause a refusal, so what is kept of them has a fixed size: counts, and the last few. */
export class Refusals {
  constructor(private readonly db: Database) {}

  /** Records one refusal in full, standing for `count` of its kind. */
  add({ at, source, reason, webhookId }: Refusal, count: number): void {
    const minute = Math.floor(at / 60_000);
    this.db.run(
      'INSERT INTO refusal_counts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count',
      minute,
      source,
      reason,
      count,
    );
    const { lastInsertRowid } = this.db.run(
      'INSERT INTO recent_refusals (at, source, reason, webhook_id) VALUES (?, ?, ?, ?)',
      at,
      source,
      reason,
      webhookId,
    );
    this.db.run('DELETE FROM recent_refusals WHERE id <= ?', Number(lastInsertRowid) - RECENT_KEPT);
    this.db.run('DELETE FROM refusal_counts WHERE minute < ?', minute - COUNTS_KEPT_MINUTES);
  }

  /** Why the agency's route refused requests in these minutes. */
  reasonsBetween(from: number, to: number): RefusalReason[] {
    const sql =
      "SELECT DISTINCT reason FROM refusal_counts WHERE minute BETWEEN ? AND ? AND source = 'webhook'";
    const minutes = [from, to].map((at) => Math.floor(at / 60_000));
    return this.db.all<Pick<Refusal, 'reason'>>(sql, ...minutes).map(({ reason }) => reason);
  }

  /** Newest first. */
  recent(): Refusal[] {
    return this.db.all(
      'SELECT at, source, reason, webhook_id AS webhookId FROM recent_refusals ORDER BY id DESC',
    );
  }
}
