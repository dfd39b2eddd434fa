/** Finding a photo in any story, and taking it into the media library without that story. */
import { cleanedVersion } from '../desk/cleaned.ts';
import { takePhoto } from '../media/accept.ts';
import { isWithdrawn } from '../media/choice.ts';
import { PRIORITY, retryAsset } from '../media/queue.ts';
import { withAssets } from '../media/story-media.ts';
import { searchKey } from '../model/casing.ts';
import { mayBeQuoted } from '../model/secrecy.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Asset } from '../model/story.ts';
import type { PhotoObstacle } from '../protocol/admin.ts';
import type { Store } from '../store/store.ts';
import { isUsablePhoto } from './excerpt.ts';
import { banOn } from './story-wording.ts';

/** A page ends with the story that fills it, so that no story's photos are split. */
const PAGE_PHOTOS = 24;

export interface Found {
  record: StoryRecord;
  photo: Asset;
}

/** Those of the newest version, each once. */
export function photosOf(store: Store, record: StoryRecord): Asset[] {
  const newest = cleanedVersion(store, record);
  const media = newest ? withAssets(store, newest.story).media : [];
  return media.filter(
    ({ id, kind }, index) =>
      kind === 'photo' && media.findIndex((other) => other.id === id) === index && !isWithdrawn(store, id),
  );
}

/** Where some of a story's photos have the words themselves, its others are left out. */
export function findPhotos(store: Store, search: string, after: number | null) {
  const stories = store.photoSearch.stories(search, after, PAGE_PHOTOS + 1);
  const found: Found[] = [];
  for (const [index, { no, place }] of stories.entries()) {
    const record = store.stories.findOrAdd(no);
    const photos = photosOf(store, record);
    const described = photos.filter((photo) => isDescribedBy(photo, search));
    found.push(...(described.length > 0 ? described : photos).map((photo) => ({ record, photo })));
    const isFull = found.length >= PAGE_PHOTOS || index + 1 === PAGE_PHOTOS;
    if (isFull && index + 1 < stories.length) return { found, next: place };
  }
  return { found, next: null };
}

/** Each searched word begins a word of the photo's own, and none that has a minus does. */
export function isDescribedBy({ title, caption, credit }: Asset, search: string): boolean {
  const own = searchKey(`${title} ${caption} ${credit}`).match(/[\p{L}\p{N}]+/gu) ?? [];
  const terms = searchKey(search).matchAll(/((?<!\S)-)?([\p{L}\p{N}]+)(?:['’]\p{L}+)?/gu);
  return [...terms].every(([, minus, word = '']) => own.some((one) => one.startsWith(word)) === !minus);
}

export function obstacleTo(store: Store, { record, photo }: Found): PhotoObstacle | null {
  const ban = banOn(store, record);
  if (ban) return ban;
  if (!mayBeQuoted(record)) return 'unsettled';
  return isUsablePhoto(store, photo) ? null : 'embargoed';
}

/** Decides by the story as it stands now. A newer version than the one shown may have brought a usage note. */
export function takeAlone(
  store: Store,
  record: StoryRecord,
  { id, version }: { id: string; version: number },
  actor: string,
): PhotoObstacle | null {
  if (record.cancelled) return 'cancelled';
  if (isWithdrawn(store, id)) return 'withdrawn';
  const photo = photosOf(store, record).find((one) => one.id === id);
  if (!photo) return 'changed';
  const obstacle = obstacleTo(store, { record, photo }) ?? (version === record.version ? null : 'changed');
  if (obstacle) return obstacle;
  if (takePhoto(store, record.no, photo)) store.history.add(record.no, 'photo_taken', { version }, actor);
  retryAsset(store, id, PRIORITY.lead);
  return null;
}
