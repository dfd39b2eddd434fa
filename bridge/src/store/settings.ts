import { type Settings, settingsSchema } from '../model/settings.ts';
import { YHA } from '../model/source.ts';
import type { Database } from './database.ts';
import type { Sources } from './sources.ts';

/** These two settings show and change the credit lines that the sources' records hold. */
type Credits = Pick<Settings, 'creditLine' | 'sourceCredits'>;

/** Read afresh each time, so that a change by a command reaches the running bridge. */
export class StoredSettings {
  /** Checking the values takes longer than reading them, and each story needs them. */
  #last: { stored: string; settings: Settings } | null = null;

  constructor(
    private readonly db: Database,
    private readonly sources: Sources,
  ) {}

  read(): Readonly<Settings> {
    const rows = this.db.all<{ key: string; value: string }>('SELECT key, value FROM settings');
    const credits = this.#credits();
    const stored = JSON.stringify([rows, credits]);
    if (this.#last?.stored === stored) return this.#last.settings;
    const values = rows
      .filter(({ key }) => Object.hasOwn(settingsSchema.shape, key))
      .map(({ key, value }): [string, unknown] => [key, JSON.parse(value)]);
    this.#last = { stored, settings: settingsSchema.parse({ ...Object.fromEntries(values), ...credits }) };
    return this.#last.settings;
  }

  readOne<Key extends Exclude<keyof Settings, keyof Credits>>(key: Key): Settings[Key] {
    const row = this.db.get<{ value: string }>('SELECT value FROM settings WHERE key = ?', key);
    return settingsSchema.shape[key].parse(row && JSON.parse(row.value)) as Settings[Key];
  }

  /** Takes values that `checkSettings` has passed. */
  change({ creditLine, sourceCredits, ...changes }: Partial<Settings>): void {
    this.db.transaction(() => {
      for (const [key, value] of Object.entries(changes)) {
        this.db.run('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)', key, JSON.stringify(value));
      }
      if (creditLine !== undefined) this.sources.setCreditLine(YHA.id, creditLine);
      if (sourceCredits) this.#replaceCredits(sourceCredits);
    });
  }

  #credits(): Partial<Credits> & Pick<Credits, 'sourceCredits'> {
    const lines = this.sources.creditLines();
    return {
      creditLine: lines.find(({ source }) => source === YHA.id)?.line,
      sourceCredits: lines.filter(({ source }) => source !== YHA.id),
    };
  }

  #replaceCredits(credits: Credits['sourceCredits']): void {
    const cleared = this.#credits().sourceCredits.map(({ source }) => [source, null] as const);
    const lines = new Map([...cleared, ...credits.map(({ source, line }) => [source, line] as const)]);
    for (const [source, line] of lines) this.sources.setCreditLine(source, line);
  }
}
