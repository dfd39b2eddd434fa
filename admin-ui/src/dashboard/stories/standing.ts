import type { StoryState } from '../../../../bridge/src/model/story-record.ts';
import type { Instant } from '../../../../bridge/src/model/story.ts';
import type { DeskStory } from '../../api/desk.ts';
import { site } from '../site.ts';

const STATE_OF_POST: Record<string, StoryState> = {
  publish: 'published',
  pending: 'pending',
  private: 'private',
  future: 'scheduled',
  trash: 'removed',
};

/** The post's own status is preferred, since the bridge hears of a change a moment after it is made. */
export function stateOf({ state, post }: DeskStory): StoryState {
  if (state === 'cancelled' || state === 'joined' || !post) return state;
  return STATE_OF_POST[post.status] ?? 'draft';
}

export function embargoAhead({ embargo }: DeskStory): Instant | null {
  return embargo.kind === 'until' && Date.parse(embargo.at) > Date.now() ? embargo.at : null;
}

export const isWithheld = ({ embargo, state, attentionReasons }: DeskStory) =>
  embargo.kind === 'withheld' &&
  !['cancelled', 'notice'].includes(state) &&
  !attentionReasons.includes('kill_in_words');

/** One that may continue another story cannot be picked or dismissed until that is decided. */
export const isOnDesk = (story: DeskStory) =>
  stateOf(story) === 'desk' && !story.attentionReasons.includes('may_continue');

const awaitsReview = (story: DeskStory) => ['draft', 'pending'].includes(stateOf(story));

/** A scheduled post outstays its date while publishing is paused. A person may then release it. */
export function canPublish(story: DeskStory): boolean {
  const { post, embargo } = story;
  if (embargo.kind === 'unreadable' || embargo.kind === 'withheld') return false;
  if (isOnDesk(story)) return site.mayPublish;
  if (!post?.canPublish) return false;
  const overdue = post.date !== null && Date.parse(post.date) <= Date.now();
  return awaitsReview(story) || (stateOf(story) === 'scheduled' && overdue);
}

export function canDismiss(story: DeskStory): boolean {
  if (isOnDesk(story)) return true;
  return Boolean(story.post?.canDismiss) && (awaitsReview(story) || stateOf(story) === 'scheduled');
}

export const canImport = (story: DeskStory) =>
  ['skipped', 'archived', 'removed', 'dismissed'].includes(stateOf(story));

/**
 * The near-copies that are a reason not to take this story. A copy in draft is only a reason not to make a second
 * draft.
 */
export const rivalCopies = (story: DeskStory) =>
  story.copies.filter(
    ({ state }) =>
      ['published', 'scheduled', 'cancelled'].includes(state) ||
      (isOnDesk(story) && ['draft', 'pending'].includes(state)),
  );

export const hasUnseenChange = ({ attentionReasons }: DeskStory) =>
  attentionReasons.includes('unseen_change');
