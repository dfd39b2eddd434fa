/** The part of better-sqlite3 that the bridge may use. `node-sqlite.ts` provides the same part, and no more. */

export interface RunResult {
  changes: number;
  lastInsertRowid: number | bigint;
}

export interface Statement {
  run(...parameters: unknown[]): RunResult;
  get(...parameters: unknown[]): unknown;
  all(...parameters: unknown[]): unknown[];
  /** From now on, each row is only its first value. */
  pluck(): Statement;
}

/** Inside another transaction, each of these is a savepoint. */
export interface Transaction<Inputs extends unknown[], Result> {
  deferred(...inputs: Inputs): Result;
  immediate(...inputs: Inputs): Result;
}

export interface Connection {
  /** The file's path. */
  readonly name: string;
  prepare(sql: string): Statement;
  exec(sql: string): Connection;
  pragma(sql: string, options?: { simple?: boolean }): unknown;
  transaction<Inputs extends unknown[], Result>(
    work: (...inputs: Inputs) => Result,
  ): Transaction<Inputs, Result>;
  close(): unknown;
}

export interface OpeningOptions {
  readonly?: boolean;
  /** How long to wait for another process's lock, in milliseconds. */
  timeout?: number;
}

export interface Driver {
  new (file: string, options?: OpeningOptions): Connection;
  SqliteError: new (message: string, code: string) => Error & { code: string };
}
