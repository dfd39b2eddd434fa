import type { StoryFilter } from '../model/story-filter.ts';
import { storyFilter } from '../protocol/admin/route.ts';
import type { Database } from './database.ts';

export interface SavedSearch {
  id: number;
  userId: number;
  name: string;
  filter: StoryFilter;
  notifies: boolean;
  /** Texts with a higher id are new to its owner. */
  seenTextId: number;
}

export class SavedSearches {
  constructor(private readonly db: Database) {}

  of(userId: number): SavedSearch[] {
    return this.#select('user_id = ? ORDER BY id', userId);
  }

  notifying(): SavedSearch[] {
    return this.#select('notifies');
  }

  /** It takes the place of that person's search with the same name. */
  save(search: Omit<SavedSearch, 'id'>): void {
    this.db.run(
      `INSERT INTO saved_searches (user_id, name, filter, notifies, seen_text_id)
       VALUES (@userId, @name, @filter, @notifies, @seenTextId)
       ON CONFLICT DO UPDATE SET filter = @filter, notifies = @notifies, seen_text_id = @seenTextId`,
      { ...search, filter: JSON.stringify(search.filter), notifies: Number(search.notifies) },
    );
  }

  markSeen(userId: number, id: number, textId: number): void {
    this.db.run(
      'UPDATE saved_searches SET seen_text_id = ? WHERE id = ? AND user_id = ?',
      textId,
      id,
      userId,
    );
  }

  remove(userId: number, id: number): void {
    this.db.run('DELETE FROM saved_searches WHERE id = ? AND user_id = ?', id, userId);
  }

  #select(condition: string, ...parameters: unknown[]): SavedSearch[] {
    const columns = 'id, user_id AS userId, name, filter, notifies, seen_text_id AS seenTextId';
    return this.db
      .all<SavedSearch & { filter: string }>(
        `SELECT ${columns} FROM saved_searches WHERE ${condition}`,
        ...parameters,
      )
      .map((row) => ({
        ...row,
        filter: storyFilter.parse(JSON.parse(row.filter)),
        notifies: Boolean(row.notifies),
      }));
  }
}
