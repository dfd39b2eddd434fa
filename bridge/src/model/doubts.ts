import type { Doubt, Story } from './story.ts';

/** The doubts that keep a story from going out by itself. Those about its embargo do so through the embargo. */
export function doubtsBesideEmbargo({ doubts = [] }: Pick<Story, 'doubts'>): Doubt[] {
  return doubts.filter(({ kind }) => kind !== 'embargo' && kind !== 'embargo_time');
}
