import type { Attention } from '../model/story-record.ts';
import type { Database } from './database.ts';

/** The counts that `status` shows. */
export function readOverview(db: Database, refusalsSince: number) {
  const tally = (sql: string, ...parameters: unknown[]) =>
    Object.fromEntries(
      db.all<{ name: string; count: number }>(sql, ...parameters).map(({ name, count }) => [name, count]),
    );
  const lastNews = db.get<{ at: number }>(
    "SELECT received_at AS at FROM deliveries WHERE purpose = 'news' AND NOT trial ORDER BY id DESC LIMIT 1",
  );
  return {
    lastNewsAt: lastNews?.at ?? null,
    stories: tally('SELECT state AS name, count(*) AS count FROM stories GROUP BY state'),
    refusals: tally(
      'SELECT reason AS name, sum(count) AS count FROM refusal_counts WHERE minute >= ? GROUP BY reason',
      Math.floor(refusalsSince / 60_000),
    ),
    attention: db.all<{ no: string; reason: Attention; title: string }>(
      'SELECT no, attention AS reason, title FROM stories WHERE attention IS NOT NULL ORDER BY updated_at DESC',
    ),
  };
}
