/** The desk's filters, as conditions on a row of `stories`. Their columns have no table's name, so they fit a subquery too. */
import { sameName } from '../model/casing.ts';
import { clock } from '../model/clock.ts';
import type { StoryFilter } from '../model/story-filter.ts';
import { parseSearch } from './search-query.ts';
import { EVERY_TEXT } from './story-index.ts';

export type NameKind = 'category' | 'city';
/** `openOnly` is for those who only read the wire. */
export type ListFilter = StoryFilter & { openOnly?: boolean };

/** A new version takes a story off the desk until the rules put it back, and a page read meanwhile must not miss it. */
const IS_DECIDED_AGAIN = `state = 'queued' AND import_mode = 'auto' AND EXISTS (
  SELECT 1 FROM (SELECT no AS story, action FROM history) WHERE story = no AND action = 'left_on_desk')`;

const VIEWS: Record<StoryFilter['view'], string> = {
  all: "(state != 'joined' OR attention IS NOT NULL)",
  attention: 'attention IS NOT NULL',
  desk: `(state = 'desk' OR (${IS_DECIDED_AGAIN}))`,
  draft: "state IN ('draft', 'pending')",
  scheduled: "state = 'scheduled'",
  published: "state = 'published'",
  cancelled: "state = 'cancelled'",
  skipped: "state IN ('skipped', 'archived', 'notice')",
  removed: "state IN ('removed', 'dismissed')",
};

/**
 * A story that is surely not embargoed, withheld or cancelled, by its newest version and on the site. A notice, a
 * resend and a text that may continue another story are left out, since their words may be those of one that is.
 */
export const IS_OPEN = `state NOT IN ('cancelled', 'notice', 'joined') AND import_mode != 'undecided'
  AND announced_version <= version AND doubt IS NULL AND flags ->> 'kill_in_words' IS NULL
  AND (embargo ->> 'kind' = 'none' OR unixepoch(embargo ->> 'at', 'subsec') * 1000 <= @now)
  AND indexed AND (SELECT free_at FROM glances WHERE version_id = text_id) <= @now`;

export const FOUND = `story_text CROSS JOIN stories INDEXED BY stories_by_text ON text_id = story_text.rowid
                      WHERE story_text MATCH @query`;

export function conditionFor(filter: ListFilter, everySpelling: (kind: NameKind) => string[]) {
  const { view, search, category, city, source, copiesOf, flashOnly, photoOnly, from, until } = filter;
  function spellings(kind: NameKind, names: string[]) {
    const known = names.length > 0 ? everySpelling(kind) : [];
    return JSON.stringify([
      ...names,
      ...known.filter((other) => names.some((name) => sameName(name, other))),
    ]);
  }
  const { wanted, unwanted } = parseSearch(search);
  const narrowing = [
    flashOnly && 'flash',
    photoOnly && 'lead_photo IS NOT NULL',
    category.length > 0 && 'category IN (SELECT value FROM json_each(@categories))',
    city.length > 0 && 'city IN (SELECT value FROM json_each(@cities))',
    source.length > 0 && 'source IN (SELECT value FROM json_each(@sources))',
    copiesOf &&
      `event = (SELECT event FROM stories WHERE no = @copiesOf AND ${filter.openOnly ? IS_OPEN : 'TRUE'})`,
    from && 'updated_at >= @from',
    until && 'updated_at < @until',
    filter.openOnly && IS_OPEN,
  ].filter(Boolean);
  const isWordless = search.trim() !== '' && wanted + unwanted === '';
  const words = `(${wanted || (isWordless ? '""' : EVERY_TEXT)})${unwanted && ` NOT (${unwanted})`}`;
  // A photo may be embargoed or withdrawn by itself at any time, so only editors search the photos' words.
  const query = filter.openOnly ? `text : (${words})` : words;
  return {
    view,
    condition: [VIEWS[view], ...narrowing].join(' AND '),
    /** The part that no editor's action changes. Empty when the filter is only a view. */
    lasting: narrowing.join(' AND '),
    values: {
      ...{ search, query, copiesOf, now: clock.now(), sources: JSON.stringify(source) },
      ...{ from: from ? Date.parse(from) : 0, until: until ? Date.parse(until) : Number.MAX_SAFE_INTEGER },
      ...{ categories: spellings('category', category), cities: spellings('city', city) },
    },
  };
}

export type Condition = ReturnType<typeof conditionFor>;
