/** The one place that loads SQLite. */
import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import { BridgeError } from '../model/errors.ts';
import type { Driver } from './connection.ts';
import { hasNodeSqlite, NodeSqlite } from './node-sqlite.ts';

export type * from './connection.ts';

const IS_NODE_20 = process.versions.node.startsWith('20.');

/** Version 13 needs no install script, but crashes Node 20. Version 12 is reported to abort later releases of Node 24. */
export const SQLITE_PACKAGE = IS_NODE_20 ? 'better-sqlite3-12' : 'better-sqlite3';

function load(): Driver {
  try {
    const driver = createRequire(import.meta.url)(SQLITE_PACKAGE) as typeof BetterSqlite;
    // The binary is loaded at the first use. It needs glibc 2.34, and many shared hosts have 2.28.
    new driver(':memory:').close();
    return driver;
  } catch (cause) {
    if (hasNodeSqlite()) return NodeSqlite;
    const lack = IS_NODE_20
      ? `Node 20 needs the optional package ${SQLITE_PACKAGE}, compiled by its install script. Use Node 24, which needs neither.`
      : `The binary of ${SQLITE_PACKAGE} needs glibc 2.34. Without it the bridge needs Node 22.16 or later, and this is ${process.versions.node}. Choose a later Node.`;
    const [reason] = BridgeError.from(cause).message.split('\n');
    throw new BridgeError('no_sqlite', 'permanent', `SQLite cannot be loaded. ${lack} (${reason})`, {
      cause,
    });
  }
}

export const Sqlite = load();
