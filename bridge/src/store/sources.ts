import { clock } from '../model/clock.ts';
import {
  DEFAULT_OPTIONS,
  type NamedSource,
  type SavedSource,
  type SourceDescription,
  type SourceHealth,
  type SourceOptions,
  type SourceRecord,
} from '../model/source.ts';
import { type Database, fromJson, toJson } from './database.ts';

const UNTRIED: SourceHealth = { lastSuccessAt: null, lastError: null, failingSince: null, gap: null };

interface SourceRow extends Pick<SourceRecord, 'id' | 'name' | 'transport' | 'revision'> {
  position: number | null;
  listed_at: number;
  paused: number;
  description: string;
  health: string;
}

type Column = 'name' | 'description' | 'health' | 'progress' | 'saved' | 'key_revisions' | 'credit_line';

/** One record for each source. Only `saved` gives a secret. */
export class Sources {
  /** Each story asks for its source's options several times, so they are parsed only when the description changes. */
  readonly #options = new Map<string, { description: string | null; options: SourceOptions }>();

  constructor(private readonly db: Database) {}

  find(id: string): SourceRecord | undefined {
    return this.#select('id = ?', id)[0];
  }

  /** Those that are in use, paused or not. */
  listed(): SourceRecord[] {
    return this.#select('position IS NOT NULL ORDER BY position, listed_at');
  }

  /** A value that changes with every change to the sources that a running bridge must follow. */
  stamp(): string {
    const sql = "SELECT group_concat(concat_ws(' ', id, revision, paused, position)) AS stamp FROM sources";
    return this.db.get<{ stamp: string }>(sql)?.stamp ?? '';
  }

