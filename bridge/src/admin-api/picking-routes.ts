import { choicesFor } from '../desk/pick-options.ts';
import { passOver, pickStory, putBack } from '../desk/picking.ts';
import type { PickOutcome, PickVerdict, PICKING_ROUTES } from '../protocol/admin/picking.ts';
import type { Store } from '../store/store.ts';
import { person, type Handlers } from './route.ts';

export function pickingRoutes(store: Store): Handlers<typeof PICKING_ROUTES> {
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
    'stories/pick': ({ status, stories }, user) =>
      each(stories, ({ no, version, ...options }) => {
        const choices = choicesFor(store, options);
        if (choices === 'unknown_placement') return choices;
        return pickStory(store, no, { ...choices, version, status, by: person(user).name });
      }),
    'stories/pass': ({ stories }, user) => each(stories, ({ no }) => passOver(store, no, person(user).name)),
    'stories/put-back': ({ stories }, user) =>
      each(stories, ({ no }) => putBack(store, no, person(user).name)),
  };
}
