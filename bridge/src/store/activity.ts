import { PERSONAL_CHANNEL } from '../model/delivery.ts';
import { instant } from '../model/instant.ts';
import type { HourOfActivity } from '../protocol/admin.ts';
import type { Database } from './database.ts';

const HOUR_MS = 3_600_000;

/** A failed delivery about a real story is already in that story's history. */
const IN_ONE_HOUR = `SELECT
  (SELECT count(*) FROM stories WHERE first_seen_at >= @from AND first_seen_at < @to) AS stories,
  (SELECT count(*) FROM history WHERE action IN ('failed', 'media_failed') AND at >= @from AND at < @to)
    + (SELECT count(*) FROM deliveries WHERE state = 'failed' AND received_at >= @from AND received_at < @to
         AND source != '${PERSONAL_CHANNEL}' AND (trial OR subject_type IS NOT 'story')) AS failures,
  (SELECT ifnull(sum(count), 0) FROM refusal_counts
     WHERE minute >= @from / 60000 AND minute < @to / 60000 AND source != '${PERSONAL_CHANNEL}') AS refusals`;

/** The agency's traffic, for the chart. */
export class Activity {
  constructor(private readonly db: Database) {}

  /** Oldest first, ending with the hour that is under way. */
  lastHours(count: number, now: number): HourOfActivity[] {
    const first = (Math.floor(now / HOUR_MS) - count + 1) * HOUR_MS;
    return Array.from({ length: count }, (_, index) => first + index * HOUR_MS).flatMap((from) =>
      this.db
        .all<Omit<HourOfActivity, 'from'>>(IN_ONE_HOUR, { from, to: from + HOUR_MS })
        .map((counts) => ({ from: instant(from), ...counts })),
    );
  }
}
