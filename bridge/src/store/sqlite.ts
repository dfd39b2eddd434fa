/** The one place that loads SQLite. */
import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';

/** Version 13 needs no install script, but crashes Node 20. Version 12 is reported to abort later releases of Node 24. */
export const SQLITE_PACKAGE = process.versions.node.startsWith('20.')
  ? 'better-sqlite3-12'
  : 'better-sqlite3';

export const Sqlite = createRequire(import.meta.url)(SQLITE_PACKAGE) as typeof BetterSqlite;

export type Connection = BetterSqlite.Database;
