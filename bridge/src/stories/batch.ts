import type { StoryResult, StoryWrite } from '../protocol/link.ts';

/** This is under nginx's default limit of 1 MB for a request. A story that is larger goes alone. */
const BATCH_BYTES = 900_000;
const MOST_STORIES = 50;

/** The plugin starts no story after this long, so a slow host makes progress and a PHP worker is soon free. */
export const BUDGET_MS = 1000;

/** Sizes batches to what the site gets through in one call. */
export class BatchSizer {
  stories = MOST_STORIES;

  learnFrom(results: StoryResult[]): void {
    const tried = results.filter(({ outcome }) => outcome !== 'deferred').length;
    this.stories = Math.min(tried < results.length ? tried + 1 : this.stories * 2, MOST_STORIES);
  }
}

/** Takes candidates until the next would not fit. The first is taken whatever its size. */
export function fillBatch<Item extends { write: StoryWrite }>(candidates: Iterable<Item>): Item[] {
  const batch: Item[] = [];
  let bytes = 0;
  for (const item of candidates) {
    bytes += Buffer.byteLength(JSON.stringify(item.write));
    if (bytes > BATCH_BYTES && batch.length > 0) break;
    batch.push(item);
  }
  return batch;
}
