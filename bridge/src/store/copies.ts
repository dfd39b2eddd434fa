import type { StoryRecord } from '../model/story-record.ts';
import type { Wording } from '../model/wording.ts';
import type { Database } from './database.ts';
import { type StoryRow, toStoryRecord } from './story-row.ts';

const MOST_COPIES = 10;
/** These two bound the work for one story, however many are like it. */
const NEWEST_OF_A_KEY = 8;
const MOST_CANDIDATES = 12;

/** How far a story has got towards the site, the furthest first. It is the expression of `stories_by_claim`. */
const CLAIM = `CASE
  WHEN post_status IN ('publish', 'future') THEN 0
  WHEN cancelled THEN 1
  WHEN post_status NOT IN ('trash', 'deleted') OR (NOT had_post AND ifnull(creation, pick) IS NOT NULL) THEN 2
  WHEN had_post THEN 3
  ELSE 4
END`;

/** A new version is `queued` until the rules have put it on the desk. */
const IS_WAITING = "(state = 'desk' OR (state = 'queued' AND import_mode = 'auto'))";

/** A recent story, as it is compared with a new one. */
export interface Compared {
  id: number;
  source: string;
  /** Its own id while it has no copy. */
  event: number;
  eventBeganAt: number;
  /** When the version that has this wording came. */
  at: number;
  wording: Wording;
}

/** Near-copies form an event, which has the id of its first story. The wording of recent texts is kept to find them. */
export class Copies {
  constructor(private readonly db: Database) {}

  /** The other stories of its event. Those on the site come first, then the cancelled, then those that were taken. */
  of(no: string): StoryRecord[] {
    const sql = `SELECT * FROM stories INDEXED BY stories_by_claim
                 WHERE event = (SELECT event FROM stories WHERE no = @no) AND no != @no
                 ORDER BY ${CLAIM}, id LIMIT ${MOST_COPIES}`;
    return this.db.all<StoryRow>(sql, { no }).map(toStoryRecord);
  }

  idOf(no: string): number {
    return this.db.count('SELECT id AS count FROM stories WHERE no = ?', no);
  }

  compared(id: number): Compared | undefined {
    const row = this.db.get<Omit<Compared, 'wording'> & { facts: string; runs: Uint8Array }>(
      `SELECT own.id, own.source, first.id AS event, first.first_seen_at AS eventBeganAt, at, facts, runs
       FROM wordings JOIN stories AS own ON own.id = story JOIN stories AS first ON first.id = ifnull(own.event, own.id)
       WHERE story = ?`,
      id,
    );
    if (!row) return undefined;
    const { facts, runs, ...story } = row;
    const wording = { ...(JSON.parse(facts) as Wording), runs: new Uint32Array(new Uint8Array(runs).buffer) };
    return { ...story, wording };
  }

  /** The stories since `since` that share part of the sketch, the likest first. A key that few have says the most. */
  candidates(id: number, sketch: number[], since: number): Compared[] {
    const sql = `SELECT story FROM sketches WHERE hash = ? AND at >= ? AND story != ?
                 ORDER BY at DESC, story DESC LIMIT ${NEWEST_OF_A_KEY}`;
    const weights = new Map<number, number>();
    for (const key of sketch) {
      const found = this.db.all<{ story: number }>(sql, key, since, id);
      for (const { story } of found) weights.set(story, (weights.get(story) ?? 0) + found.length ** -2);
    }
    const likest = [...weights].sort(([, one], [, other]) => other - one).slice(0, MOST_CANDIDATES);
    return likest.flatMap(([story]) => this.compared(story) ?? []);
  }

  remember(id: number, { runs, ...facts }: Wording, sketch: number[], at: number): void {
    this.forget(id);
    if (sketch.length === 0) return;
    const bytes = Buffer.from(runs.buffer, runs.byteOffset, runs.byteLength);
    this.db.run('INSERT INTO wordings VALUES (?, ?, ?, ?)', id, at, JSON.stringify(facts), bytes);
    this.db.run('INSERT INTO sketches SELECT value, ?, ? FROM json_each(?)', at, id, JSON.stringify(sketch));
  }

  forget(id: number): void {
    this.db.run('DELETE FROM wordings WHERE story = ?', id);
  }

  /** Makes one event of these. The first keeps its id, and so its place in the list. */
  unite(events: number[]): void {
    const first = Math.min(...events);
    this.db.run('UPDATE stories SET event = id WHERE id = ? AND event IS NULL', first);
    for (const event of events.filter((other) => other !== first))
      this.db.run('UPDATE stories SET event = @first WHERE event = @event OR id = @event', { first, event });
  }

  /** For a story that has just come. If it waits or is a draft, and no other of its event waits, the event is news again. */
  reopenEvent(id: number): void {
    const own = `SELECT event AS count FROM stories WHERE id = ? AND (${IS_WAITING} OR state IN ('draft', 'pending'))`;
    const event = this.db.count(own, id);
    const another = `SELECT 1 FROM stories INDEXED BY stories_by_event
                     WHERE event = ? AND id != ? AND ${IS_WAITING} ORDER BY id DESC LIMIT 1`;
    if (!event || this.db.get(another, event, id)) return;
    this.db.run('UPDATE stories SET reopens_event = 0 WHERE event = ? AND reopens_event', event);
    this.db.run('UPDATE stories SET reopens_event = 1 WHERE id = ?', id);
  }

  /** The rest of its event stays together, under the first of them. */
  leave(id: number): void {
    const event = this.db.count('SELECT event AS count FROM stories WHERE id = ?', id);
    if (!event) return;
    this.db.run('UPDATE stories SET event = NULL, reopens_event = 0 WHERE id = ?', id);
    const sql = 'SELECT id FROM stories WHERE event = ? ORDER BY id LIMIT 2';
    const [first, second] = this.db.all<{ id: number }>(sql, event);
    const next = second && first ? first.id : null;
    if (next !== event) this.db.run('UPDATE stories SET event = ? WHERE event = ?', next, event);
  }

  /** Deletes a few at a time, and returns how many. */
  forgetWordings(before: number): number {
    const sql = 'DELETE FROM wordings WHERE story IN (SELECT story FROM wordings WHERE at < ? LIMIT 25)';
    return this.db.run(sql, before).changes;
  }
}
