import { z } from 'zod';
import { deliveryRoutes } from '../admin-api/delivery-routes.ts';
import { pickingRoutes } from '../admin-api/picking-routes.ts';
import { reportRoutes } from '../admin-api/report-routes.ts';
import { profileRoutes } from '../admin-api/profile-routes.ts';
import { type AdminRoute, defineRoute } from '../admin-api/route.ts';
import { settingsRoutes } from '../admin-api/settings-routes.ts';
import { setupRoutes } from '../admin-api/setup-routes.ts';
import { sourceRoutes } from '../admin-api/source-routes.ts';
import { storyRoutes } from '../admin-api/story-routes.ts';
import { watchingRoutes } from '../admin-api/watching-routes.ts';
import { noticeChannels } from '../desk/notices/channels.ts';
import { VERSION } from '../model/version.ts';
import { feedStatus } from '../sources/yha/feed/status.ts';
import type { Bridge } from './bridge.ts';

/** By path under `/admin/`. */
export function adminRoutes({
  services,
  intake,
  alerts,
  journal,
  keptFiles,
}: Bridge): Record<string, AdminRoute> {
  const { config, store, log, site, profile, api } = services;
  return {
    ...storyRoutes(store, log, intake),
    ...pickingRoutes(store, keptFiles),
    ...watchingRoutes(store),
    ...reportRoutes(store),
    ...deliveryRoutes(store, intake),
    ...setupRoutes(store, site),
    ...profileRoutes({ store, log, intake, profile, access: config }),
    ...sourceRoutes(store, log),
    ...settingsRoutes(store, log, profile, noticeChannels(config)),
    'feed/status': defineRoute({
      payload: z.unknown(),
      administratorsOnly: true,
      handle: () => feedStatus(store, api !== null),
    }),
    health: defineRoute({ payload: z.unknown(), handle: () => ({ version: VERSION, alerts: alerts.open }) }),
    nudge: defineRoute({ payload: z.unknown(), handle: () => journal.wake() }),
  };
}
