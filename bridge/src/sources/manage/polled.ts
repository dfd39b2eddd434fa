import type { Store } from '../../store/store.ts';
import { paceOf } from '../transports/poll.ts';
import type { Catalog } from './catalog.ts';

/** The sources that the bridge has to look at. One that only pushes wakes a stopped bridge by its own request. */
export function polledSources(store: Store, catalog: Catalog): { name: string; intervalMs: number }[] {
  const isFeedOff = store.settings.readOne('feedMode') === 'off';
  return store.sources.listed().flatMap(({ id, name, paused }) => {
    const source = catalog.find(id);
    if (!source || paused || !(source.entry.url ?? source.entry.folder)) return [];
    if (source.kind.transport.wayIn === 'yha' && isFeedOff) return [];
    return { name, intervalMs: paceOf(source.entry).intervalMs };
  });
}
