import { lowerCaseForms, sameName } from '../model/casing.ts';
import type { Rule } from '../model/settings.ts';
import type { Story } from '../model/story.ts';

/** The first rule whose conditions all hold. An empty list is no condition. */
export function matchingRule(story: Story, rules: Rule[]): Rule | undefined {
  if (rules.length === 0) return undefined;
  const titleForms = wordForms(story.title);
  const inTitle = (words: string) =>
    wordForms(words).some((form, index) => form.trim() !== '' && titleForms[index]?.includes(form));

  return rules.find(
    ({ when }) =>
      (when.priority === undefined || (when.priority === 'flash') === story.flash) &&
      anyOf(when.categories, (name) => sameName(name, story.category ?? '')) &&
      anyOf(when.tags, (name) => story.tags.some((tag) => sameName(name, tag))) &&
      anyOf(when.titleWords, inTitle),
  );
}

function anyOf(entries: string[] | undefined, matches: (entry: string) => boolean): boolean {
  return !entries?.length || entries.some(matches);
}

/** Spaces on both sides make whole words match: `Ankara` is in `Ankara'da`, and `kar` is not. */
function wordForms(text: string): string[] {
  return lowerCaseForms(text).map((form) => ` ${form} `.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' '));
}
