/** The part of the list that the screen holds. It is never longer than `MOST_ROWS`. */
import type { ListedStory } from '../../../../bridge/src/protocol/admin.ts';

export const MOST_ROWS = 150;

type Row = ListedStory & { place: string };

/** An answer of `stories/list`. */
export interface Stretch {
  rows: Row[];
  hasMore: boolean;
  pinned: ListedStory[];
  others: ListedStory[];
}

export interface ListWindow {
  pinned: ListedStory[];
  /** Each keeps the place at which it was loaded, though a correction moves it to the top of the bridge's list. */
  rows: Row[];
  /** The places from which the list goes on, upwards and downwards. */
  first: string;
  last: string;
  hasOlder: boolean;
  /** Rows above these were let go. */
  hasNewer: boolean;
  /** The highest place that has been held, and how many rows have come that were not. */
  newest: string;
  arrivals: number;
}

const isAmong = (rows: ListedStory[], { no, event }: ListedStory) =>
  rows.some((row) => row.event === event || row.no === no);

/** An event that comes back on top under another story is news, though the row that was dealt with is still held. */
function isHeld({ pinned, rows, newest }: ListWindow, row: Row): boolean {
  const all = [...pinned, ...rows];
  return row.place > newest ? all.some(({ no }) => no === row.no) : isAmong(all, row);
}

export const rowsOf = ({ pinned, rows, hasNewer }: ListWindow): ListedStory[] =>
  hasNewer ? rows : [...pinned, ...rows];

export function atTop({ rows, hasMore, pinned }: Stretch): ListWindow {
  const first = rows[0]?.place ?? '';
  return {
    pinned: pinned.filter((row, at) => !isAmong(pinned.slice(0, at), row)),
    rows: rows.filter((row) => !isAmong(pinned, row)),
    ...{ first, last: rows.at(-1)?.place ?? '', newest: first },
    ...{ hasOlder: hasMore, hasNewer: false, arrivals: 0 },
  };
}

/** No row moves. One that was asked about and is not in the answer may no longer be shown to this person. */
export function refreshed(held: ListWindow, top: Stretch, asked: string[]): ListWindow {
  const fresh = new Map([...top.rows, ...top.others].map((row) => [row.no, row]));
  const renew = <Held extends ListedStory>(rows: Held[], kept: (row: Held) => object) =>
    rows.flatMap((row) => {
      const now = fresh.get(row.no);
      return now ? { ...row, ...now, ...kept(row) } : asked.includes(row.no) ? [] : row;
    });
  const renewed = {
    ...held,
    pinned: renew(held.pinned, () => ({})),
    rows: renew(held.rows, ({ place }) => ({ place })),
  };
  const isNew = ({ place }: Row) =>
    place > held.newest || (!held.hasNewer && (place > held.last || !held.hasOlder));
  return { ...renewed, arrivals: top.rows.filter((row) => isNew(row) && !isHeld(renewed, row)).length };
}

export function withOlder(held: ListWindow, older: Stretch): ListWindow {
  const all = [...held.rows, ...older.rows.filter((row) => !isHeld(held, row))];
  const rows = all.slice(-MOST_ROWS);
  const top = rows.length < all.length && { first: rows[0]?.place ?? '', hasNewer: true };
  return { ...held, ...top, rows, last: older.rows.at(-1)?.place ?? held.last, hasOlder: older.hasMore };
}

export function withNewer(held: ListWindow, newer: Stretch): ListWindow {
  const added = newer.rows.filter((row) => !isHeld(held, row));
  const all = [...added, ...held.rows];
  const rows = all.slice(0, MOST_ROWS);
  const bottom = rows.length < all.length && { last: rows.at(-1)?.place ?? '', hasOlder: true };
  const first = newer.rows[0]?.place ?? held.first;
  const arrived = added.filter(({ place }) => place > held.newest).length;
  return {
    ...{ ...held, ...bottom, rows, first, hasNewer: newer.hasMore },
    newest: first > held.newest ? first : held.newest,
    arrivals: Math.max(0, held.arrivals - arrived),
  };
}
