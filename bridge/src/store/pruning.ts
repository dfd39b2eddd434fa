import { PERSONAL_CHANNEL } from '../model/delivery.ts';
import type { Database } from './database.ts';

const IDS_IN_A_STEP = 500;

/** The story is not waiting for anything: no job, no flag, and no time to come. */
const AT_REST = `story.attention IS NULL AND story.failure IS NULL AND story.rewrite_at IS NULL
  AND NOT story.held AND story.state NOT IN ('queued', 'scheduled')
  AND NOT EXISTS (SELECT 1 FROM jobs WHERE key = story.no)`;

/** A story that others are joined to is made of their texts and its own, for as long as it keeps changing. */
const IS_A_PART = `EXISTS (
  SELECT 1 FROM joinings JOIN stories AS whole ON whole.no = joinings.story
  WHERE (joinings.no = story.no OR joinings.story = story.no) AND use != 'apart' AND whole.updated_at >= @historyBefore)`;

/**
 * Which rows of each table may go. A story's own row, revisions and cancellations never do: they are what keeps a late
 * copy from making a second post, or bringing a cancelled one back.
 */
const EXPIRED = {
  deliveries: `(state = 'read' OR (state = 'failed' AND source = '${PERSONAL_CHANNEL}'))
    AND received_at < iif(source = '${PERSONAL_CHANNEL}', @personalBefore, @deliveriesBefore)
    AND id NOT IN (SELECT value FROM json_each(@keptDeliveries))
    AND NOT EXISTS (SELECT 1 FROM jobs WHERE key IN (subject_key, CAST(deliveries.id AS TEXT)))`,
  story_versions: `((received_at < @deskBefore AND EXISTS (
    SELECT 1 FROM stories AS story WHERE story.no = story_versions.no AND import_mode IN ('desk', 'passed', 'expired')
      AND state IN ('skipped', 'dismissed', 'cancelled') AND story.updated_at < @deskBefore AND ${AT_REST}
  )) OR received_at < @historyBefore AND EXISTS (
    SELECT 1 FROM stories AS story WHERE story.no = story_versions.no AND ${AT_REST} AND NOT ${IS_A_PART}
      AND (story_versions.version < story.version OR story.updated_at < @historyBefore)))`,

  rival_copies: `ask_at IS NULL AND arrived_at < @deliveriesBefore
    AND EXISTS (SELECT 1 FROM stories AS story WHERE story.no = rival_copies.no AND ${AT_REST})`,
  notices: 'at < @deliveriesBefore',
  history: `at < @historyBefore AND action NOT IN ('cancellation_received', 'withdrawn', 'revived')
    AND EXISTS (SELECT 1 FROM stories AS story WHERE story.no = history.no AND ${AT_REST})`,
};

export type PrunedTable = keyof typeof EXPIRED;
export const PRUNED_TABLES = Object.keys(EXPIRED) as PrunedTable[];

export interface Cutoffs {
  deliveriesBefore: number;
  personalBefore: number;
  historyBefore: number;
  /** For the stories that nobody picked. */
  deskBefore: number;
  /** A JSON list of ids that stay whatever their age. */
  keptDeliveries: string;
}

export class Pruning {
  constructor(private readonly db: Database) {}

  /** Looks at the next few rows after an id. `next` is null at the end of the table. */
  expiredAfter(table: PrunedTable, after: number, cutoffs: Cutoffs): { ids: number[]; next: number | null } {
    const rows = this.db.all<{ id: number; expired: number }>(
      `SELECT id, ${EXPIRED[table]} AS expired FROM ${table} WHERE id > @after ORDER BY id LIMIT ${IDS_IN_A_STEP}`,
      { ...cutoffs, after },
    );
    return { ids: rows.filter(({ expired }) => expired).map(({ id }) => id), next: rows.at(-1)?.id ?? null };
  }

  /** Deletes for about `sliceMs`, and at least one row. Returns the ids that it got through. */
  delete(table: PrunedTable, ids: number[], cutoffs: Cutoffs, sliceMs: number): number[] {
    // Personal data must not linger in the file's free pages.
    this.db.connection.pragma('secure_delete = ON');
    try {
      return this.db.transaction(() => {
        const end = performance.now() + sliceMs;
        const done: number[] = [];
        for (const id of ids) {
          // The condition is checked again, since a command may have replayed the row meanwhile.
          this.db.run(`DELETE FROM ${table} WHERE id = @id AND ${EXPIRED[table]}`, { ...cutoffs, id });
          done.push(id);
          if (performance.now() >= end) break;
        }
        return done;
      });
    } finally {
      this.db.connection.pragma('secure_delete = OFF');
    }
  }
}
