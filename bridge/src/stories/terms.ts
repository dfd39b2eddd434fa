import { sameName } from '../model/casing.ts';
import type { Settings } from '../model/settings.ts';
import type { Story } from '../model/story.ts';
import type { StoryTerms } from '../protocol/link.ts';

/** The bridge applies the category map. Matching by name is left to the plugin, which has the site's terms. */
export function termsFor({ category, tags }: Story, settings: Settings): StoryTerms {
  const mapped =
    category === null ? undefined : settings.categoryMap.find(({ name }) => sameName(name, category));
  return {
    category,
    categoryId: mapped?.termId ?? null,
    createCategory: settings.createCategories,
    defaultCategoryId: settings.defaultCategory,
    tags,
  };
}
