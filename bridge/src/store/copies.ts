import type { StoryRecord } from '../model/story-record.ts';
import type { Database } from './database.ts';
import { type StoryRow, toStoryRecord } from './story-row.ts';

const MOST_COPIES = 10;
const LEAST_SHARED_HASHES = 2;

/** Which stories are near-copies of each other, and the sketches of recent texts by which they are found. */
export class Copies {
  constructor(private readonly db: Database) {}

  of(no: string): StoryRecord[] {
    const sql = `SELECT stories.* FROM copies JOIN stories ON stories.no = other WHERE copies.no = ?
                 ORDER BY had_post DESC, id LIMIT ${MOST_COPIES}`;
    return this.db.all<StoryRow>(sql, no).map(toStoryRecord);
  }

  /** The stories since `since` that share part of the sketch, the likest first. */
  candidates(no: string, sketch: number[], since: number): string[] {
    const sql = `SELECT no FROM sketches WHERE hash IN (SELECT value FROM json_each(?)) AND at >= ? AND no != ?
                 GROUP BY no HAVING count(*) >= ${LEAST_SHARED_HASHES}
                 ORDER BY count(*) DESC, max(at) DESC LIMIT ${MOST_COPIES}`;
    return this.db.all<{ no: string }>(sql, JSON.stringify(sketch), since, no).map((row) => row.no);
  }

  replace(no: string, sketch: number[], at: number, copies: string[]): void {
    const { db } = this;
    db.run('DELETE FROM sketches WHERE no = ?', no);
    db.run('INSERT INTO sketches SELECT value, ?, ? FROM json_each(?)', no, at, JSON.stringify(sketch));
    db.run('DELETE FROM copies WHERE other = @no AND no IN (SELECT other FROM copies WHERE no = @no)', {
      no,
    });
    db.run('DELETE FROM copies WHERE no = ?', no);
    for (const other of copies)
      db.run('INSERT INTO copies VALUES (@no, @other), (@other, @no)', { no, other });
  }

  /** Deletes a few at a time, and returns how many. */
  forgetSketches(before: number): number {
    const sql =
      'DELETE FROM sketches WHERE (hash, no) IN (SELECT hash, no FROM sketches WHERE at < ? LIMIT 500)';
    return this.db.run(sql, before).changes;
  }
}
