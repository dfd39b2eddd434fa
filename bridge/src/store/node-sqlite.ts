/** Node's own SQLite, made to behave as better-sqlite3 does, for the hosts on which that package's binary does not load. */
import type * as Store from './connection.ts';

interface NativeStatement extends Omit<Store.Statement, 'pluck'> {
  setAllowUnknownNamedParameters(allowed: boolean): void;
}

interface NativeDatabase {
  readonly isOpen: boolean;
  readonly isTransaction: boolean;
  prepare(sql: string): NativeStatement;
  exec(sql: string): void;
  close(): void;
}

/** The types of Node 20, which the bridge is checked against, do not have the module. */
interface NativeModule {
  DatabaseSync: new (file: string, options: { readOnly: boolean; timeout: number }) => NativeDatabase;
}

const native = () => process.getBuiltinModule('node:sqlite') as NativeModule;

/** The result codes that the bridge tells apart. The low byte of an extended code is one of these. */
const CODES: Record<number, string> = {
  5: 'SQLITE_BUSY',
  6: 'SQLITE_LOCKED',
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  11: 'SQLITE_CORRUPT',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
  19: 'SQLITE_CONSTRAINT',
  26: 'SQLITE_NOTADB',
};

class SqliteError extends Error {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

function attempt<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    const { message, errcode } = thrown as Error & { errcode?: number };
    throw errcode === undefined ? thrown : new SqliteError(message, CODES[errcode & 0xff] ?? 'SQLITE_ERROR');
  }
}

/** An empty view of real memory. Node binds one that has no memory behind it as NULL. */
const NO_BYTES = new Uint8Array(new ArrayBuffer(1), 0, 0);

function toValue(value: unknown): unknown {
  // Node 22 reads a text only up to its first NUL, so a key with one could not be found again.
  if (typeof value === 'string') return value.replaceAll('\0', '\ufffd');
  return value instanceof Uint8Array && value.length === 0 ? NO_BYTES : (value ?? null);
}

const isNamed = (parameter: unknown): parameter is object =>
  typeof parameter === 'object' && parameter !== null && !(parameter instanceof Uint8Array);

/** Node takes the named parameters first, and takes no list and no `undefined`. */
function toParameters(given: unknown[]): unknown[] {
  const parameters = given.flat();
  const named = Object.entries(parameters.find(isNamed) ?? {}).map(([name, value]) => [name, toValue(value)]);
  return [Object.fromEntries(named), ...parameters.filter((one) => !isNamed(one)).map(toValue)];
}

class Statement implements Store.Statement {
  #isPlucked = false;

  constructor(private readonly statement: NativeStatement) {
    statement.setAllowUnknownNamedParameters(true);
  }

  run(...parameters: unknown[]): Store.RunResult {
    return attempt(() => this.statement.run(...toParameters(parameters)));
  }

  get(...parameters: unknown[]): unknown {
    const row = attempt(() => this.statement.get(...toParameters(parameters)));
    return row && this.#fromRow(row);
  }

  all(...parameters: unknown[]): unknown[] {
    return attempt(() => this.statement.all(...toParameters(parameters))).map((row) => this.#fromRow(row));
  }

  pluck(): this {
    this.#isPlucked = true;
    return this;
  }

  /** Node's rows have no prototype, and their bytes are no `Buffer`. */
  #fromRow(found: unknown): unknown {
    const row = { ...(found as Record<string, unknown>) };
    for (const [name, value] of Object.entries(row)) {
      if (value instanceof Uint8Array) row[name] = Buffer.from(value.buffer, value.byteOffset, value.length);
    }
    return this.#isPlucked ? Object.values(row)[0] : row;
  }
}

export class NodeSqlite implements Store.Connection {
  static readonly SqliteError = SqliteError;
  readonly #database: NativeDatabase;

  constructor(
    readonly name: string,
    { readonly = false, timeout = 5000 }: Store.OpeningOptions = {},
  ) {
    this.#database = attempt(() => new (native().DatabaseSync)(name, { readOnly: readonly, timeout }));
  }

  prepare(sql: string): Statement {
    return new Statement(attempt(() => this.#database.prepare(sql)));
  }

  exec(sql: string): this {
    attempt(() => this.#database.exec(sql));
    return this;
  }

  pragma(sql: string, { simple = false } = {}): unknown {
    const statement = this.prepare(`PRAGMA ${sql}`);
    return simple ? statement.pluck().get() : statement.all();
  }

  transaction<Inputs extends unknown[], Result>(
    work: (...inputs: Inputs) => Result,
  ): Store.Transaction<Inputs, Result> {
    return {
      deferred: (...inputs) => this.#atomically('BEGIN DEFERRED', () => work(...inputs)),
      immediate: (...inputs) => this.#atomically('BEGIN IMMEDIATE', () => work(...inputs)),
    };
  }

  close(): void {
    if (this.#database.isOpen) this.#database.close();
  }

  #atomically<Result>(begin: string, work: () => Result): Result {
    const isNested = this.#database.isTransaction;
    this.exec(isNested ? 'SAVEPOINT nested' : begin);
    try {
      const result = work();
      this.exec(isNested ? 'RELEASE nested' : 'COMMIT');
      return result;
    } catch (thrown) {
      // After some errors, such as a full disk, SQLite has rolled everything back by itself.
      if (this.#database.isTransaction)
        this.exec(isNested ? 'ROLLBACK TO nested; RELEASE nested' : 'ROLLBACK');
      throw thrown;
    }
  }
}

/** Node's SQLite has had full-text search, `isTransaction` and a wait for locks since 22.16. */
export function hasNodeSqlite(): boolean {
  if (!process.getBuiltinModule('node:sqlite')) return false;
  const probe = new (native().DatabaseSync)(':memory:', { readOnly: false, timeout: 0 });
  const hasSearch =
    probe.prepare("SELECT 1 WHERE sqlite_compileoption_used('ENABLE_FTS5')").get() !== undefined;
  const isRecent = probe.isTransaction === false;
  probe.close();
  return hasSearch && isRecent;
}
