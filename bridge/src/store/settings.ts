import { type Settings, settingsSchema } from '../model/settings.ts';
import type { Database } from './database.ts';

/** Read afresh each time, so that a change by a command reaches the running bridge. */
export class StoredSettings {
  constructor(private readonly db: Database) {}

  read(): Settings {
    const rows = this.db.all<{ key: string; value: string }>('SELECT key, value FROM settings');
    const stored = rows
      .filter(({ key }) => Object.hasOwn(settingsSchema.shape, key))
      .map(({ key, value }): [string, unknown] => [key, JSON.parse(value)]);
    return settingsSchema.parse(Object.fromEntries(stored));
  }

  readOne<Key extends keyof Settings>(key: Key): Settings[Key] {
    const row = this.db.get<{ value: string }>('SELECT value FROM settings WHERE key = ?', key);
    return settingsSchema.shape[key].parse(row && JSON.parse(row.value)) as Settings[Key];
  }

  /** Takes values that `checkSettings` has passed. */
  change(changes: Partial<Settings>): void {
    this.db.transaction(() => {
      for (const [key, value] of Object.entries(changes)) {
        this.db.run('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)', key, JSON.stringify(value));
      }
    });
  }
}
