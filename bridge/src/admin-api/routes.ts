import { z } from 'zod';
import { feedStatus } from '../sources/yha/feed/status.ts';
import { VERSION } from '../model/version.ts';
import { DELIVERY_ROUTES } from './delivery-routes.ts';
import { type AdminRoute, defineRoute } from './route.ts';
import { SETTINGS_ROUTES } from './settings-routes.ts';
import { SETUP_ROUTES } from './setup-routes.ts';
import { STORY_ROUTES } from './story-routes.ts';

/** By path under `/admin/`. */
export const ADMIN_ROUTES: Record<string, AdminRoute> = {
  ...STORY_ROUTES,
  ...DELIVERY_ROUTES,
  ...SETUP_ROUTES,
  ...SETTINGS_ROUTES,
  'feed/status': defineRoute({
    payload: z.unknown(),
    administratorsOnly: true,
    handle: (_payload, { bridge: { services } }) => feedStatus(services.store, services.api !== null),
  }),
  health: defineRoute({
    payload: z.unknown(),
    handle: (_payload, { bridge }) => ({ version: VERSION, alerts: bridge.alerts.open }),
  }),
  nudge: defineRoute({ payload: z.unknown(), handle: (_payload, { bridge }) => bridge.journal.wake() }),
};
