import type { Logger } from 'pino';
import { z } from 'zod';
import { instant } from '../model/instant.ts';
import { settingsFor } from '../model/settings.ts';
import type { StoredVersion, StoryRecord } from '../model/story-record.ts';
import {
  type DeskSummary,
  STORY_VIEWS,
  type StoryDetail,
  type StoryRow,
  type VersionText,
} from '../protocol/admin.ts';
import type { Intake } from '../queue/intake.ts';
import { plainText } from '../render/plain.ts';
import type { Store } from '../store/store.ts';
import { acknowledge, importStory, replayStory } from '../stories/actions.ts';
import { LIST_FILTER, NOTHING, pageOf, previewOf } from './replies.ts';
import { AdminRefusal, type ScreenRoutes } from './route.ts';

const MOST_VERSIONS = 30;
const MOST_HISTORY_LINES = 500;

const ONE_STORY = z.object({ no: z.string() });

const REFUSALS = {
  unknown_story: [404, 'The bridge knows no story with this number.'],
  cancelled: [409, 'The agency has cancelled this story. Only an administrator can revive it.'],
  nothing_readable: [409, 'No version of this story could be read. Correct the profile and replay it.'],
} as const;

function refusal(code: keyof typeof REFUSALS): AdminRefusal {
  const [status, message] = REFUSALS[code];
  return new AdminRefusal(status, code, message);
}

function summary(store: Store): DeskSummary {
  return {
    attention: store.storyList.countNeedingAttention(),
    publishingHeld: store.settings.read().publishingHeld,
  };
}

function toRow(store: Store, record: StoryRecord): StoryRow {
  const { no, title, category, flash, version, state, attention, embargo, usageNote, doubt, failure } =
    record;
  const receivedAt = instant(record.updatedAt);
  const source = store.wires.named(record.source);
  return {
    no,
    source,
    title,
    category,
    flash,
    version,
    state,
    attention,
    embargo,
    usageNote,
    doubt,
    failure,
    receivedAt,
  };
}

function versionText({ story, receivedAt }: StoredVersion): VersionText {
  const { version, title, lead, category, tags, flash, embargo, usageNote, notes, fields } = story;
  return {
    ...{ version, title, lead, category, tags, flash, embargo, usageNote, notes, fields },
    receivedAt: instant(receivedAt),
    body: plainText(story.body),
    media: story.media.map(({ kind, caption, credit }) => ({ kind, caption, credit })),
  };
}

function detail(store: Store, no: string): StoryDetail {
  const record = store.stories.find(no);
  if (!record) throw refusal('unknown_story');
  const versions = store.versions.newest(no, MOST_VERSIONS);
  const settings = {
    ...settingsFor(store.settings.read(), store.wires.named(record.source)),
    ...record.presentation,
  };
  const preview = versions[0] && previewOf(versions[0].story, settings);
  return {
    story: toRow(store, record),
    text: preview?.text ?? null,
    removed: preview?.removed ?? [],
    notes: versions[0]?.story.notes ?? [],
    fields: versions[0]?.story.fields ?? {},
    unused: versions[0]?.story.unused ?? [],
    doubts: versions[0]?.story.doubts ?? [],
    versions: versions.map(versionText),
    history: store.history.of(no).slice(-MOST_HISTORY_LINES).reverse(),
  };
}

/** A route that does one thing to a story, in its user's name. */
function action(
  store: Store,
  intake: Intake,
  act: (store: Store, no: string, actor: string | null) => boolean,
): ScreenRoutes['stories/replay'] {
  return {
    payload: ONE_STORY,
    changes: true,
    handle({ no }, user) {
      if (!act(store, no, user?.name ?? null)) throw refusal('unknown_story');
      intake.arrived();
      return null;
    },
  };
}

export const storyRoutes = (store: Store, log: Logger, intake: Intake): ScreenRoutes => ({
  summary: { payload: NOTHING, handle: () => summary(store) },
  hold: {
    payload: z.object({ held: z.boolean() }),
    changes: true,
    handle({ held }, user) {
      store.settings.change({ publishingHeld: held });
      log.info(
        { user: user?.name },
        held ? 'Automatic publishing is held' : 'Automatic publishing has resumed',
      );
      return summary(store);
    },
  },
  'stories/list': {
    payload: z.object({
      ...LIST_FILTER,
      view: z.enum(STORY_VIEWS).default('all'),
      category: z.string().default(''),
      source: z.string().default(''),
      flashOnly: z.boolean().default(false),
    }),
    handle: (filter) =>
      pageOf(filter.page, (offset, limit) =>
        store.storyList.slice(filter, offset, limit).map((record) => toRow(store, record)),
      ),
  },
  'stories/categories': {
    payload: NOTHING,
    handle: () => store.storyList.categories().sort(new Intl.Collator('tr').compare),
  },
  'stories/read': { payload: ONE_STORY, handle: ({ no }) => detail(store, no) },
  'stories/import': action(store, intake, (store, no, actor) => {
    const outcome = importStory(store, no, actor);
    if (outcome !== 'queued') throw refusal(outcome);
    return true;
  }),
  'stories/replay': action(store, intake, replayStory),
  'stories/acknowledge': action(store, intake, acknowledge),
});
