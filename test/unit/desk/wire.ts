/** Stories on a real store's desk, and the list's routes as an editor or an author calls them. */
import { listRoutes } from '../../../bridge/src/admin-api/list-routes.ts';
import { watchingRoutes } from '../../../bridge/src/admin-api/watching-routes.ts';
import { indexNewest } from '../../../bridge/src/desk/indexing.ts';
import { clock } from '../../../bridge/src/model/clock.ts';
import type { Story } from '../../../bridge/src/model/story.ts';
import { BRIDGE_ROUTES } from '../../../bridge/src/protocol/admin.ts';
import { putOnDesk } from '../../support/wire-day.ts';
import { sampleStory } from '../render/sample.ts';
import { newStore } from '../upkeep/store.ts';

export function openDesk() {
  const store = newStore();
  store.db.connection.pragma('synchronous = OFF');
  const routes = { ...listRoutes(store, { preview: (id) => `data:${id}` }), ...watchingRoutes(store) };
  const as =
    (user: object) =>
    (route: string, payload = {}) =>
      routes[route](BRIDGE_ROUTES[route].payload.parse(payload), user);

  function arrive(no: string, text: string, fields: Partial<Story> = {}, at = clock.now()) {
    putOnDesk(
      store,
      sampleStory({ no, version: 1, title: no, lead: '', body: `<p>${text}</p>`, ...fields }),
      at,
    );
    while (indexNewest(store));
  }
  return { store, arrive, editor: as({ id: 1 }), author: as({ id: 2, readsOnly: true }) };
}

export const fire = (place: string, engines = 3) =>
  `${place} sabah saatlerinde bir depoda yangın çıktı. İtfaiye ekipleri alevleri ${engines} araçla kısa sürede söndürdü. ` +
  'Depodaki malzemeler kullanılamaz hâle gelirken yaralanan olmadı. Yangının nedeni araştırılıyor.';

export const numbers = (rows: { no: string }[]) => rows.map(({ no }) => no);
