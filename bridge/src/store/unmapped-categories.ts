import type { Database } from './database.ts';

export interface UnmappedCategory {
  name: string;
  stories: number;
  lastSeenAt: number;
}

/** The agency's categories that matched nothing on the site, for the settings screen to offer. */
export class UnmappedCategories {
  constructor(private readonly db: Database) {}

  remember(name: string): void {
    this.db.run(
      `INSERT INTO unmapped_categories (name, stories, last_seen_at) VALUES (?, 1, ?)
       ON CONFLICT DO UPDATE SET stories = stories + 1, last_seen_at = excluded.last_seen_at`,
      name,
      Date.now(),
    );
  }

  /** The most recently seen first. */
  list(): UnmappedCategory[] {
    return this.db.all(
      'SELECT name, stories, last_seen_at AS lastSeenAt FROM unmapped_categories ORDER BY last_seen_at DESC LIMIT 200',
    );
  }
}
