import type { Database } from './database.ts';
import { parseSearch } from './search-query.ts';
import { HAS_PHOTO } from './story-index.ts';

/** Finds photos through their stories, whose index has the captions and credits too. */
export class PhotoSearch {
  constructor(private readonly db: Database) {}

  /** The stories that have a photo, newest first. `after` is the `place` of the last one that was given. */
  stories(search: string, after: number | null, limit: number): { no: string; place: number }[] {
    const { wanted, unwanted } = parseSearch(search);
    const query = `(${HAS_PHOTO}${wanted && ` AND ${wanted}`})${unwanted && ` NOT (${unwanted})`}`;
    return this.db.all(
      `SELECT no, text_id AS place FROM story_text CROSS JOIN stories ON text_id = story_text.rowid
       WHERE story_text MATCH ? AND story_text.rowid < CAST(? AS INTEGER) AND NOT cancelled AND state != 'notice'
       ORDER BY story_text.rowid DESC LIMIT ?`,
      query,
      after ?? Number.MAX_SAFE_INTEGER,
      limit,
    );
  }
}
