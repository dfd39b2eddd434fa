/** The routes that WordPress answers without the bridge. It checks their payloads against these schemas too. */
import { z } from 'zod';
import { choicesOf, nothing, siteChoices } from '../values.ts';
import { ACTING_SITE_ROUTES, verdict } from './acting.ts';
import { unseenChanges } from './changes.ts';
import { CARRYING_SITE_ROUTES } from './carrying.ts';
import { type AdminRoutes, MOST_AT_ONCE, oneStory, someStories } from './route.ts';

const connection = z.object({
  bridgeUrl: z.string(),
  hasKey: z.boolean(),
  /** True for a value that `wp-config.php` sets. */
  fixed: z.object({ bridgeUrl: z.boolean(), linkKey: z.boolean() }),
  /** The bridge's `WP_URL`. */
  siteUrl: z.string(),
  webhookUrl: z.string(),
});
export type Connection = z.infer<typeof connection>;

const siteCategories = z.object({ categories: choicesOf(z.int()), defaultId: z.int() });
export type SiteCategories = z.infer<typeof siteCategories>;
export type SiteChoices = z.infer<typeof siteChoices>;
export type Choice<Value> = z.infer<ReturnType<typeof choicesOf<z.ZodType<Value>>>>[number];

export const SITE_ROUTES = {
  ...ACTING_SITE_ROUTES,
  'posts/changes': { payload: someStories, result: z.array(unseenChanges.extend({ no: z.string() })) },
  /** `id` is that of the changes which the editor was shown. */
  'posts/seen': {
    payload: z.object({ stories: z.array(oneStory.extend({ id: z.string() })).max(MOST_AT_ONCE) }),
    result: z.array(verdict),
  },
  'connection/read': { payload: nothing, result: connection },
  'connection/save': {
    payload: z.object({ bridgeUrl: z.string().optional(), linkKey: z.string().optional() }),
    result: connection,
  },
  /** The only time that the key is given out. It is null when the site has one that is not to be replaced. */
  'connection/make-key': {
    payload: z.object({ replace: z.boolean().optional() }),
    result: z.object({ linkKey: z.string().nullable() }),
  },
  ...CARRYING_SITE_ROUTES,
  categories: { payload: nothing, result: siteCategories },
  choices: { payload: nothing, result: siteChoices },
} satisfies AdminRoutes;
