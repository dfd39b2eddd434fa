/** Decides which asset a story's file is, now that its bytes are known. */
import { isDeepStrictEqual } from 'node:util';
import { clock } from '../model/clock.ts';
import { BridgeError } from '../model/errors.ts';
import type { Asset } from '../model/story.ts';
import { queueWrite } from '../queue/story-jobs.ts';
import type { Store } from '../store/store.ts';
import type { StoryFile } from '../store/story-files.ts';
import type { DownloadedFile } from './download.ts';
import { queueKeeping } from './queue.ts';
import { addAsset, isUnseen, replaceFile } from './story-files.ts';

/** Files and documents that are written this close together are taken for one sending. */
const TOGETHER_MS = 2000;
/** How long after its story a file may still come and overwrite the one of the same name. */
const LATE_FILE_MS = 4000;

type Bytes = Pick<DownloadedFile, 'sha256' | 'writtenAt'>;

/** The asset that has the bytes. `too_early` when a folder's file is an old one that may be about to be overwritten. */
export type Identity = { assetId: string } | 'too_early';

/** For the first download of an asset's version, or a repeat of it. Throws if the bytes are another story's. */
export function identify(store: Store, asset: Asset, bytes: Bytes): Identity {
  const file = store.storyFiles.ofAsset(asset.id);
  const { sha256 } = store.assets.findOrAdd(asset.id);
  if (!file || sha256 === bytes.sha256) return { assetId: asset.id };

  const { before, after } = store.storyFiles.neighbours(file);
  if (sha256 === null ? wasWrittenFor(after, file, bytes) : (before ?? after)) {
    const message =
      "The sender has reused this file's name for another story. Ask for the file again, or add it by hand.";
    throw new BridgeError('media_overwritten', 'permanent', message);
  }
  if ((before || asset.version > 1) && mayBeOverwritten(file, bytes)) return 'too_early';

  const twin = isUnseen(store, asset.id) && twinOf(store, file, asset, bytes);
  if (twin) return rebind(store, file, twin);
  store.assets.update(asset.id, { sha256: bytes.sha256 });
  return { assetId: asset.id };
}

/** For a file that a later version of its story names again. Null when the story keeps the photo that it has. */
export function identifyAgain(store: Store, file: StoryFile, sent: Asset, bytes: Bytes): Identity | null {
  const { sha256, withdrawn } = store.assets.findOrAdd(file.assetId);
  if (sha256 === null || withdrawn) return null;
  if (sha256 === bytes.sha256) return mayBeOverwritten(file, bytes) ? 'too_early' : null;

  const twin = twinOf(store, file, sent, bytes);
  const { before, after } = store.storyFiles.neighbours(file);
  const isTheirs = (other?: StoryFile) =>
    other && (other.assetId === twin || wasWrittenFor(other, file, bytes));
  if (isTheirs(before) || isTheirs(after)) return null;
  if (twin) return rebind(store, file, twin);

  // Only this story's version says that the file has changed, so whatever else is that asset keeps the old bytes.
  const isShared =
    store.storyFiles.ofAsset(file.assetId, file.no) !== undefined ||
    store.storyFiles.ofStory(file.no).some(({ id, assetId }) => assetId === file.assetId && id !== file.id);
  const assetId = isShared ? addAsset(store, file, sent, bytes.sha256) : file.assetId;
  if (isShared) rebind(store, file, assetId);
  else replaceFile(store, assetId, sent.url);
  store.assets.update(assetId, { sha256: bytes.sha256 });
  return { assetId };
}

/** A folder's file belongs to the story that was written nearest to it in time. */
function wasWrittenFor(other: StoryFile | undefined, own: StoryFile, { writtenAt }: Bytes): boolean {
  if (!other || writtenAt === undefined || Math.abs(other.namedAt - own.namedAt) <= TOGETHER_MS) return false;
  return Math.abs(writtenAt - other.namedAt) < Math.abs(writtenAt - own.namedAt);
}

function mayBeOverwritten({ namedAt }: StoryFile, { writtenAt = Infinity }: Bytes): boolean {
  return writtenAt < namedAt - TOGETHER_MS && Math.abs(clock.now() - namedAt) < LATE_FILE_MS;
}

/** An asset has one embargo, so the same bytes under another embargo stay apart. A killed picture stays killed. */
function twinOf(store: Store, { source, assetId }: StoryFile, { embargo }: Asset, { sha256 }: Bytes) {
  return store.storyFiles.assetsWithBytes(source, sha256).find((id) => {
    const { asset, withdrawn } = store.assets.findOrAdd(id);
    return id !== assetId && (withdrawn || isDeepStrictEqual(asset?.embargo, embargo));
  });
}

function rebind(store: Store, file: StoryFile, assetId: string): Identity {
  const [no, before] = [store.joinings.storyOf(file.no), file.assetId];
  store.storyFiles.save({ ...file, assetId });
  if (no !== file.no) store.storyIndex.outdate(no);
  const { asset } = store.assets.findOrAdd(assetId);
  if (asset && store.stories.find(no)?.state === 'desk') queueKeeping(store, asset, { withPreviews: true });
  store.carriers.dropPhoto(before, store.joinings.storyOf(no));
  // The file may have turned out to be one that an editor chose.
  if (store.listings.drop(no, before) || store.stories.find(no)?.pick?.media) {
    store.listings.outdate(no);
    queueWrite(store, no);
  }
  return { assetId };
}
