/** A story's ways on to the desk and off it. `stories/desk-actions.ts` decides whether an editor may take them. */

import { queueKeeping } from '../media/queue.ts';
import type { DeskPick, StoryRecord } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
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

export function pickStory(store: Store, no: string, pick: DeskPick): void {
  const { hadPost, pick: earlier } = store.stories.findOrAdd(no);
  // The desk offers no choices for a post that is brought back, so those that it was made with stay.
  const { categoryId, media, placements } = (hadPost && earlier) || pick;
  store.stories.setPick(no, { ...pick, categoryId, media, placements });
  // Whoever publishes has been asked about the warning.
  if (pick.status === 'publish') store.stories.setFlag(no, 'legal_warning', false);
  store.stories.setImportMode(no, 'requested');
  store.history.add(no, 'picked', { version: pick.version, status: pick.status }, pick.by);
  queueWrite(store, no);
  queueStoryFetch(store, no);
}

/** A newer version brings it back. */
export function passOver(store: Store, no: string, actor: string): void {
  store.jobs.remove('write', no);
  store.stories.setImportMode(no, 'passed');
  store.history.add(no, 'passed_over', {}, actor);
}

export function putBack(store: Store, { no, version }: StoryRecord, actor: string): void {
  store.stories.setImportMode(no, 'desk');
  store.history.add(no, 'left_on_desk', { version }, actor);
}
