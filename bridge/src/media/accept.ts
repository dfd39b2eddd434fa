/** Stores what the agency says about an asset. The result is the same in any order, and with any repeats. */
import { isDeepStrictEqual } from 'node:util';
import type { AssetRecord } from '../model/asset-record.ts';
import { clock } from '../model/clock.ts';
import type { Asset, Story } from '../model/story.ts';
import type { Listing } from '../store/listings.ts';
import type { Store } from '../store/store.ts';
import { isWanted, PRIORITY, queueKeeping, retryAsset } from './queue.ts';
import { isKnownByBytes } from './story-files.ts';

export function acceptAsset(store: Store, asset: Asset, { archiveOnly }: { archiveOnly: boolean }): void {
  const known = store.assets.findOrAdd(asset.id);
  if (archiveOnly && known.onSite === null) return;
  const staysOnDesk = belongsOnDesk(store, known);
  const changed = keepNewest(store, asset, { cameAlone: true });
  const isNewEvent = asset.version > known.aloneVersion;
  if (isNewEvent) store.assets.update(asset.id, { aloneVersion: asset.version });
  if (staysOnDesk) {
    if (isNewEvent) store.assets.update(asset.id, { onDeskSince: clock.now() });
    queueKeeping(store, asset, { withPreviews: true });
  } else if (!known.withdrawn && (changed || isNewEvent || known.failure)) {
    retryAsset(store, asset.id);
  }
}

/** An update of a photo whose story is on the desk stays there too, whatever the settings say of new ones. */
function belongsOnDesk(store: Store, record: AssetRecord): boolean {
  if (record.onSite !== null || isWanted(store, record)) return false;
  const isKept =
    store.keptFiles.versionOf(record.id) !== undefined || store.jobs.find('keep-file', record.id);
  return (
    Boolean(isKept) || record.onDeskSince !== null || store.settings.readOne('newStoryStatus') === 'desk'
  );
}

export function acceptWithdrawal(store: Store, id: string): void {
  store.assets.update(id, { withdrawn: true, revisitAt: null });
  store.jobs.remove('asset-file', id);
  store.jobs.remove('fetch-asset', id);
  retryAsset(store, id, PRIORITY.withdrawal);
}

/** Takes in the assets of the version that is about to be written, once for each version. `story` is from `withAssets`. */
export function acceptStoryMedia(store: Store, story: Story): void {
  const current = store.listings.ofStory(story.no).filter(({ isCurrent }) => isCurrent);
  // Under a limit, the same version takes another photo when one is withdrawn.
  const ids = new Set(story.media.map(({ id }) => id));
  const isSame = ({ assetId, storyVersion }: Listing) => storyVersion === story.version && ids.has(assetId);
  if (current.length === ids.size && current.every(isSame)) return;

  store.listings.makeCurrent(story);
  const lead = leadPhoto(store, story);
  for (const asset of story.media) {
    const { withdrawn, failure } = store.assets.findOrAdd(asset.id);
    const changed = keepNewest(store, asset, { cameAlone: false });
    // One that is new to this story is checked too: the site may have deleted it with another story.
    const isNew = !current.some(({ assetId }) => assetId === asset.id);
    if (withdrawn || !(changed || isNew || failure)) continue;
    retryAsset(store, asset.id, asset === lead ? PRIORITY.lead : PRIORITY.other);
  }
  // Queuing a failed asset that this version dropped clears its failure, as nothing wants it any more.
  for (const { assetId } of current) {
    if (store.assets.find(assetId)?.failure) retryAsset(store, assetId);
  }
  store.listings.refreshFailure(story.no);
}

/** What a story's post does not take must not be uploaded by an event of its own either. */
export function noteLeftOut(store: Store, leftOut: Asset[]): void {
  for (const { id } of leftOut.filter((asset) => !isKnownByBytes(asset))) {
    const { aloneVersion, onDeskSince, onSite } = store.assets.findOrAdd(id);
    if (aloneVersion === 0 && onDeskSince === null && onSite === null)
      store.assets.update(id, { onDeskSince: 0 });
  }
}

/** A photo that was taken out of a story follows that story's newest version, though no write may ever list it. */
export function followTakenPhotos(store: Store, story: Story): void {
  if (!store.carriers.hasTakenPhotos(story.no)) return;
  for (const photo of store.storyFiles.assetsOf(story)) {
    if (store.carriers.wantsPhoto(photo.id) && keepNewest(store, photo, { cameAlone: false }))
      retryAsset(store, photo.id, PRIORITY.lead);
  }
}

/** Makes a story's photo wanted on the site, alone or for another post. Returns false when it had been taken before. */
export function takePhoto(store: Store, no: string, photo: Asset): boolean {
  if (!store.carriers.takePhoto(photo.id, no)) return false;
  // The listing lets the story's cancellation delete the photo, unless a post has come to use it.
  store.listings.addUnwritten(no, photo.id);
  if (store.assets.findOrAdd(photo.id).onSite === null) keepNewest(store, photo, { cameAlone: false });
  return true;
}

/** A cancelled story's versions are never written, yet their assets may have reached the site on their own. */
export function noteMediaIfCancelled(store: Store, no: string): void {
  if (!store.stories.find(no)?.cancelled) return;
  for (const { id } of store.versions.of(no).flatMap(({ story }) => store.storyFiles.assetsOf(story))) {
    const isNew = store.listings.addUnwritten(no, id);
    const record = store.assets.find(id);
    if (record?.failure || (isNew && record?.asset)) retryAsset(store, id);
  }
}

/** The story may never get a post, and its photos must stay private if they also come on their own. */
export function noteEmbargoedMedia(store: Store, { no, embargo, media }: Story): void {
  for (const { id } of embargo.kind === 'none' ? [] : media.filter((asset) => !isKnownByBytes(asset))) {
    if (store.listings.addUnwritten(no, id) && store.assets.find(id)?.asset) retryAsset(store, id);
  }
}

export function leadPhoto(store: Store, { media }: Story): Asset | undefined {
  return media.find(({ id, kind }) => kind === 'photo' && !store.assets.find(id)?.withdrawn);
}

export function isSameApartFromAddress(one: Asset, other: Asset): boolean {
  return isDeepStrictEqual({ ...one, url: '' }, { ...other, url: '' });
}

/**
 * Returns whether the site has something to learn. At one version, the asset's own event outranks a story's copy. The
 * latest address always counts, as signed ones expire.
 */
function keepNewest(store: Store, copy: Asset, { cameAlone }: { cameAlone: boolean }): boolean {
  const { asset: known, aloneVersion, onSite } = store.assets.findOrAdd(copy.id);
  const isOlder = known && copy.version < known.version;
  const details = known && (isOlder || copy.version <= aloneVersion) ? known : copy;
  // A story's words reach the site with that story. The record's are for the upload, and for a photo that came alone.
  const takesWords = cameAlone ? copy.version > aloneVersion : aloneVersion === 0 && onSite === null;
  const { title, caption, credit } = known && !takesWords ? known : copy;
  // For a file that is known by its bytes, `story-files.ts` has chosen the address.
  const { url } = known && (isOlder || isKnownByBytes(copy)) ? known : copy;
  const asset = { ...details, title, caption, credit, url };
  store.assets.update(copy.id, { asset });
  return !known || !isSameApartFromAddress(known, asset);
}
