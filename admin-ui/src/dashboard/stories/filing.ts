import { createContext, useContext } from '@wordpress/element';
import { sameName } from '../../../../bridge/src/model/casing.ts';
import type { Choice, DeskStory, SiteCategories } from '../../api/desk.ts';

/** The site's categories, and the one that the editor has chosen for each story that is not picked yet. */
export interface Filing {
  site: SiteCategories | undefined;
  chosen: Map<string, number>;
  choose(no: string, categoryId: number | null): void;
}

export const FilingContext = createContext<Filing>({ site: undefined, chosen: new Map(), choose() {} });
export const useFiling = () => useContext(FilingContext);

/** Where a story with no post would be filed, in the order of docs/media.md. A null value is a new category. */
export function landingOf(
  { no, category, filing }: DeskStory,
  { site, chosen }: Filing,
): Choice<number | null> | undefined {
  const withId = (id: number | null | undefined) => site?.categories.find(({ value }) => value === id);
  const byName = site?.categories.find(({ label }) =>
    sameName(label.split(' › ').at(-1) ?? '', category ?? ''),
  );
  const created = category && filing.createCategory ? { value: null, label: category } : undefined;
  return (
    withId(chosen.get(no)) ??
    withId(filing.categoryId) ??
    byName ??
    created ??
    withId(filing.defaultCategoryId) ??
    withId(site?.defaultId)
  );
}
