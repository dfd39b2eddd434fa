/** What may be said of a story to people who cannot edit it. */
import { clock } from './clock.ts';
import type { StoryRecord } from './story-record.ts';
import type { Embargo } from './story.ts';

/** Infinity when nobody knows. */
export function endOf(embargo: Embargo): number {
  return embargo.kind === 'until' ? Date.parse(embargo.at) : embargo.kind === 'none' ? 0 : Infinity;
}

export const isOver = (embargo: Embargo): boolean => endOf(embargo) <= clock.now();

/** Whether a photo's own embargo is over by the time that its story's is. */
export function endsInTime(own: Embargo, ofStory: Embargo): boolean {
  return isOver(own) || (own.kind === 'until' && ofStory.kind === 'until' && own.at <= ofStory.at);
}

/** False also while a version that could bring an embargo is unread or doubted. */
export function mayBeQuoted({ version, announcedVersion, doubt, embargo }: StoryRecord): boolean {
  return version > 0 && announcedVersion <= version && !doubt && isOver(embargo);
}

/** What follows the source's id in a number is often the story's address, and that spells out its headline. */
export function hasWords(no: string): boolean {
  return /:.*\p{L}/u.test(no);
}
