import type { Story } from './story.ts';

const COMPARED = [
  'title',
  'lead',
  'body',
  'category',
  'tags',
  'flash',
  'embargo',
  'usageNote',
  'fields',
  'media',
  'doubts',
] as const;

export type ReadingChange = (typeof COMPARED)[number];

/** What differs between two readings of one delivery, as far as its post could show it. */
export function changesBetween(before: Story, after: Story): ReadingChange[] {
  // Keys are sorted, since a release may have stored them in another order.
  const sorted = (_key: string, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  const written = (story: Story, field: ReadingChange) => JSON.stringify(story[field] ?? [], sorted);
  return COMPARED.filter((field) => written(before, field) !== written(after, field));
}

/** A stored delivery that today's profile reads differently. */
export interface Difference {
  delivery: number;
  no: string;
  title: string;
  /** `readable` and `cancellation` are for one that could not be read before. */
  changes: (ReadingChange | 'version' | 'readable' | 'cancellation')[];
}

/** Only a change of the agency's words is a correction to readers. */
export function isReworded(before: Story | undefined, after: Story): boolean {
  return before?.title !== after.title || before.lead !== after.lead || before.body !== after.body;
}
