/** A wire's withholding or embargo of a picture by itself. The site keeps a copy, so that a restore does not end it. */
import type { Copy } from '../model/story-order.ts';
import type { Embargo } from '../model/story.ts';
import type { OwnStatus } from '../protocol/link/assets.ts';
import type { Store } from '../store/store.ts';
import { retryAsset } from './queue.ts';

export function statusesUnder(store: Store, ids: string[]): OwnStatus[] {
  return ids.flatMap((id) => {
    const copy = store.pictureStatuses.find(id);
    return copy ? { id, arrivedAt: copy.arrivedAt, embargo: copy.embargo, copy: JSON.stringify(copy) } : [];
  });
}

/** Gives the embargo to every asset that the picture with this id has become. */
export function applyStatus(store: Store, id: string, embargo: Embargo): void {
  for (const assetId of new Set([id, ...store.storyFiles.withId(id).map((file) => file.assetId)])) {
    const asset = store.assets.find(assetId)?.asset;
    if (!asset) continue;
    store.assets.update(assetId, { asset: { ...asset, embargo } });
    retryAsset(store, assetId);
  }
}

export function learnStatuses(store: Store, statuses: OwnStatus[] = []): void {
  for (const { id, arrivedAt, embargo, copy } of statuses) {
    const known = store.pictureStatuses.find(id);
    if (known && known.arrivedAt >= arrivedAt) continue;
    // The ids of deliveries are given again after a restore, and whatever comes from now on is later.
    store.pictureStatuses.save(id, { ...(JSON.parse(copy) as Copy), arrival: 0 });
    // A lifting ends only the status that it followed, and not an embargo that a story has given the picture since.
    if (known || embargo.kind !== 'none') applyStatus(store, id, embargo);
  }
}
