/**
 * A restore that needs only a file manager. Nobody can safely replace the database by hand where the host starts the
 * bridge whenever it likes, so a person puts the backup beside it, and the bridge makes the exchange as it starts.
 */
import fs from 'node:fs';
import path from 'node:path';
import { clock } from '../model/clock.ts';
import { BridgeError } from '../model/errors.ts';
import { checkIntegrity, using } from './backup.ts';
import { timeInName } from './backup-folder.ts';
import { DATABASE_FILE } from './database.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { type Connection, Sqlite } from './sqlite.ts';

const RESTORE_FILE = 'restore.sqlite';
const SIDE_FILES = ['-wal', '-shm', '-journal'];

/** When the waiting backup was put there, or null. */
export function restoreWaitingSince(dataDir: string): number | null {
  return fs.statSync(path.join(dataDir, RESTORE_FILE), { throwIfNoEntry: false })?.ctimeMs ?? null;
}

/**
 * Call it with the serving lock, before the database is opened. It gives the name under which the old database is kept,
 * or null when no backup waits. A refusal changes nothing, and a restore that is cut short ends at the next start.
 */
export function restoreIfAsked(dataDir: string): string | null {
  if (restoreWaitingSince(dataDir) === null) return null;
  const [backup, database] = [path.join(dataDir, RESTORE_FILE), path.join(dataDir, DATABASE_FILE)];
  try {
    using(new Sqlite(backup), (connection) => checkBackup(connection, backup));
    fs.chmodSync(backup, 0o600);
    if (fs.existsSync(database)) foldSideFilesInto(database);
  } catch (cause) {
    const message = `${RESTORE_FILE} was not restored, and nothing was changed. ${BridgeError.from(cause).message}`;
    throw new BridgeError('restore_refused', 'permanent', message, { cause, values: { file: backup } });
  }
  const aside = path.join(dataDir, `before-restore-${timeInName(clock.now())}.sqlite`);
  // SQLite would apply a side file of the old database to the new one.
  for (const suffix of ['', ...SIDE_FILES]) {
    if (fs.existsSync(database + suffix)) fs.renameSync(database + suffix, aside + suffix);
  }
  fs.renameSync(backup, database);
  return aside;
}

function checkBackup(connection: Connection, file: string): void {
  const read = (name: string) => connection.pragma(name, { simple: true }) as number;
  const isOurs = connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'story_versions'").get();
  if (!isOurs) throw new Error('It is not a backup of the bridge.');
  if (read('user_version') > MIGRATIONS.length)
    throw new Error('A newer yha-bridge made it. Upgrade this one first.');
  connection.pragma('journal_mode = DELETE');
  if (fs.statSync(file).size < read('page_count') * read('page_size'))
    throw new Error('Its end is missing. Upload it again.');
  checkIntegrity(connection);
}

/** It makes the old database one file, from which the restore can be undone. A damaged one is kept as it is. */
function foldSideFilesInto(database: string): void {
  try {
    using(new Sqlite(database, { timeout: 1000 }), (connection) =>
      connection.pragma('journal_mode = DELETE'),
    );
  } catch (cause) {
    if (cause instanceof Sqlite.SqliteError && cause.code === 'SQLITE_BUSY')
      throw new Error('Another program has the database open. Restart the bridge when it has ended.', {
        cause,
      });
  }
}
