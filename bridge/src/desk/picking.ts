/** What an editor does with what waits on the desk. The first to pick a story decides what becomes of it. */

import { queueKeeping } from '../media/queue.ts';
import type { DeskPick } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
import type { PickOutcome } from '../protocol/admin.ts';
import { queueStoryFetch, queueWrite } from '../queue/story-jobs.ts';
import type { Store } from '../store/store.ts';

export function leaveOnDesk(store: Store, story: Story): void {
  store.stories.setImportMode(story.no, 'desk');
  keepForDesk(store, story);
}

/** Fetches a story's photos and makes their previews. */
export function keepForDesk(store: Store, story: Story): void {
  for (const asset of store.storyFiles.assetsOf(story)) queueKeeping(store, asset, { withPreviews: true });
}

export function pickStory(store: Store, no: string, pick: DeskPick): PickOutcome {
  const record = store.stories.find(no);
  if (record?.cancelled) return 'cancelled';
  if (!record || !store.versions.find(no, record.version)) return 'nothing_readable';
  if (record.importMode === 'undecided') return 'may_continue';
  if (record.state === 'joined' || record.hadPost || record.creation || record.importMode === 'requested')
    return 'taken';
  store.stories.setPick(no, pick);
  if (pick.status === 'publish' && pick.version === record.version)
    store.stories.setFlag(no, 'legal_warning', false);
  store.stories.setImportMode(no, 'requested');
  store.history.add(no, 'picked', { version: record.version, status: pick.status }, pick.by);
  queueWrite(store, no);
  queueStoryFetch(store, no);
  return 'picked';
}

/** A newer version brings it back. */
export function passOver(store: Store, no: string, actor: string): PickOutcome {
  const record = store.stories.find(no);
  if (record?.importMode === 'undecided') return 'may_continue';
  if (record?.state !== 'desk') return 'taken';
  store.stories.setImportMode(no, 'passed');
  store.history.add(no, 'passed_over', {}, actor);
  return 'passed';
}

export function putBack(store: Store, no: string, actor: string): PickOutcome {
  const record = store.stories.find(no);
  if (record?.importMode !== 'passed') return 'taken';
  store.stories.setImportMode(no, 'desk');
  store.history.add(no, 'left_on_desk', { version: record.version }, actor);
  return 'put_back';
}
