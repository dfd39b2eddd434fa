import { z } from 'zod';
import type { SettingProblem } from '../../model/check-settings.ts';
import type { Rule, Settings } from '../../model/settings.ts';
import { namedSource, nothing } from '../values.ts';
import { type AdminRoutes, fromModel, searchText } from './route.ts';

const settings = fromModel<Settings>();
const problems = z.array(fromModel<SettingProblem>());
/** The handlers check the values themselves, so that each problem can be shown beside its field. */
const uncheckedSettings = z.record(z.string(), z.unknown());

const ruleOutcome = z.object({
  no: z.string(),
  title: z.string(),
  category: z.string().nullable(),
  flash: z.boolean(),
  /** The names of the rules that apply, and what they come to together. */
  rules: z.array(z.string()),
  effect: fromModel<Rule['then']>(),
});
export type RuleOutcome = z.infer<typeof ruleOutcome>;

export const SETTINGS_ROUTES = {
  'settings/read': {
    payload: nothing,
    result: z.object({
      settings,
      /** Warnings about stored values that today's checks would refuse. */
      warnings: problems,
      ownFields: z.array(z.string()),
      /** The one in which rules read the hour. */
      timeZone: z.string(),
      sources: z.array(namedSource),
      /** Whether WooCommerce is turned on. */
      hasShop: z.boolean(),
      /** The notification settings whose channel is set up. */
      channels: z.array(z.enum(['notifyTelegram', 'notifyWebhook'])),
    }),
    administratorsOnly: true,
  },
  /** Saves all of `changes` or, when there are problems, none. */
  'settings/save': {
    /** `seen` has the values that the changes were made to. A value that someone else changed too is a problem. */
    payload: z.object({ changes: uncheckedSettings, seen: uncheckedSettings.nullish() }),
    result: z.object({ settings, problems }),
    administratorsOnly: true,
    changes: true,
  },
  'rules/preview': {
    /** With `search`, the stories that it finds take the place of the latest. */
    payload: z.object({ rules: z.array(z.unknown()), search: searchText }),
    result: z.object({ outcomes: z.array(ruleOutcome), problems }),
    administratorsOnly: true,
  },
} satisfies AdminRoutes;
