import {
  findPhotos,
  type Found,
  isDescribedBy,
  obstacleTo,
  photosOf,
  takeAlone,
} from '../carried/single-photos.ts';
import { indexNewest } from '../desk/indexing.ts';
import { isWithdrawn, takenMedia } from '../media/choice.ts';
import type { KeptFiles } from '../media/kept-files.ts';
import { isUnderWay, queueKeeping, retryAsset } from '../media/queue.ts';
import { withAssets } from '../media/story-media.ts';
import { instant } from '../model/instant.ts';
import type { Settings } from '../model/settings.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
import type { FoundPhoto, PHOTO_ROUTES, PhotoProgress, StoryMedia } from '../protocol/admin/photos.ts';
import type { Store } from '../store/store.ts';
import { pageOf, previewOf, toDeskAsset } from './replies.ts';
import { type Handlers, person, storyRefusal } from './route.ts';

/** Photos that came alone have no index, so a search reads this many of the newest. */
const SEARCHED_ALONE = 2000;

/** A version's photos and video as the reader shows them. */
export function mediaOf(store: Store, record: StoryRecord, story: Story, settings: Settings): StoryMedia[] {
  const { media } = withAssets(store, story);
  const { taken } = takenMedia(store, record, media, settings);
  const offsets = media.length > 0 ? previewOf(story, settings)?.offsets : undefined;
  return media.flatMap((asset, index) => {
    const file = story.media[index]?.id ?? asset.id;
    const isRepeat = media.findIndex(({ id }) => id === asset.id) < index;
    if (isRepeat || isWithdrawn(store, asset.id)) return [];
    const isInText = offsets?.has(file) ?? false;
    return { ...toDeskAsset(store, asset), file, isTaken: taken.includes(asset), isInText };
  });
}

function toFoundPhoto(store: Store, found: Found): FoundPhoto {
  const { no, version, title, usageNote, updatedAt } = found.record;
  return {
    ...toDeskAsset(store, found.photo),
    story: { no, version, title, usageNote, receivedAt: instant(updatedAt) },
    obstacle: obstacleTo(store, found),
  };
}

function progressOf(store: Store, id: string): PhotoProgress {
  const record = store.assets.find(id);
  if (record?.withdrawn) return { id, stage: 'withdrawn', failure: null };
  if (record?.failure) return { id, stage: 'failed', failure: record.failure };
  return { id, stage: record && isUnderWay(store, record) ? 'on_its_way' : 'absent', failure: null };
}

/** Nothing was fetched for a story that was skipped, nor for a photo that was left out, and kept files expire. */
function fetchPreviews(store: Store, ids: string[], stories: string[]): void {
  const wanted = ids.filter((id) => !store.assets.find(id)?.onSite && !store.jobs.find('keep-file', id));
  if (wanted.length === 0) return;
  const photos = stories.flatMap((no) => {
    const record = store.stories.find(no);
    return record && !record.cancelled ? photosOf(store, record) : [];
  });
  store.transaction(() => {
    for (const photo of photos)
      if (wanted.includes(photo.id)) queueKeeping(store, photo, { withPreviews: true });
  });
}

export const photoRoutes = (store: Store, kept: KeptFiles): Handlers<typeof PHOTO_ROUTES> => ({
  'photos/list'({ page, search }) {
    const waiting = (offset: number, limit: number) =>
      store.assets.onDesk(offset, limit).flatMap(({ asset }) => asset ?? []);
    const found = (offset: number, limit: number) =>
      waiting(0, SEARCHED_ALONE)
        .filter((asset) => isDescribedBy(asset, search))
        .slice(offset, offset + limit);
    const { rows, hasMore } = pageOf(page, search ? found : waiting);
    return { rows: rows.map((asset) => toDeskAsset(store, asset)), hasMore };
  },
  'photos/pick'({ id }) {
    store.transaction(() => {
      if (!store.assets.find(id)?.asset) return;
      store.assets.update(id, { onDeskSince: null });
      retryAsset(store, id);
    });
    return null;
  },
  'photos/search'({ search, after }) {
    indexNewest(store);
    const { found, next } = findPhotos(store, search, after);
    return { photos: found.map((one) => toFoundPhoto(store, one)), next };
  },
  'photos/take'({ no, ...photo }, user) {
    const record = store.stories.find(no);
    if (!record) throw storyRefusal('unknown_story');
    return { obstacle: store.transaction(() => takeAlone(store, record, photo, person(user).name)) };
  },
  'photos/progress': ({ ids }) => ids.map((id) => progressOf(store, id)),
  'photos/previews'({ ids, size, stories }) {
    const previews = ids.map((id) => kept.preview(id, size));
    fetchPreviews(
      store,
      ids.filter((_id, index) => previews[index] === null),
      stories,
    );
    return previews;
  },
});
