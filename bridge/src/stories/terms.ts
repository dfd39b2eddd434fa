import { LIMITS } from '../model/limits.ts';
import { namesIn, ownField } from '../model/own-fields.ts';
import type { NamedTerm } from '../model/post.ts';
import { mappingOf, type Settings } from '../model/settings.ts';
import type { Story } from '../model/story.ts';
import type { StoryTerms } from '../protocol/link.ts';

/** The bridge applies the category map. Matching by name is left to the plugin, which has the site's terms. */
export function termsFor(story: Story, settings: Settings, placed: NamedTerm[] = []): StoryTerms {
  const { category, tags } = story;
  return {
    category,
    ...filingOf(category, settings),
    tags,
    byField: namesByTaxonomy([
      ...placed.map(({ taxonomy, name }) => ({ taxonomy, names: [name] })),
      ...termsOfFields(story, settings),
    ]),
  };
}

export function filingOf(
  category: string | null,
  { categoryMap, createCategories, defaultCategory }: Settings,
) {
  const mapped = category === null ? undefined : mappingOf(category, categoryMap);
  return {
    categoryId: mapped?.termId ?? null,
    createCategory: createCategories,
    defaultCategoryId: defaultCategory,
  };
}

function termsOfFields(story: Story, { taxonomyMap }: Settings): { taxonomy: string; names: string[] }[] {
  return taxonomyMap.map(({ field, taxonomy }) => ({ taxonomy, names: namesIn(ownField(story, field)) }));
}

function namesByTaxonomy(wanted: { taxonomy: string; names: string[] }[]): Record<string, string[]> {
  const names = new Map<string, string[]>();
  for (const { taxonomy, names: more } of wanted) {
    const all = [...(names.get(taxonomy) ?? []), ...more];
    names.set(taxonomy, [...new Set(all)].slice(0, LIMITS.tagsPerStory));
  }
  return Object.fromEntries(names);
}
