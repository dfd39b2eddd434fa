/** What the desk's list asks for. Each of these routes also answers those who only read the wire. */
import { cleanedVersion } from '../desk/cleaned.ts';
import { indexArrivals, indexIfPending, indexNewest } from '../desk/indexing.ts';
import type { KeptFiles } from '../media/kept-files.ts';
import { sameName, searchKey } from '../model/casing.ts';
import { clock } from '../model/clock.ts';
import { instant } from '../model/instant.ts';
import { isOver } from '../model/secrecy.ts';
import { settingsFor } from '../model/settings.ts';
import { EVERY_STORY } from '../model/story-filter.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Asset, Story } from '../model/story.ts';
import type { LIST_ROUTES, ListedRow } from '../protocol/admin/list.ts';
import type { DeskSummary } from '../protocol/admin/stories.ts';
import type { Store } from '../store/store.ts';
import type { ListFilter, NameKind } from '../store/story-conditions.ts';
import { groupsEvents } from '../store/story-list.ts';
import { previewOf } from './replies.ts';
import { AdminRefusal, type AdminUser, type Handlers } from './route.ts';
import { toOpenRow, toRow } from './story-rows.ts';

const WEEK_MS = 7 * 86_400_000;
const MANY_STORIES = 500;
const MOST_UNDER_A_ROW = 10;
/** More would push the news off the screen. The rest are under their own tab. */
const MOST_PINNED = 3;
const FLASH_FOR_MS = 15 * 60_000;
const MOST_FLASHES = 10;

const readsOnly = (user: AdminUser | null) => user?.readsOnly ?? false;

export function summary(store: Store, openOnly = false): DeskSummary {
  const { publishingHeld, newStoryStatus, rules } = store.settings.read();
  if (openOnly) indexNewest(store);
  const from = instant(clock.now() - FLASH_FOR_MS);
  const flashes = store.storyList
    .newest({ ...EVERY_STORY, flashOnly: true, from, openOnly }, MOST_FLASHES)
    .filter(({ state }) => !['cancelled', 'archived', 'notice'].includes(state));
  return {
    attention: openOnly ? 0 : store.storyList.countNeedingAttention(),
    publishingHeld: publishingHeld && !openOnly,
    hasDesk:
      !openOnly &&
      (newStoryStatus === 'desk' ||
        rules.some(({ then }) => then.status === 'desk') ||
        store.storyList.anyOnDesk()),
    namelessFailures: openOnly ? 0 : store.deliveryLog.countNamelessFailures(clock.now() - WEEK_MS),
    isIndexing: !openOnly && store.storyIndex.countPending(MANY_STORIES) === MANY_STORIES,
    flashes: flashes.map(({ no, title, source, updatedAt }) => ({
      no,
      title,
      source: store.sources.named(source),
      receivedAt: instant(updatedAt),
    })),
  };
}

/** One spelling of each, in Turkish order. */
function namesOf(store: Store, kind: NameKind, openOnly: boolean): string[] {
  indexNewest(store);
  const bySpelling = new Map<string, string[]>();
  for (const name of openOnly ? store.storyList.namesOfOpenStories(kind) : store.storyList.names(kind)) {
    const alike = bySpelling.get(searchKey(name)) ?? [];
    if (!alike.some((other) => sameName(name, other))) bySpelling.set(searchKey(name), [...alike, name]);
  }
  return [...bySpelling.values()].flat().sort(new Intl.Collator('tr').compare);
}

function lister(store: Store, filter: ListFilter & { openOnly: boolean }) {
  const { openOnly } = filter;
  const settings = store.settings.read();
  const row = (record: StoryRecord) => (openOnly ? toOpenRow : toRow)(store, record, settings);
  const resendsOf = ({ no }: StoryRecord) =>
    store.joinings
      .numbersOf(no)
      .slice(1)
      .flatMap((resend) => store.storyList.find(resend, openOnly) ?? []);

  return (record: StoryRecord): ListedRow => {
    const { id, event, others, count } = store.storyList.eventOf(record.no, openOnly, MOST_UNDER_A_ROW);
    if (!groupsEvents(filter)) return { ...row(record), event: id, under: [], moreCopies: 0 };
    const under = [...resendsOf(record), ...others.flatMap((copy) => [copy, ...resendsOf(copy)])];
    return { ...row(record), event, under: under.map(row), moreCopies: count - others.length };
  };
}

/** A story that has just changed is judged by its newest version. */
function openStory(store: Store, no: string): { record: StoryRecord; story: Story; media: Asset[] } {
  store.transaction(() => indexIfPending(store, no));
  const record = store.storyList.find(no, true);
  const story = record && cleanedVersion(store, record)?.story;
  if (!record || !story || !isOver(story.embargo))
    throw new AdminRefusal(404, 'unknown_story', 'No story with this number is open to you.');
  const media = store.storyFiles.assetsOf(story).filter(({ id, embargo }) => {
    const known = store.assets.find(id);
    return isOver(embargo) && !known?.withdrawn && (!known?.asset || isOver(known.asset.embargo));
  });
  return { record, story, media };
}

export const listRoutes = (store: Store, kept: KeptFiles): Handlers<typeof LIST_ROUTES> => ({
  summary: (_nothing, user) => summary(store, readsOnly(user)),
  'stories/categories': (_nothing, user) => namesOf(store, 'category', readsOnly(user)),
  'stories/cities': (_nothing, user) => namesOf(store, 'city', readsOnly(user)),

  'stories/list'({ after, before, limit, also, ...asked }, user) {
    indexArrivals(store);
    const filter = { ...asked, openOnly: readsOnly(user) };
    const listed = lister(store, filter);
    // One row more tells whether the list goes on.
    const found = store.storyList.walk(filter, { after, before, limit: limit + 1 });
    const rows = found.slice(0, limit).map(({ record, place }) => ({ ...listed(record), place }));
    const pins = !after && !before && !filter.search && !filter.openOnly && groupsEvents(filter);
    const others = also.filter((no) => !rows.some((shown) => shown.no === no));
    return {
      rows: before ? rows.reverse() : rows,
      hasMore: found.length > limit,
      pinned: pins ? store.storyList.needingAttention(filter, MOST_PINNED).map(listed) : [],
      others: others.flatMap((no) => store.storyList.find(no, filter.openOnly) ?? []).map(listed),
    };
  },

  'wire/read'({ no }) {
    const { record, story, media } = openStory(store, no);
    const settings = settingsFor(store.settings.read(), store.sources.named(record.source));
    return {
      story: toOpenRow(store, record, settings),
      text: previewOf(story, settings)?.text ?? null,
      media: media.map(({ id, kind, title, caption, credit }) => ({
        id,
        kind,
        caption: caption || title,
        credit,
      })),
    };
  },
  'wire/photo'({ no, id }) {
    return openStory(store, no).media.some((asset) => asset.id === id) ? kept.preview(id, 'large') : null;
  },
});
