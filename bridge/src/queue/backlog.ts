import type { Delivery } from '../model/delivery.ts';
import { sourceOf } from '../model/source.ts';
import type { Store } from '../store/store.ts';

/** What a quick look at a delivery shows. */
export interface Glimpse {
  /** The story that it is about; null when it is about none. */
  no: string | null;
  /** A flash, a correction or a cancellation. */
  urgent: boolean;
}

/** Returns null when only a whole reading can tell. */
export type Skimmer = (delivery: Delivery) => Glimpse | null;

interface Pile {
  /** Every unread delivery of one source, oldest first, with its story once that is known. */
  unread: Map<number, string | null>;
  unskimmed: Set<number>;
  /** Skimmed to no avail, so each may be about any story. */
  opaque: Set<number>;
  byStory: Map<string, number[]>;
}

const first = <Value>(values: Iterable<Value>): Value | undefined => values[Symbol.iterator]().next().value;

/**
 * The order in which unread deliveries are read: urgent stories first, and then each source in turn.
 * The deliveries about one story always keep their order of arrival. It can be rebuilt from the store at any time.
 */
export class Backlog {
  readonly #piles = new Map<string, Pile>();
  /** Stories whose deliveries go first, with their source. */
  readonly #hurried = new Map<string, string>();
  #highestId = 0;

  constructor(
    private readonly store: Store,
    private readonly skim: Skimmer,
  ) {}

  get size(): number {
    return [...this.#piles.values()].reduce((sum, { unread }) => sum + unread.size, 0);
  }

  /** Takes in what has been stored since the last time. */
  refresh(): void {
    const { db, deliveries } = this.store;
    db.snapshot(() => {
      this.#addNewer();
      if (this.size === deliveries.countUnread()) return;
      // A replay has made an old delivery unread again, or a reading was rolled back.
      this.#piles.clear();
      this.#highestId = 0;
      this.#addNewer();
    });
  }

  /** `deadline` is by `performance.now()`. */
  skimUntil(deadline: number): void {
    for (const [source, pile] of this.#piles) {
      for (const id of pile.unskimmed) {
        if (performance.now() >= deadline) return;
        pile.unskimmed.delete(id);
        pile.opaque.add(id);
        const delivery = this.store.deliveries.find(id);
        const glimpse = delivery && this.skim(delivery);
        if (glimpse) pile.opaque.delete(id);
        if (!glimpse?.no) continue;
        pile.unread.set(id, glimpse.no);
        pile.byStory.set(glimpse.no, (pile.byStory.get(glimpse.no) ?? []).concat(id));
        if (glimpse.urgent) this.hurry(source, glimpse.no);
      }
    }
  }

  hurry(source: string, no: string): void {
    this.#hurried.set(no, source);
  }

  /** False only when it is certain that no unread delivery is about the story. */
  mayConcern(source: string, no: string): boolean {
    const pile = this.#piles.get(source);
    return pile !== undefined && (pile.unskimmed.size + pile.opaque.size > 0 || pile.byStory.has(no));
  }

  /** The id of the next delivery about a story that goes first. It leaves the backlog. */
  takeHurried(): number | undefined {
    for (const [no, source] of this.#hurried) {
      const id = this.#piles.get(source)?.byStory.get(no)?.[0];
      if (id !== undefined) return this.#remove(source, id);
      this.#hurried.delete(no);
    }
    return undefined;
  }

  /** The id of the oldest delivery of the source whose turn it is. It leaves the backlog. */
  takeInTurn(): number | undefined {
    const [source, pile] = first(this.#piles) ?? [];
    const id = pile && first(pile.unread.keys());
    return source === undefined || id === undefined ? undefined : this.#remove(source, id);
  }

  #addNewer(): void {
    for (const { id, source: channel } of this.store.deliveries.unreadAfter(this.#highestId)) {
      const source = sourceOf(channel);
      const pile = this.#piles.get(source) ?? emptyPile();
      pile.unread.set(id, null);
      pile.unskimmed.add(id);
      this.#piles.set(source, pile);
      this.#highestId = id;
    }
  }

  #remove(source: string, id: number): number {
    const pile = this.#piles.get(source) ?? emptyPile();
    const no = pile.unread.get(id) ?? '';
    for (const ids of [pile.unread, pile.unskimmed, pile.opaque]) ids.delete(id);
    const later = pile.byStory.get(no)?.filter((other) => other !== id) ?? [];
    if (later.length > 0) pile.byStory.set(no, later);
    else pile.byStory.delete(no);
    // Putting it back at the end gives the other sources their turn first.
    this.#piles.delete(source);
    if (pile.unread.size > 0) this.#piles.set(source, pile);
    return id;
  }
}

function emptyPile(): Pile {
  return { unread: new Map(), unskimmed: new Set(), opaque: new Set(), byStory: new Map() };
}
