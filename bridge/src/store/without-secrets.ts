/** Takes the sources' secrets out of the copy that an administrator downloads. */
import {
  MASK_PREFIX,
  type SavedSource,
  type SourceDescription,
  type SourceEntry,
  YHA,
} from '../model/source.ts';
import type { Connection } from './sqlite.ts';

/** The name of the secret that is all of an address after its host. */
const ADDRESS = 'address';

/** A page may keep traces of rows that have moved, so the whole table is wiped and filled again. */
export function removeSecrets(copy: Connection): void {
  for (const setting of [
    'journal_mode = MEMORY',
    'temp_store = MEMORY',
    'foreign_keys = OFF',
    'secure_delete = ON',
  ])
    copy.pragma(setting);
  copy.exec('CREATE TEMP TABLE kept AS SELECT * FROM sources ORDER BY rowid');
  const rows = copy.prepare('SELECT id, saved, description FROM kept').all();
  for (const row of rows as { id: string; saved: string | null; description: string }[]) {
    const description = JSON.parse(row.description) as Partial<SourceDescription>;
    const saved = row.saved === null ? null : (JSON.parse(row.saved) as SavedSource);
    // A declared address has replaced the saved one, which could not be entered again.
    if (description.locked?.includes('url')) delete saved?.entry.url;
    copy
      .prepare('UPDATE kept SET saved = ?, description = ? WHERE id = ?')
      .run(
        saved && JSON.stringify(awaitingSecrets(saved)),
        JSON.stringify(withoutAddress(description)),
        row.id,
      );
  }
  copy.exec('DELETE FROM sources; INSERT INTO sources SELECT * FROM kept ORDER BY rowid');
}

function awaitingSecrets({ entry, secrets, awaitedSecrets = [], ...rest }: SavedSource): SavedSource {
  const keys = [...awaitedSecrets, ...Object.keys(secrets).filter((key) => secrets[key] !== '')];
  const shown = withheld(entry, keys);
  if (shown !== entry) keys.push(`url.${ADDRESS}`);
  return { ...rest, entry: shown, secrets: {}, awaitedSecrets: [...new Set(keys)] };
}

/** A removed or declared source has only this. A starting bridge describes those in use anew. */
function withoutAddress(description: Partial<SourceDescription>): Partial<SourceDescription> {
  const { entry, secrets = [], options } = description;
  return {
    ...description,
    entry: entry && withheld(entry, secrets),
    options: options && { ...options, address: options.address && new URL('/', options.address).href },
  };
}

/** Any part of an address may be a token, unless it is an agency's and the login is known to be apart from it. */
function withheld(entry: SourceEntry, secretKeys: string[]): SourceEntry {
  const isAgencys = entry.id === YHA.id || entry.preset !== undefined;
  if (entry.url === undefined || (isAgencys && secretKeys.some((key) => !key.startsWith('url.'))))
    return entry;
  const { origin, pathname, search } = new URL(entry.url);
  return pathname + search === '/' ? entry : { ...entry, url: `${origin}/${MASK_PREFIX}${ADDRESS}` };
}
