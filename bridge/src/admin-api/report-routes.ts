import { z } from 'zod';
import type { Store } from '../store/store.ts';
import type { ScreenRoutes } from './route.ts';

/** The screen asks for a longer time in parts, so that deliveries are answered in between. */
const MOST_DAYS = 7;

export const reportRoutes = (store: Store): ScreenRoutes => ({
  report: {
    payload: z.object({ days: z.array(z.iso.datetime()).max(MOST_DAYS + 1) }),
    handle: ({ days }) =>
      days
        .slice(0, -1)
        .flatMap((day, at) =>
          store.usage
            .between(Date.parse(day), Date.parse(days[at + 1] ?? day))
            .map((row) => ({ ...row, day, source: store.wires.named(row.source).name })),
        ),
  },
});
