import fs from 'node:fs';
import path from 'node:path';
import { cannotOpen } from './serving-lock.ts';
import { type Connection, type RunResult, Sqlite, type Statement, type Transaction } from './sqlite.ts';
import { upgradeDatabase } from './upgrade.ts';

export const DATABASE_FILE = 'yha-bridge.sqlite';

export function hasDatabase(dataDir: string): boolean {
  return fs.statSync(path.join(dataDir, DATABASE_FILE), { throwIfNoEntry: false }) !== undefined;
}

export interface DatabaseOptions {
  /** Waiting for another process's lock blocks this one, so it is short where requests are answered. */
  busyMs?: number;
  /** This process has the serving lock already. */
  holdsLock?: boolean;
}

/** The SQLite file, brought up to date, with each statement prepared once. */
export class Database {
  readonly connection: Connection;
  readonly #statements = new Map<string, Statement>();
  readonly #inTransaction: Transaction<[work: () => unknown], unknown>;

  constructor(dataDir: string, { busyMs = 10_000, holdsLock = false }: DatabaseOptions) {
    const file = path.join(dataDir, DATABASE_FILE);
    try {
      fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      this.connection = new Sqlite(file);
      this.connection.pragma('journal_mode = WAL');
      this.connection.pragma('synchronous = FULL');
      // A checkpoint waits for the disk several times, and a burst would cause one at every tenth commit by default.
      this.connection.pragma('wal_autocheckpoint = 4000');
      this.connection.pragma('foreign_keys = ON');
      // The system keeps the file's pages too, and a shared host does not count its memory against the bridge.
      this.connection.pragma('cache_size = -4000');
      // Each delivery is read under a savepoint, whose journal would otherwise be a file.
      this.connection.pragma('temp_store = MEMORY');
      this.#inTransaction = this.connection.transaction((work: () => unknown) => work());
      upgradeDatabase(this.connection, { holdsLock });
      this.connection.pragma(`busy_timeout = ${busyMs}`);
    } catch (thrown) {
      throw cannotOpen(file, thrown);
    }
  }

  /** All of `work` or none of it. Inside another transaction it is a savepoint. */
  transaction<Result>(work: () => Result): Result {
    return this.#inTransaction.immediate(work) as Result;
  }

  /**
   * A transaction that does not wait for the disk. A power cut may undo it, whole, until a later commit has waited.
   * It is for work that the stored data would call for again.
   */
  repeatable<Result>(work: () => Result): Result {
    this.connection.exec('PRAGMA synchronous = NORMAL');
    try {
      return this.transaction(work);
    } finally {
      this.connection.exec('PRAGMA synchronous = FULL');
    }
  }

  /** Reads that see one moment of the database, and hold up no writer. */
  snapshot<Result>(read: () => Result): Result {
    return this.#inTransaction.deferred(read) as Result;
  }

  run(sql: string, ...parameters: unknown[]): RunResult {
    return this.#prepared(sql).run(...parameters);
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#prepared(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepared(sql).all(...parameters) as Row[];
  }

  /** For a query with one number as its result, named `count`. */
  count(sql: string, ...parameters: unknown[]): number {
    return this.get<{ count: number | null }>(sql, ...parameters)?.count ?? 0;
  }

  #prepared(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.connection.prepare(sql)));
    return statement;
  }
}

/** A full disk or a locked file is not the fault of any one job, and will pass. */
export function isStorageOutage(thrown: unknown): boolean {
  return (
    thrown instanceof Sqlite.SqliteError && /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY)/.test(thrown.code)
  );
}

export function fromJson<Value>(column: string | null): Value | null {
  return column === null ? null : (JSON.parse(column) as Value);
}

export function toJson(value: unknown): string | null {
  return value === null || value === undefined ? null : JSON.stringify(value);
}
