import fs from 'node:fs';
import path from 'node:path';
import { BridgeError } from '../model/errors.ts';
import { type Connection, Sqlite } from './sqlite.ts';

const LOCK_FILE = 'serving.lock';
/** Long enough for a command that is only looking at the lock to let go of it. */
const WAIT_MS = 250;

/**
 * Makes this process the only one that serves `dataDir`, until the returned function is called.
 * The operating system drops SQLite's lock with the process, so none is left behind by a crash.
 */
export function takeServingLock(dataDir: string): () => void {
  const lock = openLock(dataDir);
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (thrown) {
    lock.close();
    if (!isHeld(thrown)) throw thrown;
    throw new BridgeError(
      'already_serving',
      'permanent',
      `Another bridge is already serving ${dataDir}. Stop it first, or give this one its own YHA_DATA_DIR.`,
    );
  }
  return () => lock.close();
}

/** For a process that waits its turn while it answers requests, which taking a held lock would hold up. */
export function takeServingLockIfFree(dataDir: string): (() => void) | null {
  try {
    return isServing(dataDir) ? null : takeServingLock(dataDir);
  } catch (thrown) {
    if (BridgeError.from(thrown).code === 'already_serving') return null;
    throw thrown;
  }
}

export function isServing(dataDir: string): boolean {
  const file = path.join(dataDir, LOCK_FILE);
  if (!fs.existsSync(file)) return false;
  const lock = new Sqlite(file, { readonly: true, timeout: 0 });
  try {
    lock.pragma('schema_version');
    return false;
  } catch (thrown) {
    if (isHeld(thrown)) return true;
    throw thrown;
  } finally {
    lock.close();
  }
}

/** The lock is the first file of the data folder to be opened, and the database the second. */
export function cannotOpen(file: string, cause: unknown): BridgeError {
  if (cause instanceof BridgeError) return cause;
  const message =
    `Cannot open ${file}: ${BridgeError.from(cause).message}. Point YHA_DATA_DIR at a writable ` +
    'folder on a local disk; if the file is damaged, put a backup beside it as restore.sqlite, and restart.';
  return new BridgeError('database_unusable', 'permanent', message, { cause });
}

function openLock(dataDir: string): Connection {
  const file = path.join(dataDir, LOCK_FILE);
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return new Sqlite(file, { timeout: WAIT_MS });
  } catch (thrown) {
    throw cannotOpen(file, thrown);
  }
}

function isHeld(thrown: unknown): boolean {
  return thrown instanceof Sqlite.SqliteError && thrown.code === 'SQLITE_BUSY';
}
