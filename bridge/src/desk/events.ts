/** Puts each story with its near-copies, so that the desk shows one event as one row. */

import type { StoryRecord } from '../model/story-record.ts';
import { COPIES_WITHIN_MS, LONGEST_EVENT_MS, type Wording } from '../model/wording.ts';
import {
  carriesOn,
  changesAFigure,
  hasOtherFigures,
  hasOtherNames,
  sharesWording,
  sketchOf,
} from '../recognise/wording.ts';
import type { Compared, Copies } from '../store/copies.ts';
import type { Store } from '../store/store.ts';

export function placeInEvent(
  { copies }: Store,
  { no, updatedAt }: StoryRecord,
  wording: Wording,
  isBareFlash: boolean,
): void {
  const id = copies.idOf(no);
  const earlier = copies.compared(id);
  if (earlier && !carriesOn(earlier.wording, wording)) copies.leave(id);

  const sketch = sketchOf(wording, isBareFlash);
  const alike = copies
    .candidates(id, sketch, updatedAt - COPIES_WITHIN_MS)
    .filter(
      (other) => other.eventBeganAt > updatedAt - LONGEST_EVENT_MS && sharesWording(wording, other.wording),
    );
  copies.remember(id, wording, sketch, updatedAt);
  const own = alike.length > 0 && copies.compared(id);
  if (own) uniteCopies(copies, own, alike);
  // A text that is only indexed again must not move its row.
  if (earlier?.at !== updatedAt) copies.reopenEvent(id);
}

function uniteCopies(copies: Copies, own: Compared, alike: Compared[]): void {
  const { source, wording } = own;
  // The same source's other figure may be a correction, which must not wait while the wrong figure is public.
  const isOtherNews = (other: Compared) =>
    hasOtherNames(wording, other.wording) ||
    (other.source === source && changesAFigure(wording, other.wording));
  const otherEvents = alike.filter(isOtherNews).map(({ event }) => event);
  // A text that names no place and no figure is like many, and must not tie those together.
  const found = [own, ...alike.filter(({ event }) => event === own.event).slice(0, 1)];
  for (const other of alike) {
    const isNew = !otherEvents.includes(other.event) && !found.some(({ event }) => event === other.event);
    if (isNew && found.every((one) => agree(one.wording, other.wording))) found.push(other);
  }
  const events = new Set(found.map(({ event }) => event));
  if (events.size > 1) copies.unite([...events]);
}

export function leaveEvent({ copies }: Store, no: string): void {
  const id = copies.idOf(no);
  copies.leave(id);
  copies.forget(id);
}

const agree = (one: Wording, other: Wording) => !hasOtherFigures(one, other) && !hasOtherNames(one, other);
