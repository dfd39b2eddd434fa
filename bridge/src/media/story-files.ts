/**
 * YHA gives each photo an id and a version. A wire's file, or an image in a body, has only a name that the sender may
 * sign anew or use again. Each story therefore starts with an asset of its own, until `identify` has seen the bytes.
 */
import { effectOf, matchingRules } from '../decide/rules.ts';
import { clock } from '../model/clock.ts';
import type { Delivery } from '../model/delivery.ts';
import { hashOf } from '../model/hash.ts';
import { unsigned } from '../model/signed-address.ts';
import type { Asset, Story } from '../model/story.ts';
import type { Store } from '../store/store.ts';
import type { StoryFile } from '../store/story-files.ts';
import { isWanted, queueKeeping, retryAsset } from './queue.ts';

export const isKnownByBytes = ({ id, source }: Asset): boolean =>
  source !== undefined || id.includes(':inline:');

/** `name` is the sender's id for a wire's file, or else its address. */
export const fileIdOf = (source: string, name: string) => `${source}:${hashOf(unsigned(name))}`;

/** The ids that the sender has given an asset. An address is no id, since it may be used again. */
export function sendersIdsOf(store: Store, { id, source }: Asset): string[] {
  const files = source === undefined ? [] : store.storyFiles.namesOf(id);
  return files.flatMap((file) => (file.id === fileIdOf(file.source, file.address) ? [] : file.id));
}

type Named = Omit<StoryFile, 'assetId'>;

/** A folder's document may have been written long before it was read. */
export const writtenAtOf = ({ context, receivedAt }: Delivery): number =>
  Math.round(context.writtenAt ?? receivedAt);

/** Notes the files of a story's newest version. */
export function noteStoryFiles(
  store: Store,
  story: Story,
  { deliveryId = 0 }: { deliveryId?: number },
): void {
  const { no, source } = story;
  const files = story.media.filter((file) => isKnownByBytes(file) && !file.namedBy);
  const delivery = files.length > 0 ? store.deliveries.find(deliveryId) : undefined;
  const namedAt = delivery ? writtenAtOf(delivery) : clock.now();
  for (const file of files) {
    const { id } = file;
    const address = unsigned(file.url);
    const known = store.storyFiles.find(no, id) ?? earlierFileAt(store, story, address);
    // A withholding may only repeat the last text, so it says nothing new about a file.
    if (known && story.embargo.kind === 'withheld' && known.id === id) continue;
    const highest = store.storyFiles.highestVersion(id);
    const version = Math.max(file.version, highest?.version ?? 0);
    const named = { no, id, source, address, version, namedAt };
    store.storyFiles.save({ ...named, assetId: assetFor(store, named, file, known, highest) });
  }
}

/** A file that the story has had under another id. Where the path names the file, only the query may have changed. */
function earlierFileAt(store: Store, { no, media }: Story, address: string): StoryFile | undefined {
  const pathOf = (url: string) => url.replace(/(?<=\.(?:jpe?g|png|webp|gif|avif|mp4|webm|mov|m4v))\?.*/i, '');
  const earlier = store.storyFiles
    .ofStory(no)
    .filter(({ id }) => !media.some((file) => file.id === id))
    .sort((a, b) => b.namedAt - a.namedAt);
  const isOnlyOne = media.filter(({ url }) => pathOf(url) === pathOf(address)).length === 1;
  return (
    earlier.find((file) => unsigned(file.address) === address) ??
    earlier.find((file) => isOnlyOne && pathOf(file.address) === pathOf(address))
  );
}

function assetFor(store: Store, named: Named, file: Asset, known?: StoryFile, highest?: StoryFile): string {
  const { no, id, address } = named;
  if (store.assets.find(id)?.withdrawn) return id;
  if (highest?.version && file.version !== highest.version) {
    // With a lower version it is a stale copy, and gets the file that replaced it.
    if (file.version > highest.version) replacePicture(store, file, named.namedAt);
    return known?.assetId ?? highest.assetId;
  }
  if (!known) return addAsset(store, named, file);

  const { asset, withdrawn, sha256 } = store.assets.findOrAdd(known.assetId);
  // Another picture may have taken a killed one's name. If the bytes are the killed ones, `identify` will see that.
  if (withdrawn && (sha256 !== null || known.id !== id))
    return addAsset(store, named, file, String(named.namedAt));
  if (unsigned(known.address) === address) {
    // The newest signature is the last to expire.
    if (asset) store.assets.update(known.assetId, { asset: { ...asset, url: file.url } });
    const payload = { no, file };
    store.jobs.add({ kind: 'check-file', key: `${no} ${id}`, lane: 'keep', source: named.source, payload });
  } else if (store.storyFiles.ofAsset(known.assetId, no)) {
    return addAsset(store, named, file, address);
  } else {
    replaceFile(store, known.assetId, file.url);
  }
  return known.assetId;
}

/** `distinction` tells it from the assets that the same story has had under the same id. */
export function addAsset(store: Store, named: Named, file: Asset, distinction = ''): string {
  const id = `${named.source}:${file.source ? '' : 'inline:'}${hashOf(`${named.no}\n${named.id}\n${distinction}`)}`;
  if (!store.assets.find(id)?.asset) store.assets.update(id, { asset: { ...file, id, version: 1 } });
  return id;
}

/** The sender's versions say that the picture has changed, so its file is replaced in every story. */
export function replacePicture(
  store: Store,
  { id, version, url }: Pick<Asset, 'id' | 'version' | 'url'>,
  namedAt: number,
): void {
  const files = store.storyFiles.withId(id);
  for (const file of files) store.storyFiles.save({ ...file, version, namedAt });
  for (const assetId of new Set(files.map((file) => file.assetId))) replaceFile(store, assetId, url);
}

/** The site takes a new file only with a higher version, and only if the bytes differ. */
export function replaceFile(store: Store, assetId: string, url: string): void {
  const record = store.assets.findOrAdd(assetId);
  if (!record.asset || record.withdrawn) return;
  const next = { ...record.asset, url, version: record.asset.version + 1 };
  store.assets.update(assetId, { asset: next, sha256: null });
  if (next.kind === 'photo') queueKeeping(store, next, { withPreviews: !isWanted(store, record) });
  retryAsset(store, assetId);
}

/** Fetches a new story's photos at once, even while WordPress is down, before the sender can reuse their names. */
export function keepNewPhotos(store: Store, story: Story): void {
  const photos = store.storyFiles
    .assetsOf(story)
    .filter((asset) => isKnownByBytes(asset) && asset.kind === 'photo' && isUnseen(store, asset.id));
  if (photos.length === 0) return;
  const moment = { at: clock.now(), timeZone: store.facts.siteZone() };
  if (effectOf(matchingRules(story, store.settings.readOne('rules'), moment)).skip) return;
  for (const photo of photos) queueKeeping(store, photo, { withPreviews: false });
}

/** Neither the bridge nor the site has had its bytes. */
export function isUnseen(store: Store, assetId: string): boolean {
  const { sha256, onSite, fileVersion } = store.assets.findOrAdd(assetId);
  return sha256 === null && onSite === null && fileVersion === 0;
}
