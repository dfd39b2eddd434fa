import { clock } from '../model/clock.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Database } from './database.ts';
import { conditionFor, FOUND, IS_OPEN, type ListFilter, type NameKind } from './story-conditions.ts';
import { type StoryRow, toStoryRecord } from './story-row.ts';
import { findByNumber, type Placed, type Stretch, walkBySearch, walkByTime } from './story-walk.ts';

const MOST_NAMES = 1000;
/** Those who only read are offered the names in this many of the newest stories. */
const STORIES_FOR_NAMES = 5000;

/** What a row shows of a story besides its record. */
export interface Glance {
  opening: string;
  photos: number;
  videos: number;
}

/** Each story that needs attention has its own row there, and so has each story of one event's list. */
export const groupsEvents = ({ view, copiesOf }: ListFilter): boolean => view !== 'attention' && !copiesOf;

/** The stories as the desk lists them, the newest first. */
export class StoryList {
  constructor(private readonly db: Database) {}

  /** One story for each row. The nearest to the stretch's place come first. */
  walk(filter: ListFilter, stretch: Stretch): { record: StoryRecord; place: string }[] {
    const placed = this.#walk(filter, stretch, groupsEvents(filter));
    return placed.flatMap(({ id, place }) => this.#select('id = ?', id).map((record) => ({ record, place })));
  }

  /** Near-copies are not grouped here. */
  newest(filter: ListFilter, limit: number): StoryRecord[] {
    return this.#walk(filter, { limit }, false).flatMap(({ id }) => this.#select('id = ?', id));
  }

  needingAttention(filter: ListFilter, limit: number): StoryRecord[] {
    const placed = walkByTime(this.db, this.#conditionFor(filter), { limit }, 'attention');
    return placed.flatMap(({ id }) => this.#select('id = ?', id));
  }

  /** Undefined too for a story that is not open, where that is asked for. */
  find(no: string, openOnly: boolean): StoryRecord | undefined {
    return this.#select(`no = @no AND ${openOnly ? IS_OPEN : 'TRUE'}`, { no, now: clock.now() })[0];
  }

  /** The story's event, and the first of its other stories with how many there are. */
  eventOf(no: string, openOnly: boolean, limit: number) {
    const own = this.db.get<{ id: number; event: number | null }>(
      'SELECT id, event FROM stories WHERE no = ?',
      no,
    );
    const id = own?.id ?? 0;
    if (!own?.event) return { id, event: id, others: [], count: 0 };
    const condition = `event = @event AND id != @id AND ${openOnly ? IS_OPEN : 'TRUE'}`;
    const values = { ...own, now: clock.now(), limit };
    const count = this.db.count(`SELECT count(*) AS count FROM stories WHERE ${condition}`, values);
    return {
      id,
      event: own.event,
      others: this.#select(`${condition} ORDER BY id LIMIT @limit`, values),
      count,
    };
  }

  glanceAt(no: string): Glance | undefined {
    const sql =
      'SELECT opening, photos, videos FROM stories JOIN glances ON version_id = text_id WHERE no = ?';
    return this.db.get(sql, no);
  }

  /** How many of the texts with ids in this range fit the filter, up to `limit`. */
  countAmong(filter: ListFilter, { first, last }: { first: number; last: number }, limit: number): number {
    const { condition, values } = this.#conditionFor(filter);
    // The index takes a bound only as an integer, and a parameter is a real number.
    const range = 'story_text.rowid BETWEEN CAST(@first AS INTEGER) AND CAST(@last AS INTEGER)';
    const sql = `SELECT count(*) AS count FROM (SELECT 1 FROM ${FOUND} AND ${range} AND ${condition} LIMIT @limit)`;
    return this.db.count(sql, { ...values, first, last, limit });
  }

  countNeedingAttention(): number {
    return this.db.count(
      'SELECT count(*) AS count FROM stories INDEXED BY stories_needing_attention WHERE attention IS NOT NULL',
    );
  }

  anyOnDesk(): boolean {
    return (
      this.db.get("SELECT 1 FROM stories INDEXED BY stories_by_state WHERE state = 'desk'") !== undefined
    );
  }

  /** Those with a version that could be read, newest first. */
  latest(limit: number): StoryRecord[] {
    return this.#select('version > 0 ORDER BY updated_at DESC LIMIT ?', limit);
  }

  /** Every spelling that has been seen. */
  names(kind: NameKind): string[] {
    const sql = 'SELECT name FROM story_names WHERE kind = ? ORDER BY name DESC LIMIT ?';
    return this.db.all<{ name: string }>(sql, kind, MOST_NAMES).map(({ name }) => name);
  }

  namesOfOpenStories(kind: NameKind): string[] {
    const sql = `SELECT DISTINCT ${kind} AS name FROM stories
                 WHERE id > (SELECT max(id) FROM stories) - ${STORIES_FOR_NAMES} AND name IS NOT NULL AND ${IS_OPEN}
                 LIMIT ${MOST_NAMES}`;
    return this.db.all<{ name: string }>(sql, { now: clock.now() }).map(({ name }) => name);
  }

  anyReachedEditors(): boolean {
    const sql = "SELECT EXISTS (SELECT 1 FROM stories WHERE had_post OR import_mode = 'desk') AS count";
    return this.db.count(sql) > 0;
  }

  #walk(filter: ListFilter, stretch: Stretch, asEvents: boolean): Placed[] {
    const condition = this.#conditionFor(filter);
    const kind = asEvents ? 'events' : filter.view === 'attention' ? 'attention' : 'stories';
    if (!filter.search.trim()) return walkByTime(this.db, condition, stretch, kind);
    const found = walkBySearch(this.db, condition, stretch, asEvents);
    return found.length > 0 || stretch.after || stretch.before ? found : findByNumber(this.db, condition);
  }

  #conditionFor(filter: ListFilter) {
    return conditionFor(filter, (kind) => this.names(kind));
  }

  #select(condition: string, parameters: unknown): StoryRecord[] {
    return this.db.all<StoryRow>(`SELECT * FROM stories WHERE ${condition}`, parameters).map(toStoryRecord);
  }
}
