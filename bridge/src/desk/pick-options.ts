import { placementsNamed } from '../model/settings.ts';
import type { PickOptions } from '../protocol/admin/pick-options.ts';
import type { Store } from '../store/store.ts';

/** The options as a pick keeps them. An administrator may have removed a placement since the screen offered it. */
export function choicesFor(
  store: Store,
  { categoryId, media, placements: wanted }: PickOptions,
): PickOptions | 'unknown_placement' {
  const defined = store.settings.readOne('placements');
  if (wanted.some((name) => placementsNamed([name], defined).length === 0)) return 'unknown_placement';
  return { categoryId, media, placements: placementsNamed(wanted, defined).map(({ name }) => name) };
}
