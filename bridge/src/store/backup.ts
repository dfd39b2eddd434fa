/** Work on a whole database file. It blocks for as long as it takes, so the running bridge uses `in-child.ts`. */
import { BridgeError } from '../model/errors.ts';
import { type Connection, Sqlite } from './sqlite.ts';
import { removeSecrets } from './without-secrets.ts';

/** Writes the database as it is at one moment to `draft`, which must be empty, and checks the copy. */
export function copyDatabase(file: string, draft: string, { withoutSecrets = false } = {}) {
  using(new Sqlite(file, { readonly: true }), (original) => {
    // VACUUM copies only the rows, so what was deleted or replaced stays behind. The copy inherits this setting.
    original.pragma('secure_delete = ON');
    original.prepare('VACUUM INTO ?').run(draft);
  });
  return using(new Sqlite(draft), (copy) => {
    if (withoutSecrets) removeSecrets(copy);
    checkIntegrity(copy);
    return copy.prepare('SELECT count(*) AS stories FROM stories').get() as { stories: number };
  });
}

export function checkDatabaseFile(file: string): void {
  using(new Sqlite(file, { readonly: true }), checkIntegrity);
}

export function checkIntegrity(connection: Connection): void {
  const verdict = connection.pragma('quick_check(1)', { simple: true });
  if (verdict !== 'ok') throw damaged(String(verdict));
}

/** Closes the connection afterwards. */
export function using<Result>(connection: Connection, work: (connection: Connection) => Result): Result {
  try {
    return work(connection);
  } catch (thrown) {
    const isDamaged = thrown instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(thrown.code);
    throw isDamaged ? damaged(thrown.message) : thrown;
  } finally {
    connection.close();
  }
}

function damaged(cause: string): BridgeError {
  const message = `The database is damaged (${cause.replaceAll('\n', ' ')}). Restore an earlier backup.`;
  return new BridgeError('database_damaged', 'permanent', message);
}
