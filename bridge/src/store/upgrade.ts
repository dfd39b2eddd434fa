import fs from 'node:fs';
import path from 'node:path';
import { BridgeError } from '../model/errors.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { addRules, hasCurrentRules, removeRules } from './rule-columns.ts';
import { takeServingLock } from './serving-lock.ts';
import type { Connection } from './sqlite.ts';

/** Up to this migration, the migrations themselves defined the columns `state` and `attention`. */
const LAST_WITH_RULES = 9;

/**
 * Brings the file up to date. The package may have been upgraded under a running bridge, which would not
 * understand the new tables, so only the holder of the serving lock changes a database that is in use.
 */
export function upgradeDatabase(connection: Connection, { holdsLock }: { holdsLock: boolean }): void {
  const applied = appliedTo(connection);
  if (applied === MIGRATIONS.length && hasCurrentRules(connection)) return;
  if (applied > MIGRATIONS.length) {
    throw new BridgeError(
      'database_too_new',
      'permanent',
      `${connection.name} was written by a newer yha-bridge. Upgrade this one, or restore a backup made by this version.`,
    );
  }
  if (applied === 0) return migrate(connection);

  const releaseLock = holdsLock ? null : lockForUpgrade(path.dirname(connection.name));
  try {
    if (applied < MIGRATIONS.length && appliedTo(connection) === applied) backUp(connection, applied);
    migrate(connection);
  } finally {
    releaseLock?.();
  }
}

function appliedTo(connection: Connection): number {
  return connection.pragma('user_version', { simple: true }) as number;
}

function lockForUpgrade(dataDir: string): () => void {
  try {
    return takeServingLock(dataDir);
  } catch (thrown) {
    if (BridgeError.from(thrown).code !== 'already_serving') throw thrown;
    throw new BridgeError(
      'older_bridge_serving',
      'permanent',
      `An older yha-bridge is still serving ${dataDir}, so this one has left its database alone. ` +
        'Restart the bridge: it backs the database up and upgrades it as it starts.',
    );
  }
}

/** The copy gets its name only when it is whole, and the older version can be started on it. */
function backUp(connection: Connection, applied: number): void {
  const file = path.join(path.dirname(connection.name), `before-upgrade-${applied}.sqlite`);
  const draft = `${file}.partial`;
  try {
    fs.writeFileSync(draft, '', { mode: 0o600 });
    connection.prepare('VACUUM INTO ?').run(draft);
    fs.renameSync(draft, file);
  } catch (cause) {
    fs.rmSync(draft, { force: true });
    const message =
      `The database must be backed up before it is upgraded, and ${file} could not be written ` +
      `(${BridgeError.from(cause).message}). Make room for a copy of it. Nothing was changed.`;
    throw new BridgeError('cannot_back_up', 'permanent', message, { cause });
  }
}

function migrate(connection: Connection): void {
  const applyTheRest = connection.transaction(() => {
    // It is read again here, since a command may be making a new database at the same moment as the bridge.
    const applied = appliedTo(connection);
    for (const migration of MIGRATIONS.slice(applied, LAST_WITH_RULES)) connection.exec(migration);
    // Later migrations run without those columns, and so are free to change what the rules read.
    removeRules(connection);
    for (const migration of MIGRATIONS.slice(Math.max(applied, LAST_WITH_RULES))) connection.exec(migration);
    addRules(connection);
    connection.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  applyTheRest.immediate();
}