  named(id: string): NamedSource {
    return { id, name: this.#column(id, 'name') ?? id };
  }

  optionsOf(id: string): SourceOptions {
    const description = this.#column(id, 'description');
    let known = this.#options.get(id);
    if (known?.description !== description) {
      known = { description, options: this.find(id)?.options ?? DEFAULT_OPTIONS };
      this.#options.set(id, known);
    }
    return known.options;
  }

  /** Puts a source in use, or brings its description up to date. Without a position it keeps its own, or goes last. */
  putInUse(
    source: NamedSource & { transport: string },
    description: SourceDescription,
    position?: number,
  ): void {
    const { id, name, transport } = source;
    this.#ensure(id);
    this.db.run(
      `UPDATE sources SET name = @name, description = @description,
         progress = iif(transport = @transport, progress, NULL), transport = @transport,
         listed_at = iif(position IS NULL, @now, listed_at), paused = paused AND position IS NOT NULL,
         position = coalesce(@position, position, (SELECT ifnull(max(position), 0) + 1 FROM sources))
       WHERE id = @id`,
      { id, name, transport, description: toJson(description), position: position ?? null, now: clock.now() },
    );
  }

  takeOutOfUse(id: string): void {
    this.db.run('UPDATE sources SET position = NULL WHERE id = ?', id);
  }

  setPaused(id: string, paused: boolean): void {
    this.db.run('UPDATE sources SET paused = ? WHERE id = ?', Number(paused), id);
  }

  saved(id: string): SavedSource | null {
    return fromJson(this.#column(id, 'saved'));
  }

  setSaved(id: string, saved: SavedSource | null): void {
    this.#ensure(id);
    this.db.run('UPDATE sources SET saved = ? WHERE id = ?', toJson(saved), id);
  }

  noteChange(id: string, keys: string[]): void {
    const revision = (this.find(id)?.revision ?? 0) + 1;
    this.db.run(
      'UPDATE sources SET revision = ?, key_revisions = json_patch(key_revisions, ?) WHERE id = ?',
      revision,
      JSON.stringify(Object.fromEntries(keys.map((key) => [key, revision]))),
      id,
    );
  }

  keysChangedAfter(id: string, revision: number): string[] {
    const revisions = fromJson<Record<string, number>>(this.#column(id, 'key_revisions')) ?? {};
    return Object.entries(revisions).flatMap(([key, changedAt]) => (changedAt > revision ? key : []));
  }

  /** Only the lines that have been set. */
  creditLines(): { source: string; line: string }[] {
    return this.db.all(
      'SELECT id AS source, credit_line AS line FROM sources WHERE credit_line IS NOT NULL ORDER BY rowid',
    );
  }

  /** Null restores the default. A line may be set before its source is added. */
  setCreditLine(id: string, line: string | null): void {
    if (line === this.#column(id, 'credit_line')) return;
    this.#ensure(id);
    this.db.run('UPDATE sources SET credit_line = ? WHERE id = ?', line, id);
    this.noteChange(id, ['creditLine']);
  }

  health(id: string): SourceHealth {
    return { ...UNTRIED, ...fromJson<SourceHealth>(this.#column(id, 'health')) };
  }

  updateHealth(id: string, changes: Partial<SourceHealth>): void {
    this.#ensure(id);
    const health = JSON.stringify({ ...this.health(id), ...changes });
    this.db.run('UPDATE sources SET health = ? WHERE id = ?', health, id);
  }

  /** Each transport has a shape of its own for this. */
  progress<Progress>(id: string): Progress | null {
    return fromJson(this.#column(id, 'progress'));
  }

  setProgress(id: string, progress: object): void {
    this.db.run('UPDATE sources SET progress = ? WHERE id = ?', JSON.stringify(progress), id);
  }

  /** How many stories each source has brought since then. */
  countStoriesSince(time: number): Map<string, number> {
    const rows = this.db.all<{ source: string; count: number }>(
      `SELECT source, count(*) AS count FROM stories INDEXED BY stories_by_first_seen
       WHERE first_seen_at >= ? GROUP BY source`,
      time,
    );
    return new Map(rows.map(({ source, count }) => [source, count]));
  }

  /** The photos and videos that were not fetched because their host is not allowed. */
  refusedFiles(id: string): { asset: string; host: string }[] {
    return this.db.all(
      `SELECT id AS asset, failure ->> '$.values.host' AS host FROM assets INDEXED BY assets_at_refused_hosts
       WHERE failure ->> 'code' = 'media_host' AND ifnull(snapshot ->> 'source', 'yha') = ? AND host IS NOT NULL`,
      id,
    );
  }

  /** The photos and videos of any source that could not be fetched for want of its secrets. */
  filesAwaitingSecrets(): string[] {
    const sql = "SELECT id FROM assets WHERE failure ->> 'code' = 'secret_missing'";
    return this.db.all<{ id: string }>(sql).map(({ id }) => id);
  }

  latestHeadlines(id: string, limit: number): { title: string; at: number }[] {
    return this.db.all(
      "SELECT title, updated_at AS at FROM stories WHERE source = ? AND title != '' ORDER BY updated_at DESC LIMIT ?",
      id,
      limit,
    );
  }

  #ensure(id: string): void {
    this.db.run(
      "INSERT OR IGNORE INTO sources (id, name, transport, listed_at) VALUES (?, ?, '', 0)",
      id,
      id,
    );
  }

  #column(id: string, column: Column): string | null {
    const sql = `SELECT ${column} AS value FROM sources WHERE id = ?`;
    return this.db.get<{ value: string | null }>(sql, id)?.value ?? null;
  }

  #select(condition: string, ...parameters: unknown[]): SourceRecord[] {
    const columns = 'id, name, transport, revision, position, listed_at, paused, description, health';
    return this.db
      .all<SourceRow>(`SELECT ${columns} FROM sources WHERE ${condition}`, ...parameters)
      .map(toRecord);
  }
}

function toRecord(row: SourceRow): SourceRecord {
  const { id, name, transport, revision } = row;
  return {
    ...{ id, name, transport, revision },
    ...{
      declaredBy: null,
      locked: [],
      entry: { id },
      secrets: [],
      awaitedSecrets: [],
      options: DEFAULT_OPTIONS,
    },
    ...fromJson<Partial<SourceDescription>>(row.description),
    listed: row.position !== null,
    isDescribed: row.description !== '{}',
    listedAt: row.listed_at,
    paused: Boolean(row.paused),
    health: { ...UNTRIED, ...fromJson<SourceHealth>(row.health) },
  };
}
