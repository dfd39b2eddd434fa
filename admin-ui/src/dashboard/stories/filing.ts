import { createContext, useContext, useState } from '@wordpress/element';
import { sameName } from '../../../../bridge/src/model/casing.ts';
import type { PickOptions } from '../../../../bridge/src/protocol/admin.ts';
import type { Choice, DeskStory, SiteCategories } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';

/** The site's categories, and what the editor has chosen for each story that is not picked yet. */
export interface Filing {
  site: SiteCategories | undefined;
  optionsOf(no: string): PickOptions;
  choose(no: string, change: Partial<PickOptions>): void;
}

const AS_USUAL: PickOptions = { categoryId: null, media: null, placements: [] };

export const FilingContext = createContext<Filing>({
  site: undefined,
  optionsOf: () => AS_USUAL,
  choose() {},
});
export const useFiling = () => useContext(FilingContext);

export function useFilingChoices(): Filing {
  const [chosen, setChosen] = useState(new Map<string, PickOptions>());
  return {
    site: useQuery('categories', {}, 60_000).data,
    optionsOf: (no) => chosen.get(no) ?? AS_USUAL,
    choose: (no, change) =>
      setChosen((earlier) => new Map(earlier).set(no, { ...(earlier.get(no) ?? AS_USUAL), ...change })),
  };
}

/** Where a story with no post would be filed, in the order of docs/media.md. A null value is a new category. */
export function landingOf(
  { no, category, filing }: DeskStory,
  { site, optionsOf }: Filing,
): Choice<number | null> | undefined {
  const withId = (id: number | null | undefined) => site?.categories.find(({ value }) => value === id);
  const byName = site?.categories.find(({ label }) =>
    sameName(label.split(' › ').at(-1) ?? '', category ?? ''),
  );
  const created = category && filing.createCategory ? { value: null, label: category } : undefined;
  return (
    withId(optionsOf(no).categoryId) ??
    withId(filing.categoryId) ??
    byName ??
    created ??
    withId(filing.defaultCategoryId) ??
    withId(site?.defaultId)
  );
}
