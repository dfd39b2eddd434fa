import type { DeskStory } from '../../api/desk.ts';
import type { Line } from './lines.ts';
import { canDismiss, isOnDesk } from './standing.ts';

/** A folded row is its event, so the copies that wait under it leave the desk with it. */
export function withFoldedCopies(stories: DeskStory[], lines: Line[]): DeskStory[] {
  const dismissable = stories.filter(canDismiss).map(({ no }) => no);
  const copies = lines
    .flatMap(({ story, isUnfolded, under }) => (!isUnfolded && dismissable.includes(story.no) ? under : []))
    .filter((copy) => isOnDesk(copy) && !stories.some(({ no }) => no === copy.no));
  return [...stories, ...copies];
}
