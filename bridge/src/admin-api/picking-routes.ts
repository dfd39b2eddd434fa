import { z } from 'zod';
import { passOver, pickAsset, pickStory, putBack } from '../desk/picking.ts';
import type { KeptFiles } from '../media/kept-files.ts';
import type { PickOutcome, PickVerdict } from '../protocol/desk.ts';
import type { Store } from '../store/store.ts';
import { LIST_FILTER, pageOf, toDeskAsset } from './replies.ts';
import { person, type ScreenRoutes } from './route.ts';

const MOST_AT_ONCE = 100;
const STORY = z.object({ no: z.string() });
const STORIES = z.object({ stories: z.array(STORY).max(MOST_AT_ONCE) });

export function pickingRoutes(store: Store, kept: KeptFiles): ScreenRoutes {
  function each<Story extends { no: string }>(
    stories: Story[],
    act: (story: Story) => PickOutcome,
  ): PickVerdict[] {
    return store.transaction(() =>
      stories.map((story) => ({
        no: story.no,
        outcome: act(story),
        by: store.stories.find(story.no)?.pick?.by ?? null,
      })),
    );
  }

  return {
    'stories/pick': {
      payload: z.object({
        status: z.enum(['draft', 'publish']),
        stories: z
          .array(STORY.extend({ version: z.int(), categoryId: z.int().positive().nullable() }))
          .max(MOST_AT_ONCE),
      }),
      changes: true,
      handle: ({ status, stories }, user) =>
        each(stories, ({ no, ...choice }) =>
          pickStory(store, no, { ...choice, status, by: person(user).name }),
        ),
    },
    'stories/pass': {
      payload: STORIES,
      changes: true,
      handle: ({ stories }, user) => each(stories, ({ no }) => passOver(store, no, person(user).name)),
    },
    'stories/put-back': {
      payload: STORIES,
      changes: true,
      handle: ({ stories }, user) => each(stories, ({ no }) => putBack(store, no, person(user).name)),
    },

    'photos/list': {
      payload: z.object({ page: LIST_FILTER.page }),
      handle: ({ page }) =>
        pageOf(page, (offset, limit) =>
          store.assets.onDesk(offset, limit).flatMap(({ asset }) => (asset ? toDeskAsset(store, asset) : [])),
        ),
    },
    'photos/pick': {
      payload: z.object({ id: z.string() }),
      changes: true,
      handle({ id }) {
        store.transaction(() => pickAsset(store, id));
        return null;
      },
    },
    'photos/previews': {
      payload: z.object({ ids: z.array(z.string()).max(MOST_AT_ONCE), size: z.enum(['small', 'large']) }),
      handle: ({ ids, size }) => ids.map((id) => kept.preview(id, size)),
    },
  };
}
