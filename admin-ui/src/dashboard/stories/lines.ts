import type { DeskStory, ListedStory } from '../../../../bridge/src/protocol/admin.ts';

/** One story as the list draws it: an event's row, or a copy or a resend under it. */
export interface Line {
  story: DeskStory;
  event: number;
  isCopy: boolean;
  /** On an event's row, its other stories, and how many more it has. */
  under: DeskStory[];
  moreCopies: number;
  isUnfolded: boolean;
}

/** Each story has one line, also when rows that were loaded apart have since turned out to be one event. */
export function linesOf(rows: ListedStory[], unfolded: number[], readingNo: string): Line[] {
  const taken = new Set(rows.map(({ no }) => no));
  return rows.flatMap(({ under: all, event, moreCopies, ...story }) => {
    const under = all.filter(({ no }) => !taken.has(no));
    for (const { no } of under) taken.add(no);
    const isUnfolded = unfolded.includes(event) || under.some(({ no }) => no === readingNo);
    const copies = (isUnfolded ? under : []).map((copy) => ({
      ...{ story: copy, event, isCopy: true },
      ...{ under: [], moreCopies: 0, isUnfolded: false },
    }));
    return [{ story, event, isCopy: false, under, moreCopies, isUnfolded }, ...copies];
  });
}
