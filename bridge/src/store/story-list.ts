import { searchKey } from '../model/casing.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { StoryFilter } from '../protocol/admin.ts';
import type { Database } from './database.ts';
import { type StoryRow, toStoryRecord } from './story-row.ts';

const VIEWS: Record<StoryFilter['view'], string> = {
  all: 'TRUE',
  attention: 'TRUE',
  draft: "state IN ('draft', 'pending')",
  scheduled: "state = 'scheduled'",
  published: "state = 'published'",
  cancelled: "state = 'cancelled'",
  skipped: "state IN ('skipped', 'archived')",
  removed: "state = 'removed'",
};

const MOST_SEARCH_WORDS = 10;
const MOST_CATEGORIES = 500;

// Named, since for `state = ?` the planner prefers an index that would make it read every such row.
const NEEDING_ATTENTION = 'stories INDEXED BY stories_needing_attention WHERE attention IS NOT NULL';
const THE_REST = 'stories INDEXED BY stories_by_time WHERE attention IS NULL';

/** Words are quoted, so that none is read as syntax. A lone letter is no prefix: it begins too many words. */
function searchQuery(typed: string): string {
  const words = searchKey(typed).match(/[\p{L}\p{N}]+/gu) ?? [''];
  return words
    .slice(0, MOST_SEARCH_WORDS)
    .map((word) => (word.length > 1 ? `"${word}"*` : `"${word}"`))
    .join(' ');
}

function conditionFor({ view, search, category, source, flashOnly }: Omit<StoryFilter, 'page'>): string {
  return [
    VIEWS[view],
    flashOnly && 'flash',
    category && 'category = @category',
    source && 'source = @source',
    // A story of which no version could be read has only its number.
    search.trim() &&
      `id IN (SELECT rowid FROM story_search WHERE story_search MATCH @query
              UNION ALL SELECT id FROM stories WHERE no = trim(@search))`,
  ]
    .filter(Boolean)
    .join(' AND ');
}

/** The stories as the desk lists them: those that need attention first, and then the newest. */
export class StoryList {
  constructor(private readonly db: Database) {}

  slice(filter: Omit<StoryFilter, 'page'>, offset: number, limit: number): StoryRecord[] {
    const condition = conditionFor(filter);
    const values = { ...filter, query: searchQuery(filter.search) };
    const select = (from: string, window: { offset: number; limit: number }) =>
      this.db
        .all<StoryRow>(
          `SELECT * FROM ${from} AND ${condition} ORDER BY updated_at DESC LIMIT @limit OFFSET @offset`,
          { ...values, ...window },
        )
        .map(toStoryRecord);

    const urgent = select(NEEDING_ATTENTION, { offset, limit });
    if (filter.view === 'attention' || urgent.length === limit) return urgent;

    const onThisPage = offset === 0 || urgent.length > 0;
    const passed = onThisPage
      ? offset
      : this.db.count(`SELECT count(*) AS count FROM ${NEEDING_ATTENTION} AND ${condition}`, values);
    return [...urgent, ...select(THE_REST, { offset: offset - passed, limit: limit - urgent.length })];
  }

  countNeedingAttention(): number {
    return this.db.count(`SELECT count(*) AS count FROM ${NEEDING_ATTENTION}`);
  }

  /** Those with a version that could be read, newest first. */
  latest(limit: number): StoryRecord[] {
    const sql = 'SELECT * FROM stories WHERE version > 0 ORDER BY updated_at DESC LIMIT ?';
    return this.db.all<StoryRow>(sql, limit).map(toStoryRecord);
  }

  categories(): string[] {
    const sql =
      'SELECT DISTINCT category FROM stories INDEXED BY stories_by_time WHERE category IS NOT NULL LIMIT ?';
    return this.db.all<{ category: string }>(sql, MOST_CATEGORIES).map(({ category }) => category);
  }

  anyHadPost(): boolean {
    return this.db.count('SELECT EXISTS (SELECT 1 FROM stories WHERE had_post) AS count') > 0;
  }
}
