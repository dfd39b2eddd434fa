import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { BridgeError } from '../model/errors.ts';

/**
 * Makes this process the only one that serves `dataDir`, until the returned function is called.
 * The operating system drops SQLite's lock with the process, so none is left behind by a crash.
 */
export function takeServingLock(dataDir: string): () => void {
  const lock = new Sqlite(path.join(dataDir, 'serving.lock'), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (thrown) {
    lock.close();
    if (!(thrown instanceof Sqlite.SqliteError) || thrown.code !== 'SQLITE_BUSY') throw thrown;
    throw new BridgeError(
      'already_serving',
      'permanent',
      `Another bridge is already serving ${dataDir}. Stop it first, or give this one its own YHA_DATA_DIR.`,
    );
  }
  return () => lock.close();
}
