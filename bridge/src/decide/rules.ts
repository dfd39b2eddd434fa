import { sameName, searchKey } from '../model/casing.ts';
import { meaningsOf, ownField } from '../model/own-fields.ts';
import type { Rule } from '../model/settings.ts';
import { isWithin, type Moment } from '../model/shift.ts';
import type { Story } from '../model/story.ts';
import { plainText } from '../render/plain.ts';
import { hasPhrase, type Words, wordsOf } from './phrases.ts';

/** The rules whose conditions all hold, up to the first that does not say `continue`. */
export function matchingRules(story: Story, rules: Rule[], moment: Moment): Rule[] {
  // Reading the body is the costly part, so it is done once, and only if a rule asks.
  let texts: Words[] | undefined;
  const says = (phrase: string) =>
    (texts ??= [story.title, story.lead, plainText(story.body)].map(wordsOf)).some((words) =>
      hasPhrase(words, phrase),
    );
  const matching: Rule[] = [];
  for (const rule of rules) {
    const { when } = rule;
    if (!isWithin(moment, when.hours, when.days) || !matches(story, when, says)) continue;
    matching.push(rule);
    if (!rule.then.continue) break;
  }
  return matching;
}

/** Terms and meta add up. For the rest, and for one meta key, the first rule that sets it decides. */
export function effectOf(rules: Pick<Rule, 'then'>[]): Rule['then'] {
  const effects = rules.map(({ then }) => then);
  const first = <Key extends keyof Rule['then']>(key: Key) =>
    effects.find((effect) => effect[key] !== undefined)?.[key];
  return {
    skip: first('skip'),
    status: first('status'),
    author: first('author'),
    postType: first('postType'),
    addCategories: [...new Set(effects.flatMap(({ addCategories }) => addCategories ?? []))],
    addTags: [...new Set(effects.flatMap(({ addTags }) => addTags ?? []))],
    setMeta: Object.fromEntries(effects.toReversed().flatMap(({ setMeta }) => Object.entries(setMeta ?? {}))),
  };
}

/** An empty list is no condition. */
function matches(story: Story, when: Rule['when'], says: (phrase: string) => boolean): boolean {
  const hasField = ([field, wanted]: [string, string[]]) => {
    const value = ownField(story, field);
    return anyOf(wanted, (name) => meaningsOf(value).some((one) => sameName(name, one)));
  };
  return (
    (when.priority === undefined || (when.priority === 'flash') === story.flash) &&
    anyOf(when.sources, (id) => searchKey(id) === searchKey(story.source)) &&
    anyOf(when.categories, (name) => sameName(name, story.category ?? '')) &&
    anyOf(when.tags, (name) => story.tags.some((tag) => sameName(name, tag))) &&
    Object.entries(when.fields ?? {}).every(hasField) &&
    (when.hasPhoto === undefined || when.hasPhoto === story.media.some(({ kind }) => kind === 'photo')) &&
    anyOf(when.titleWords, (phrase) => hasPhrase(wordsOf(story.title), phrase)) &&
    anyOf(when.textWords, says) &&
    !when.withoutWords?.flatMap(meaningsOf).some(says)
  );
}

function anyOf(entries: string[] | undefined, matches: (entry: string) => boolean): boolean {
  return !entries?.length || entries.flatMap(meaningsOf).some(matches);
}
