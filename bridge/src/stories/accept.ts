/** What each kind of news about a story changes in the store. Order and repeats make no difference to the end. */
import { followTakenPhotos, noteEmbargoedMedia, noteMediaIfCancelled } from '../media/accept.ts';
import { keepNewPhotos, noteStoryFiles } from '../media/story-files.ts';
import type { Channel } from '../model/delivery.ts';
import type { Pointer } from '../model/job.ts';
import { isJoined } from '../model/joining.ts';
import { bringsNoStory } from '../model/notice.ts';
import { changesBetween } from '../model/reading-changes.ts';
import { sourceOf } from '../model/source.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
import { queueCancel, queueStoryFetch, queueWrite } from '../queue/story-jobs.ts';
import type { Store } from '../store/store.ts';
import { heedNotices } from './notices/heed.ts';
import { withoutNotice } from './notices/without-notice.ts';

/** How a piece of news reached us. */
export interface Arrival {
  source: Channel;
  sentAt: number;
  archiveOnly: boolean;
  foundAtStart?: boolean;
  deliveryId?: number;
}

export function acceptVersion(store: Store, sent: Story, arrival: Arrival): void {
  const story = withoutNotice(store, sent);
  const { no, version } = story;
  const known = store.stories.findOrAdd(no);
  const isNew = store.versions.add(story, arrival.sentAt, arrival.deliveryId);
  const isNewest = isNew && version > known.version;

  if (isNewest) {
    store.stories.showNewestVersion(story);
    noteStoryFiles(store, story, arrival);
    followTakenPhotos(store, story);
    if (!arrival.archiveOnly && !known.cancelled && !story.notice?.isAlone) keepNewPhotos(store, story);
    store.history.add(no, 'version_received', { version, source: arrival.source });
    if (known.cancelled) flagIfNewerThanCancellation(store, no, version);
    if (known.pointer && known.pointer.version <= version) store.jobs.remove('fetch', no);
  } else if (isNew) {
    store.history.add(no, 'version_archived', { version });
  } else {
    acceptCopy(store, story, known, arrival);
  }
  if (isNew && known.cancelled) noteMediaIfCancelled(store, no);
  if (isNew) noteEmbargoedMedia(store, story);
  if (isNew) heedNotices(store, story, arrival);
  // A kill or a bare notice is no reason to import a story that was left out.
  const isOnlyNotice = bringsNoStory(story.notice);
  const admitted = !isOnlyNotice && admit(store, known, version, arrival);
  if (isNewest || admitted) queueWrite(store, no);
  if (admitted) queueStoryFetch(store, no);
}

/** The first delivery of a version keeps it. Only a new reading of that same delivery changes what it says. */
function acceptCopy(store: Store, story: Story, known: StoryRecord, arrival: Arrival): void {
  const { no, version } = story;
  const { story: stored = story, deliveryId } = store.versions.find(no, version) ?? {};
  const changes = changesBetween(stored, story);
  if (deliveryId !== arrival.deliveryId) {
    // An earlier release stored a notice with its words, and a repeat of it is no reason to read it again.
    if (changes.length === 0 || changesBetween(withoutNotice(store, stored), story).length === 0) return;
    store.history.add(no, 'version_archived', { version });
    // The difference may come from a corrected profile, and the agency may have sent it again for that reason.
    if (deliveryId) store.deliveries.markUnread(deliveryId);
    return;
  }
  store.versions.replace(story);
  if (story.notice?.id !== stored.notice?.id) heedNotices(store, story, arrival);
  if (changes.length === 0 || version !== known.version) return;
  store.stories.showNewestVersion(story, known.updatedAt);
  noteStoryFiles(store, story, arrival);
  followTakenPhotos(store, story);
  store.listings.outdate(no);
  store.history.add(no, 'read_again', { version, changes });
  queueWrite(store, no);
}

export function acceptPointer(store: Store, pointer: Pointer, arrival: Arrival): void {
  const { key: no } = pointer.subject;
  const known = store.stories.findOrAdd(no);
  const announced = known.pointer?.version ?? 0;
  // The feed's copy has no time of its own, so it does not replace a webhook's.
  const replaces = arrival.source === 'feed' ? pointer.version > announced : pointer.version >= announced;
  const isWanted = replaces && pointer.version > known.version;
  if (isWanted) {
    store.stories.setPointer(no, pointer);
    if (known.cancelled && pointer.version > known.announcedVersion) {
      flagIfNewerThanCancellation(store, no, pointer.version);
    }
  }
  const admitted = admit(store, known, pointer.version, arrival);
  if (isWanted || admitted) queueStoryFetch(store, no);
  if (admitted && !isWanted) queueWrite(store, no);
}

export function acceptCancellation(
  store: Store,
  cancellation: { no: string; id: string; version: number | null },
  source: Channel,
  actor: string | null = null,
): void {
  const { no, id } = cancellation;
  const known = store.stories.findOrAdd(no);
  const version = cancellation.version ?? Math.max(known.announcedVersion, 1);
  if (!store.cancellations.add(no, id, version)) return;
  store.history.add(no, 'cancellation_received', { version, source }, actor);
  queueCancel(store, no);
  noteMediaIfCancelled(store, no);
  const joining = store.joinings.of(no);
  if (isJoined(joining))
    acceptCancellation(store, { no: joining.story, id: `${no} ${id}`, version: null }, source, actor);
}

/** An archived story is let in by its own webhook or its newest version, and one that got no post only by a newer version. */
function admit(store: Store, known: StoryRecord, version: number, arrival: Arrival): boolean {
  const { no, importMode, pointer } = known;
  const { source, sentAt, archiveOnly } = arrival;
  const isNewest = version >= Math.max(known.version, pointer?.version ?? 0);
  const admits =
    importMode === 'archive'
      ? isNewest || source === 'webhook'
      : ['skipped', 'desk', 'passed', 'expired', 'notice'].includes(importMode) &&
        isNewest &&
        version > known.version;
  if (archiveOnly || !admits) return false;
  // The archived copies came without a time.
  if (version <= known.version) store.versions.setSentAt(no, known.version, sentAt);
  if (pointer && version < pointer.version) store.stories.setPointer(no, { ...pointer, sentAt });
  if (!known.hadPost && store.sourceHolds.defers(sourceOf(source), arrival.foundAtStart ?? false)) {
    store.sourceHolds.defer(sourceOf(source), no);
    return false;
  }
  store.stories.setImportMode(no, 'auto');
  return true;
}

function flagIfNewerThanCancellation(store: Store, no: string, version: number): void {
  if (!store.stories.find(no)?.attentionReasons.includes('newer_than_cancellation')) return;
  store.history.add(no, 'newer_than_cancellation', { version });
}
