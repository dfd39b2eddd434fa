/** The one rule for the order of every wire's copies. docs/sources.md describes it. */
import type { Copy, OrderDoubt } from '../../model/story-order.ts';
import type { Embargo } from '../../model/story.ts';

/**
 * Where a copy stands to the version in force. The first two are proven by the sender's numbers or times.
 * - `disputed`: it is earlier by the sender's clock, but the version in force was dated after its own arrival.
 * - `arrived_later`, `arrived_earlier`: there is only the arrival to go by, and a cache can upset that.
 */
export type Order = 'later' | 'earlier' | 'disputed' | 'arrived_later' | 'arrived_earlier';

const FAST_CLOCK_MS = 5 * 60_000;

export const isEarlier = (order: Order): boolean => order === 'earlier' || order === 'arrived_earlier';

export interface Ruling {
  order: Order;
  /** `same` when the copy says nothing new. Otherwise, what is taken from it. */
  takes: 'same' | 'all' | 'words' | 'embargo' | 'nothing';
  doubt: OrderDoubt | null;
}

/** `past` has every version of the story, oldest first, and ends with the one in force. */
export function rule(copy: Copy, past: Copy[], now: number): Ruling {
  const held = past.at(-1);
  if (!held) return { order: 'later', takes: 'all', doubt: null };
  const order = orderAmong(copy, past);
  const ruling = (takes: Ruling['takes'], doubt: OrderDoubt | null = null) => ({ order, takes, doubt });
  const restricts = compareEmbargoes(copy.embargo, held.embargo, now);
  const isRenumbered = order === 'later' && Boolean(difference(copy.number, held.number));

  if (copy.digest === held.digest && restricts === 0 && !isRenumbered) return ruling('same');
  if (order === 'later') return ruling('all');
  if (order === 'earlier')
    return ruling('nothing', copy.listedAs && copy.arrival >= held.arrival ? 'stale' : null);

  // The order is in doubt. New words count as the newest, earlier words never return, and the stricter embargo wins.
  const sameWords = past.filter(({ digest }) => digest === copy.digest);
  const isRepeat = sameWords.some(({ embargo }) => compareEmbargoes(copy.embargo, embargo, now) === 0);
  if (order === 'arrived_earlier')
    return restricts > 0 && !isRepeat ? ruling('embargo', 'uncertain') : ruling('nothing');
  const ifDisputed = order === 'disputed' ? 'uncertain' : null;
  if (isRepeat) return restricts > 0 ? ruling('embargo', 'uncertain') : ruling('nothing', 'stale');
  if (sameWords.length === 0)
    return restricts < 0 ? ruling('words', ifDisputed ?? 'unapplied') : ruling('all', ifDisputed);
  if (restricts <= 0) return ruling('nothing', 'unapplied');
  return copy.digest === held.digest ? ruling('all', ifDisputed) : ruling('embargo', 'unapplied');
}

/** Where a copy stands to the last of `past`. */
export function orderAmong(copy: Copy, past: Copy[]): Order {
  const held = past.at(-1);
  const order = held ? compare(copy, held) : 'later';
  // A person may have preferred a version with a lower number or time. What they set aside is no news when it returns.
  const wasSetAside = (other: Copy) =>
    other !== held && other.digest === copy.digest && compare(copy, other) !== 'later';
  return order === 'later' && past.some(wasSetAside) ? 'arrived_later' : order;
}

/** By version number, then by update time, then by arrival. */
function compare(copy: Copy, held: Copy): Order {
  const byNumber = difference(copy.number, held.number);
  if (byNumber) return byNumber > 0 ? 'later' : 'earlier';
  // Many feeds move the publication time at each change. It is corrected backwards too, so it proves only "later".
  const byTime =
    difference(copy.updatedAt, held.updatedAt) ??
    Math.max(difference(copy.publishedAt, held.publishedAt) ?? 0, 0);
  if (byTime > 0) return 'later';
  if ((difference(copy.updatedAt, held.credibleAt) ?? 0) < 0) return 'earlier';
  // Where this copy is dated ahead too, the sender's clock is fast throughout, and its own order holds.
  if (byTime < 0 && (difference(copy.updatedAt, copy.credibleAt) ?? 0) > FAST_CLOCK_MS) return 'earlier';
  if (copy.arrival < held.arrival) return 'arrived_earlier';
  return byTime < 0 ? 'disputed' : 'arrived_later';
}

function difference(one: number | null, other: number | null): number | null {
  return one === null || other === null ? null : one - other;
}

/** Positive when the first keeps a story off the site for longer. One that has ended counts as none. */
export function compareEmbargoes(one: Embargo, other: Embargo, now: number): number {
  const rank = ({ kind }: Embargo) => ({ none: 0, until: 0, unreadable: 1, withheld: 2 })[kind];
  const end = (embargo: Embargo) => (embargo.kind === 'until' ? Math.max(Date.parse(embargo.at), now) : now);
  return rank(one) - rank(other) || end(one) - end(other);
}
