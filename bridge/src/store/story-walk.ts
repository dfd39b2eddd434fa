/** Finds a stretch of the desk's list from a place in it. Nothing is counted off, so nothing shifts when stories come or go. */
import type { Database } from './database.ts';
import { type Condition, FOUND } from './story-conditions.ts';

/** With neither place, it starts at the newest. */
export interface Stretch {
  after?: string;
  before?: string;
  limit: number;
}

/** A row's story. Places sort as text, the newest last. */
export interface Placed {
  id: number;
  place: string;
}

const LAST = Number.MAX_SAFE_INTEGER;
const placeOf = (at: number, id: number) => [at, id].map((part) => String(part).padStart(16, '0')).join('.');

function startOf({ after, before }: Stretch) {
  const [at = LAST, id = LAST] = (before ?? after)?.split('.').map(Number) ?? [];
  return { at, id };
}

const firstOfEvent = (condition: string) => `(
  SELECT member.id FROM stories AS member INDEXED BY stories_by_event
  WHERE member.event = stories.event AND ${condition} ORDER BY member.id LIMIT 1)`;

/**
 * Whether a story's event stands at its place. That is the first story that the filter is about, whatever editors have
 * done with it, or on the desk and under Drafts the one that made the event news again. So no action moves a row past
 * a reader.
 */
function holdsEventsPlace({ view, lasting }: Condition): string {
  const fits = lasting || 'TRUE';
  const first = lasting ? firstOfEvent(lasting) : 'event';
  const reopening = `(SELECT max(member.id) FROM stories AS member INDEXED BY stories_reopening
                      WHERE member.event = stories.event AND reopens_event AND ${fits})`;
  return `${fits} AND id = ${view === 'desk' || view === 'draft' ? `ifnull(${reopening}, ${first})` : first}`;
}

/** The nearest come first. An event is shown by the first of its stories that fits. */
export function walkByTime(
  db: Database,
  filter: Condition,
  stretch: Stretch,
  kind: 'events' | 'stories' | 'attention',
): Placed[] {
  const { at, id } = startOf(stretch);
  const { condition, values } = filter;
  const { from: earliest, until: latest } = values;
  const [beyond, order, range] = stretch.before
    ? ['>', 'ASC', { earliest: Math.max(earliest, at), latest }]
    : ['<', 'DESC', { earliest, latest: Math.min(latest, at) }];

  const own = `CASE WHEN ${condition} THEN id END`;
  const shown =
    kind === 'events'
      ? `CASE WHEN event IS NULL THEN ${own} WHEN ${holdsEventsPlace(filter)} THEN ${firstOfEvent(condition)} END`
      : own;
  // The indexes are named, since for `state = ?` SQLite would choose one that makes it read every row in that state.
  const from =
    kind === 'attention'
      ? 'stories_needing_attention WHERE attention IS NOT NULL AND'
      : 'stories_by_time WHERE';
  const sql = `SELECT ${shown} AS shown, updated_at AS at, id FROM stories INDEXED BY ${from}
               updated_at BETWEEN @earliest AND @latest AND (+updated_at, +id) ${beyond} (@at, @id) AND shown IS NOT NULL
               ORDER BY updated_at ${order}, id ${order} LIMIT @limit`;
  return db
    .all<{ shown: number; at: number; id: number }>(sql, {
      ...values,
      ...range,
      at,
      id,
      limit: stretch.limit,
    })
    .map((row) => ({ id: row.shown, place: placeOf(row.at, row.id) }));
}

/**
 * The nearest come first. An event stands where its newest match does. Only the matches above a place tell whether
 * it has been shown, so each walk begins at the top, reading nothing but the indexes.
 */
export function walkBySearch(
  db: Database,
  { condition, values }: Condition,
  stretch: Stretch,
  asEvents: boolean,
): Placed[] {
  // The index takes a bound only as an integer, and a parameter is a real number.
  const sql = `SELECT id, ${asEvents ? 'ifnull(event, id)' : 'id'} AS event, text_id AS textId FROM ${FOUND}
               AND story_text.rowid < CAST(@below AS INTEGER) AND ${condition} ORDER BY story_text.rowid DESC LIMIT @limit`;
  const start = startOf(stretch).id;
  const shown = new Set<number>();
  const found: Placed[] = [];
  const nearest = () => (stretch.before ? found.reverse() : found).slice(0, stretch.limit);

  for (let [below, limit] = [LAST, stretch.limit * 2]; ; limit *= 4) {
    const matches = db.all<{ id: number; event: number; textId: number }>(sql, { ...values, below, limit });
    for (const { id, event, textId } of matches) {
      if (stretch.before ? textId <= start : found.length === stretch.limit) return nearest();
      if (!shown.has(event) && (stretch.before || textId < start))
        found.push({ id, place: placeOf(0, textId) });
      shown.add(event);
      below = textId;
    }
    if (matches.length < limit) return nearest();
  }
}

/** A story of which no version could be read has only its number. */
export function findByNumber(db: Database, { condition, values }: Condition): Placed[] {
  return db
    .all<{ id: number }>(`SELECT id FROM stories WHERE no = trim(@search) AND ${condition}`, values)
    .map(({ id }) => ({ id, place: placeOf(0, 0) }));
}
