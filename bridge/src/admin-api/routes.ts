import { z } from 'zod';
import { type AdminRoute, defineRoute } from './route.ts';

/** By path under `/admin/`. */
export const ADMIN_ROUTES: Record<string, AdminRoute> = {
  nudge: defineRoute({ payload: z.unknown(), handle: (_payload, { bridge }) => bridge.journal.wake() }),
};
