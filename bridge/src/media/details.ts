import { BridgeError } from '../model/errors.ts';
import type { NeededFile } from '../model/needed-file.ts';
import { isOver } from '../model/secrecy.ts';
import type { Asset } from '../model/story.ts';
import type { AssetResult, AssetWrite } from '../protocol/link/assets.ts';
import type { Store } from '../store/store.ts';
import type { Site } from '../wordpress/site.ts';
import { type Answer, recordAnswer } from './outcome.ts';
import { statusesUnder } from './own-status.ts';
import { isWanted } from './queue.ts';
import { sendersIdsOf } from './story-files.ts';

/** A stock photo may have thousands; the plugin learns of the others when it writes them. */
const STORIES_NAMED = 20;

/**
 * A photo that the site has never been offered is uploaded without asking first, which saves a request: the upload
 * carries the same details. Null when the site has to be asked.
 */
export function assumeMissing(store: Store, id: string): NeededFile | null {
  const record = store.assets.findOrAdd(id);
  const { asset, onSite, fileVersion, failure } = record;
  const isNew = onSite === null && fileVersion === 0 && !failure && !store.jobs.find('asset-file', id);
  const terms = store.facts.get('uploadTerms');
  if (!terms || !isNew || asset?.kind !== 'photo' || !isWanted(store, record)) return null;
  return { asset, siteLimit: terms.siteLimit, heldSha256: null, assumed: true };
}

/** Sends all of an asset's record but the file, and returns the file if that is still to be done. */
export async function sendDetails(store: Store, site: Site, id: string): Promise<NeededFile | null> {
  const { asset, withdrawn } = store.assets.findOrAdd(id);
  const write = asset && !withdrawn ? composeAsset(store, asset) : null;
  const answer = answerOf(
    await (write ? site.call('asset/update', write) : site.call('asset/withdraw', { id })),
  );
  store.transaction(() => recordAnswer(store, id, write, answer));

  const record = store.assets.findOrAdd(id);
  if (!asset || !isWanted(store, record)) return null;
  if (answer.outcome !== 'missing' && answer.outcome !== 'stored') return null;
  const needed = { asset, siteLimit: answer.maxUploadBytes };
  if (answer.outcome === 'missing') return { ...needed, heldSha256: null };
  if (answer.version > asset.version) return null;
  // Only its bytes tell whether a new version has replaced the file.
  const isChecked = record.fileVersion >= asset.version;
  return isChecked ? null : { ...needed, heldSha256: answer.sha256 };
}

export function composeAsset(store: Store, asset: Asset): AssetWrite {
  const { id, version, kind, title, caption, credit, embargo } = asset;
  const stories = store.listings.latestStories(id, STORIES_NAMED);
  const cameAlone = store.assets.findOrAdd(id).aloneVersion > 0;
  // A live story may come to share the file, so its name must not quote one that is under embargo.
  const fileName = stories.some((no) => isUnderEmbargo(store, no)) ? id : title;
  const sentAs = sendersIdsOf(store, asset);
  const statuses = asset.source === undefined ? undefined : statusesUnder(store, [id, ...sentAs]);
  const words = { title, caption, credit, cameAlone, fileName };
  return { id, version, kind, ...words, embargo, stories, sentAs, statuses };
}

function isUnderEmbargo(store: Store, no: string): boolean {
  const [newest] = store.versions.newest(no, 1);
  return newest !== undefined && !isOver(newest.story.embargo);
}

export function answerOf(result: AssetResult): Answer {
  if (result.outcome !== 'error') return result;
  const { code, message, permanent } = result.error;
  throw new BridgeError(code, permanent ? 'permanent' : 'retryable', message);
}
