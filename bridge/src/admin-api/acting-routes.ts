import type { ACTING_PLUGIN_ROUTES, ACTING_ROUTES } from '../protocol/admin/acting.ts';
import type { Intake } from '../queue/intake.ts';
import type { Store } from '../store/store.ts';
import { importStory } from '../stories/actions.ts';
import { decideAction, outcomeOf } from '../stories/desk-actions.ts';
import { takeInJournal } from '../stories/journal.ts';
import { type Handlers, person, storyRefusal } from './route.ts';

export const actingRoutes = (
  store: Store,
  intake: Intake,
): Handlers<typeof ACTING_ROUTES & typeof ACTING_PLUGIN_ROUTES> => ({
  'stories/decide'({ action, story, onSite, unheard }, user) {
    const decision = store.transaction(() => {
      takeInJournal(store, unheard);
      return decideAction(store, action, story, onSite, person(user));
    });
    // An import and a retry have the story's deliveries read again.
    intake.arrived();
    return decision;
  },
  'stories/import'({ no }, user) {
    const outcome = importStory(store, no, person(user).name);
    if (outcome !== 'queued') throw storyRefusal(outcome);
    intake.arrived();
    return null;
  },
  'stories/outcomes': ({ action, stories }) => stories.map(({ no }) => outcomeOf(store, action, no)),
});
