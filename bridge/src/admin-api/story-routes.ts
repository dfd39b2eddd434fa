import type { Logger } from 'pino';
import { cleanedVersion } from '../desk/cleaned.ts';
import { couldBeMissed } from '../desk/left-out.ts';
import { settingsFor } from '../model/settings.ts';
import type { StoryDetail, STORY_ROUTES } from '../protocol/admin/stories.ts';
import type { Store } from '../store/store.ts';
import { settleOrder } from '../stories/wire/settle.ts';
import { cleaningChangesOf, isChangedByCleaning } from './cleaning-routes.ts';
import { joiningsOf } from './joining-routes.ts';
import { summary } from './list-routes.ts';
import { shownNotices } from './notice-routes.ts';
import { mediaOf } from './photo-routes.ts';
import { previewOf, versionText } from './replies.ts';
import { type Handlers, storyRefusal } from './route.ts';
import { toRow } from './story-rows.ts';

const MOST_VERSIONS = 30;
const MOST_HISTORY_LINES = 500;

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
  hold({ held }, user) {
    store.settings.change({ publishingHeld: held });
    log.info(
      { user: user?.name },
      held ? 'Automatic publishing is held' : 'Automatic publishing has resumed',
    );
    return summary(store);
  },
  'stories/read': ({ no }) => detail(store, no),
  'stories/settle-order': (choice, user) => ({ isSettled: settleOrder(store, choice, user?.name ?? null) }),
});
