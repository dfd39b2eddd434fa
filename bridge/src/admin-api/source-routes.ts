import type { Logger } from 'pino';
import { z } from 'zod';
import { checkSettings } from '../model/check-settings.ts';
import { hasAccepted } from '../model/settings.ts';
import { YHA } from '../model/source.ts';
import { wireStatuses } from '../sources/wires/status.ts';
import type { Store } from '../store/store.ts';
import { NOTHING } from './replies.ts';
import { AdminRefusal, type ScreenRoutes } from './route.ts';

export const sourceRoutes = (store: Store, log: Logger): ScreenRoutes => ({
  'sources/list': {
    payload: NOTHING,
    handle: () => [YHA, ...store.wires.listed().map(({ id, name }) => ({ id, name }))],
  },
  'sources/status': { payload: NOTHING, administratorsOnly: true, handle: () => wireStatuses(store) },
  'sources/accept-terms': {
    payload: z.object({ source: z.string(), text: z.string() }),
    administratorsOnly: true,
    changes: true,
    handle(terms, user) {
      const settings = store.settings.read();
      if (hasAccepted(settings, terms)) return null;
      const check = checkSettings({ acceptedTerms: [...settings.acceptedTerms, terms] });
      if (!check.ok) throw new AdminRefusal(400, 'bad_request', check.problems[0]?.message ?? '');
      store.settings.change(check.changes);
      log.info({ user: user?.name, source: terms.source }, 'Usage terms accepted');
      return null;
    },
  },
});
