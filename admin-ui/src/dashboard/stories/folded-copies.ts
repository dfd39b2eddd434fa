import type { DeskStory } from '../../api/desk.ts';
import type { Line } from './lines.ts';
import { isOnDesk } from './standing.ts';

/** A folded row is its event, so the copies that wait under it leave the desk with it. Those that are `named` go by themselves. */
export function foldedCopiesOf({ no }: DeskStory, lines: Line[], named: DeskStory[]): DeskStory[] {
  return lines
    .flatMap(({ story, isUnfolded, under }) => (!isUnfolded && story.no === no ? under : []))
    .filter((copy) => isOnDesk(copy) && !named.some((other) => other.no === copy.no));
}
