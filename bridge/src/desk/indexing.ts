/** Adds each story's newest version to the search index, finds its near-copies and queues its notifications. */

import type { Logger } from 'pino';
import { clock } from '../model/clock.ts';
import { ownField } from '../model/own-fields.ts';
import { endOf } from '../model/secrecy.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
import { COPIES_WITHIN_MS } from '../model/wording.ts';
import { Loop } from '../queue/loop.ts';
import { wordingOf } from '../recognise/wording.ts';
import { plainText } from '../render/plain.ts';
import type { Store } from '../store/store.ts';
import { indexMark } from '../store/under-way.ts';
import { cleanedVersion } from './cleaned.ts';
import { leaveEvent, placeInEvent } from './events.ts';
import { NEWS_FOR_MS } from './notifications/notifications.ts';

const LOOK_EVERY_MS = 500;
const SLICE_MS = 10;
const BETWEEN_SLICES_MS = 30;
const IN_A_SLICE = 50;

/** Indexing runs in the background, so that neither a burst nor an upgraded archive delays a story. */
export function indexLoop(store: Store, log: Logger): Loop {
  return new Loop('index', log, () => {
    const isFlooded = store.deliveries.countUnread() > IN_A_SLICE;
    if (isFlooded || !indexNewest(store)) return LOOK_EVERY_MS;
    // The site may share this machine's CPU, so indexing slows down while many stories wait to be written.
    return store.jobs.waiting().count > IN_A_SLICE ? LOOK_EVERY_MS : BETWEEN_SLICES_MS;
  });
}

/** Indexes the newest pending stories for a few milliseconds. Returns false when there were none. */
export function indexNewest(store: Store): boolean {
  const pending = store.storyIndex.pending(IN_A_SLICE);
  if (pending.length === 0) return false;
  const end = performance.now() + SLICE_MS;
  store.transaction(() => {
    for (const no of pending) {
      indexStory(store, no);
      if (performance.now() >= end) break;
    }
  });
  return true;
}

/** Indexes all that has just come, so that no copy is shown apart from its event. A backlog gets one slice. */
export function indexArrivals(store: Store): void {
  const isBacklog = store.storyIndex.countPending(IN_A_SLICE) === IN_A_SLICE;
  for (let slices = isBacklog ? 1 : IN_A_SLICE; slices > 0 && indexNewest(store);) slices--;
}

export function indexIfPending(store: Store, no: string): void {
  if (store.storyIndex.isPending(no)) indexStory(store, no);
}

/** Whether a near-copy has gone to the site, is on its way there, or was cancelled. */
export function hasTakenCopy(store: Store, no: string): boolean {
  indexIfPending(store, no);
  return store.copies.of(no).some(({ hadPost, creation, cancelled }) => hadPost || creation || cancelled);
}

function indexStory(store: Store, no: string): void {
  store.underWay.during(indexMark(no), () => takeIn(store, no));
}

function takeIn(store: Store, no: string): void {
  const record = store.stories.findOrAdd(no);
  if (record.state === 'joined') return leaveOut(store, record);
  const newest = cleanedVersion(store, record);
  if (!newest) return store.storyIndex.skip(no);
  const { story, markers } = newest;
  store.storyIndex.setTitle(story);
  const body = plainText(story.body);
  // Whoever may find the story must learn nothing of a photo that is held back for longer.
  const media = store.storyFiles
    .assetsOf(story)
    .filter(({ embargo }) => endOf(embargo) <= Math.max(endOf(story.embargo), clock.now()));
  const numbers = store.joinings.numbersOf(no);
  const texts = [...numbers, story.title, record.ownTitle ?? '', story.lead, body, ...story.tags];
  const textId = store.storyIndex.put(story, [...texts, ...Object.values(story.fields), ...markers]);
  store.storyIndex.putGlance(textId, story.lead || body, media, story.embargo);

  const age = clock.now() - record.updatedAt;
  if (age < COPIES_WITHIN_MS) placeInEvent(store, record, wordingOfStory(story, body), story.flash && !body);
  if (age < NEWS_FOR_MS && !['archive', 'notice'].includes(record.importMode) && !record.cancelled)
    noteNews(store, record, textId);
}

/** A number that is joined to a story is found through that story, and is no near-copy of it. */
function leaveOut(store: Store, { no }: StoryRecord): void {
  store.storyIndex.remove(no);
  leaveEvent(store, no);
}

/** Agencies put different headlines on the same press statement, so the body is compared if there is one. */
const wordingOfStory = (story: Story, body: string) =>
  wordingOf(body || `${story.title} ${story.lead}`, `${story.title} ${ownField(story, 'city') ?? ''}`);

function noteNews(store: Store, { no, flash }: StoryRecord, textId: number): void {
  if (flash) store.notifications.add('flash', no);
  for (const search of store.savedSearches.notifying()) {
    const matches = store.storyList.countAmong(search.filter, { first: textId, last: textId }, 1) > 0;
    if (matches) store.notifications.add('search', no, search.id, search);
  }
}
