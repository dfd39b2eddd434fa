import type { Logger } from 'pino';
import { cleanedVersion } from '../desk/cleaned.ts';
import { indexNewest } from '../desk/indexing.ts';
import { couldBeMissed } from '../desk/left-out.ts';
import { sameName, searchKey } from '../model/casing.ts';
import { clock } from '../model/clock.ts';
import { instant } from '../model/instant.ts';
import { type Settings, settingsFor } from '../model/settings.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { DeskSummary, StoryDetail, StoryRow, STORY_ROUTES } from '../protocol/admin/stories.ts';
import type { Store } from '../store/store.ts';
import { filingOf } from '../stories/terms.ts';
import { settleOrder } from '../stories/wire/settle.ts';
import { cleaningChangesOf, isChangedByCleaning } from './cleaning-routes.ts';
import { joiningsOf } from './joining-routes.ts';
import { shownNotices } from './notice-routes.ts';
import { mediaOf } from './photo-routes.ts';
import { pageOf, previewOf, versionText } from './replies.ts';
import { type Handlers, storyRefusal } from './route.ts';

const WEEK_MS = 7 * 86_400_000;
const MANY_STORIES = 500;
const MOST_VERSIONS = 30;
const MOST_HISTORY_LINES = 500;

function summary(store: Store): DeskSummary {
  const { publishingHeld, newStoryStatus, rules } = store.settings.read();
  return {
    attention: store.storyList.countNeedingAttention(),
    publishingHeld,
    hasDesk: newStoryStatus === 'desk' || rules.some(({ then }) => then.status === 'desk'),
    namelessFailures: store.deliveryLog.countNamelessFailures(clock.now() - WEEK_MS),
    isIndexing: store.storyIndex.countPending(MANY_STORIES) === MANY_STORIES,
  };
}

function toRow(store: Store, record: StoryRecord, settings: Settings): StoryRow {
  const { no, title, ownTitle, category, city, leadPhoto, flash, version } = record;
  const { state, attention, attentionReasons, embargo, usageNote, doubt, failure } = record;
  return {
    ...{ no, title, ownTitle, category, city, leadPhoto, flash, version },
    ...{ state, attention, attentionReasons, embargo, usageNote, doubt, failure },
    source: store.sources.named(record.source),
    receivedAt: instant(record.updatedAt),
    pickedBy: record.pick?.by ?? null,
    isBehind: record.announcedVersion > (record.hadPost ? record.ledgerVersion : version),
    filing: filingOf(category, settings),
    copies: store.copies.of(no).map((copy) => ({
      no: copy.no,
      title: copy.title,
      state: copy.state,
      source: store.sources.named(copy.source),
    })),
  };
}

/** One spelling of each, in Turkish order. */
function namesOf(store: Store, kind: 'category' | 'city'): string[] {
  indexNewest(store);
  const bySpelling = new Map<string, string[]>();
  for (const name of store.storyList.names(kind)) {
    const alike = bySpelling.get(searchKey(name)) ?? [];
    if (!alike.some((other) => sameName(name, other))) bySpelling.set(searchKey(name), [...alike, name]);
  }
  return [...bySpelling.values()].flat().sort(new Intl.Collator('tr').compare);
}

function rivalsOf(store: Store, no: string): StoryDetail['rivals'] {
  return store.storyOrder.rivals(no).map(({ id, doubt, story, copy: { arrivedAt } }) => ({
    id,
    doubt,
    text: versionText({ story, sentAt: arrivedAt, receivedAt: arrivedAt }),
  }));
}

function detail(store: Store, no: string): StoryDetail {
  const record = store.stories.find(no);
  if (!record) throw storyRefusal('unknown_story');
  const versions = store.versions.newest(no, MOST_VERSIONS);
  const settings = {
    ...settingsFor(store.settings.read(), store.sources.named(record.source)),
    ...record.presentation,
  };
  const newest = cleanedVersion(store, record, versions[0]?.story.version);
  const preview = newest && previewOf(newest.story, settings);
  return {
    story: toRow(store, record, settings),
    media: newest ? mediaOf(store, record, newest.story, settings) : [],
    placements: {
      offered: settings.placements.map(({ name }) => name),
      chosen: record.pick?.placements ?? [],
    },
    text: preview?.text ?? null,
    removed: preview?.removed ?? [],
    notes: versions[0]?.story.notes ?? [],
    fields: newest?.story.fields ?? {},
    asSent: newest && isChangedByCleaning(newest) ? cleaningChangesOf(newest) : null,
    unused: versions[0]?.story.unused?.filter(couldBeMissed) ?? [],
    doubts: versions[0]?.story.doubts ?? [],
    rivals: rivalsOf(store, no),
    notices: shownNotices(store, record),
    joinings: joiningsOf(store, no),
    flaggedPosts: [...new Set(store.carriers.flaggedAround(no).map(({ postId }) => postId))],
    versions: versions.map(versionText),
    history: store.history.of(no).slice(-MOST_HISTORY_LINES).reverse(),
  };
}

export const storyRoutes = (store: Store, log: Logger): Handlers<typeof STORY_ROUTES> => ({
  summary: () => summary(store),
  hold({ held }, user) {
    store.settings.change({ publishingHeld: held });
    log.info(
      { user: user?.name },
      held ? 'Automatic publishing is held' : 'Automatic publishing has resumed',
    );
    return summary(store);
  },
  'stories/list'({ page, also, ...filter }) {
    indexNewest(store);
    const settings = store.settings.read();
    const row = (record: StoryRecord) => toRow(store, record, settings);
    const { rows, hasMore } = pageOf(page, (offset, limit) =>
      store.storyList.slice(filter, offset, limit).map(row),
    );
    const others = also.filter((no) => !rows.some((shown) => shown.no === no));
    return { rows, hasMore, others: others.flatMap((no) => store.stories.find(no) ?? []).map(row) };
  },

  'stories/categories': () => namesOf(store, 'category'),
  'stories/cities': () => namesOf(store, 'city'),

  'stories/read': ({ no }) => detail(store, no),
  'stories/settle-order': (choice, user) => ({ isSettled: settleOrder(store, choice, user?.name ?? null) }),
});
