import { BridgeError } from '../model/errors.ts';
import type { Database } from './database.ts';
import { type Connection, Sqlite } from './sqlite.ts';

const PAGES_A_STEP = 2000;

/** Copies the database as it is now, and checks the copy. `onProgress` gets the share done, from 0 to 1. */
export async function copyDatabase(db: Database, file: string, onProgress: (share: number) => void) {
  // Without a read transaction round it, each commit of the running bridge would start the copy again.
  db.connection.exec('BEGIN');
  const stories = db.count('SELECT count(*) AS count FROM stories');
  try {
    await db.connection.backup(file, {
      progress({ totalPages, remainingPages }) {
        onProgress(1 - remainingPages / totalPages);
        return PAGES_A_STEP;
      },
    });
  } finally {
    db.connection.exec('ROLLBACK');
  }

  const copy = new Sqlite(file);
  try {
    // One file, with no -wal beside it to be left behind.
    copy.pragma('journal_mode = DELETE');
    checkIntegrity(copy);
  } finally {
    copy.close();
  }
  return { stories };
}

export function checkIntegrity(connection: Connection): void {
  const verdict = connection.pragma('quick_check(1)', { simple: true });
  if (verdict === 'ok') return;
  const message = `The database is damaged (${String(verdict).replaceAll('\n', ' ')}). Restore an earlier backup.`;
  throw new BridgeError('database_damaged', 'permanent', message);
}
