/** The routes that the plugin calls for itself, and does not offer to the screens. */
import { z } from 'zod';
import type { WordedAlert } from '../../model/alert.ts';
import type { HistoryLine } from '../../model/history.ts';
import type { Sleep } from '../../model/sleep.ts';
import { nothing } from '../values.ts';
import { ACTING_PLUGIN_ROUTES } from './acting.ts';
import { type AdminRoutes, fromModel, oneStory } from './route.ts';
import { versionText } from './stories.ts';

export const PLUGIN_ROUTES = {
  ...ACTING_PLUGIN_ROUTES,
  health: {
    payload: nothing,
    result: z.object({
      version: z.string(),
      alerts: z.array(fromModel<WordedAlert>()),
      sleeps: z.array(fromModel<Sleep>()),
    }),
  },
  /** The site has new journal lines or unread posts, or its plugin is going off. */
  nudge: { payload: nothing, result: z.null() },
  /** The bridge's part of a story's printable record: every version and line of history, the oldest first. */
  'stories/record': {
    payload: oneStory,
    result: z.object({ versions: z.array(versionText), history: z.array(fromModel<HistoryLine>()) }),
  },
  /** A part of the copy without secrets, in base64. `bytes` is the size of the whole. */
  'upkeep/download': {
    payload: z.object({ name: z.string(), offset: z.int().min(0) }),
    result: z.object({ bytes: z.int(), piece: z.string() }),
    administratorsOnly: true,
  },
} satisfies AdminRoutes;
