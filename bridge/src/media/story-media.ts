/** What a story's write needs from its photos and video, and what it asks of them. */
import { clock } from '../model/clock.ts';
import type { Job } from '../model/job.ts';
import { endsInTime } from '../model/secrecy.ts';
import type { Asset, Story } from '../model/story.ts';
import { type StoryRecord, wasRemoved } from '../model/story-record.ts';
import type { Store } from '../store/store.ts';
import { acceptStoryMedia, leadPhoto, noteLeftOut } from './accept.ts';
import { isWithdrawn, type TakenMedia } from './choice.ts';
import { isUnderWay, PRIORITY, queueAsset, retryAsset } from './queue.ts';

/** Sharing plugins fire at the first publish, and want a picture then. */
const LEAD_PHOTO_WAIT_MS = 5000;

/**
 * The story with the assets that its files stand for. Each keeps this story's words, unless the agency has described
 * that version of the photo in an event of its own.
 */
export function withAssets(store: Store, story: Story): Story {
  const media = store.storyFiles.assetsOf(story).map((copy) => {
    const { asset, aloneVersion = 0 } = store.assets.find(copy.id) ?? {};
    if (!asset || aloneVersion < copy.version) return copy;
    return {
      ...copy,
      title: asset.title,
      caption: asset.caption,
      credit: asset.credit,
      embargo: asset.embargo,
    };
  });
  return { ...story, media };
}

/** The version as rules judge it: a photo that is withdrawn, or held back for longer than the story, is none. */
export function withShowableMedia(store: Store, story: Story): Story {
  const isShowable = ({ id, embargo }: Asset) =>
    !isWithdrawn(store, id) && endsInTime(embargo, story.embargo);
  return { ...story, media: withAssets(store, story).media.filter(isShowable) };
}

/** Queues the story's files, and returns how long its write should wait for the lead photo. */
export function prepareMedia(
  store: Store,
  { story: whole, record, media }: { story: Story; record: StoryRecord; media: TakenMedia },
  job: Job,
): number {
  if (wasRemoved(record) && record.importMode !== 'requested') return 0;
  const story = { ...whole, media: media.taken };
  acceptStoryMedia(store, story);
  noteLeftOut(store, media.leftOut);

  const liftsEmbargo = record.state === 'scheduled' && story.embargo.kind === 'none';
  const lead = (!record.hadPost || liftsEmbargo) && !story.flash && leadPhoto(store, story);
  if (!lead || !isUnderWay(store, store.assets.findOrAdd(lead.id))) return 0;
  // The wait counts from when the photo was queued, since the story may have been waiting through an outage.
  const listedAt = store.listings.ofStory(story.no).map((listing) => listing.listedAt);
  const waited = clock.now() - Math.max(job.queuedAt, Math.min(...listedAt));
  // A clock that was put back must not lengthen the wait.
  return waited < 0 ? 0 : Math.max(LEAD_PHOTO_WAIT_MS - waited, 0);
}

/** The site lacks these. Unless one is on its way or has failed, the site was restored or has deleted it. */
export function resendMissingMedia(store: Store, ids: string[]): void {
  for (const id of ids) {
    const record = store.assets.find(id);
    if (!record || record.failure || isUnderWay(store, record)) continue;
    store.assets.update(id, { onSite: null });
    queueAsset(store, id);
  }
}

/** The site has made these private, and renames their files when it is next sent their details. */
export function relocateMedia(store: Store, ids: string[]): void {
  for (const id of ids) if (store.assets.find(id)?.asset) retryAsset(store, id, PRIORITY.withdrawal);
}
