import { actingRoutes } from '../admin-api/acting-routes.ts';
import { cleaningRoutes } from '../admin-api/cleaning-routes.ts';
import { carryingRoutes } from '../admin-api/carrying-routes.ts';
import { deliveryRoutes } from '../admin-api/delivery-routes.ts';
import { joiningRoutes } from '../admin-api/joining-routes.ts';
import { listRoutes } from '../admin-api/list-routes.ts';
import { noticeRoutes } from '../admin-api/notice-routes.ts';
import { photoRoutes } from '../admin-api/photo-routes.ts';
import { reportRoutes } from '../admin-api/report-routes.ts';
import { profileRoutes } from '../admin-api/profile-routes.ts';
import type { Handlers } from '../admin-api/route.ts';
import { settingsRoutes } from '../admin-api/settings-routes.ts';
import { setupRoutes } from '../admin-api/setup-routes.ts';
import { sourceRoutes } from '../admin-api/source-routes.ts';
import { storyRoutes } from '../admin-api/story-routes.ts';
import { versionText } from '../admin-api/replies.ts';
import { watchingRoutes } from '../admin-api/watching-routes.ts';
import { notificationChannels } from '../desk/notifications/channels.ts';
import { VERSION } from '../model/version.ts';
import { recentSleeps } from '../monitor/sleep.ts';
import type { BRIDGE_ROUTES } from '../protocol/admin.ts';
import type { Bridge } from './bridge.ts';

/** Every handler of the admin API, by its path under `/admin/`. */
export function adminRoutes({
  services,
  intake,
  alerts,
  journal,
  keptFiles,
  sources,
  upkeep,
}: Bridge): Handlers<typeof BRIDGE_ROUTES> {
  const { config, store, log, site, profile, catalog } = services;
  return {
    ...listRoutes(store, keptFiles),
    ...storyRoutes(store, log),
    ...joiningRoutes(store),
    ...noticeRoutes(store),
    ...actingRoutes(store, intake),
    ...photoRoutes(store, keptFiles),
    ...carryingRoutes(store),
    ...watchingRoutes(store),
    ...reportRoutes(store),
    ...deliveryRoutes(store, intake),
    ...setupRoutes(store, site, journal),
    ...profileRoutes({ store, log, intake, profile }),
    ...sourceRoutes({ store, log, profile, catalog, running: sources }),
    ...settingsRoutes(store, log, profile, notificationChannels(config), config.shopSecret !== null),
    ...cleaningRoutes(store),
    ...upkeep.routes(),
    health: () => ({ version: VERSION, alerts: alerts.open, sleeps: recentSleeps(store) }),
    'stories/record': ({ no }) => ({
      versions: store.versions.newest(no, Number.MAX_SAFE_INTEGER).map(versionText).reverse(),
      // The site's lines reach the history a moment after they happen.
      history: store.history.of(no).sort((one, other) => Date.parse(one.at) - Date.parse(other.at)),
    }),
    nudge() {
      journal.nudge();
      return null;
    },
  };
}
