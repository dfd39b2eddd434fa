/** What a source's saved entry becomes when some of its keys are changed. It stores nothing. */
import { isDeepStrictEqual } from 'node:util';
import { isAmong } from '../../config/reach.ts';
import type { SavedSource, SourceEntry, SourceProblem } from '../../model/source.ts';
import { PRESETS } from '../formats/presets/presets.ts';
import { isObject } from '../json.ts';
import { hasMask, maskOf } from '../secrets.ts';
import { joinSecrets, splitSecrets } from './entry-secrets.ts';
import { readEntry } from './entry.ts';

/** A key that is left out stays as it is, and null removes one. The same holds inside `query`. */
export type Changes = Record<string, unknown>;

/** Someone with a shell on the bridge's machine may name folders and private addresses. */
export type ChangedBy = 'screen' | 'command';

export function applyChanges(
  before: SavedSource | null,
  changes: Changes,
  by: ChangedBy,
): { saved: SavedSource } | { problems: SourceProblem[] } {
  const read = readEntry(merge(before?.entry, changes));
  if ('problems' in read) return read;
  const { entry, secrets: typed } = splitSecrets(read.entry);
  const kept = Object.entries(before?.secrets ?? {}).filter(
    ([key]) => !(key in typed) && isWanted(key, entry, changes),
  );
  const secrets = { ...Object.fromEntries(kept), ...typed };

  const problems: SourceProblem[] = [];
  const retype = (path: string, message: string) => problems.push({ path, code: 'retype_secret', message });
  if (entry.url !== undefined && originOf(entry) !== originOf(before?.entry)) {
    // A webhook's secret is never sent anywhere.
    for (const [key] of kept.filter(([key]) => key !== 'secret')) {
      const path = key.startsWith('url.') ? 'url' : key;
      retype(
        path,
        'must be typed again, since a stored secret does not follow its source to another origin.',
      );
    }
  }
  for (const key of before?.awaitedSecrets ?? []) {
    if (key in secrets || !isWanted(key, entry, changes)) continue;
    const message = 'must be entered again, since the restored backup did not hold it.';
    problems.push({ path: key.startsWith('url.') ? 'url' : key, code: 'secret_missing', message });
  }
  if (!problems.some(({ path }) => path === 'url') && hasMask(joinSecrets({ entry, secrets }).url ?? '')) {
    retype('url', 'has a mask in the place of a secret. Paste the whole address.');
  }
  if (by === 'screen' && entry.folder !== undefined && entry.folder !== before?.entry.folder) {
    const message = 'can be set only in the sources file, or with "yha-bridge sources save".';
    problems.push({ path: 'folder', code: 'shell_only', message });
  }
  for (const key of PRESETS[entry.preset ?? '']?.polling.filters ?? []) {
    if (!entry.query?.[key]) continue;
    // An agency may take a name for "no filter", and send everything.
    const numbers = entry.query[key].split(/[\s,;]+/).filter(Boolean);
    if (numbers.every((number) => /^\d+$/.test(number))) entry.query[key] = numbers.join(',');
    else
      problems.push({
        path: `query.${key}`,
        code: 'invalid',
        message: "must be the agency's number, and not a name.",
      });
  }
  if (problems.length > 0) return { problems };
  return { saved: { entry, secrets, trustedHosts: trustedHostsOf(before, entry, changes, by) } };
}

/** The keys whose values differ, secrets included. */
export function changedKeys(before: SavedSource | null, after: SavedSource): string[] {
  const [old, now] = [before, after].map((saved) => {
    const { query, ...others } = saved ? joinSecrets(saved) : ({} as SourceEntry);
    return new Map([
      ...Object.entries(others),
      ...Object.entries(query ?? {}).map(([key, value]) => [`query.${key}`, value] as const),
    ]);
  });
  const keys = new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])]);
  return [...keys].filter((key) => key !== 'id' && !isDeepStrictEqual(old?.get(key), now?.get(key)));
}

function merge(before: SourceEntry | undefined, changes: Changes): Changes {
  if (changes.query === null || (changes.query !== undefined && !isObject(changes.query)))
    return { ...before, ...changes };
  // The parameters of an address that is pasted now replace the stored ones.
  const pasted = readEntry({ id: changes.id, url: changes.url, preset: changes.preset ?? before?.preset });
  const { user, query: inAddress } = 'entry' in pasted ? pasted.entry : ({} as SourceEntry);
  const query = { ...before?.query, ...inAddress, ...changes.query };
  return {
    ...before,
    ...(user && { user }),
    ...changes,
    query: Object.keys(query).length > 0 ? query : null,
  };
}

/** Whether the changed entry still has a place for the secret with this key. */
function isWanted(key: string, entry: SourceEntry, changes: Changes): boolean {
  return !isRemoved(key, changes) && (!key.startsWith('url.') || isNamedIn(entry, key));
}

function isRemoved(key: string, changes: Changes): boolean {
  const [name = '', inner] = key.split('.');
  const value = changes[name];
  return value === null || (inner !== undefined && isObject(value) && value[inner] === null);
}

const isNamedIn = (entry: SourceEntry, key: string) =>
  Boolean(entry.url?.includes(maskOf(key.slice('url.'.length))));

const originOf = (entry: SourceEntry | undefined) => entry?.url && new URL(entry.url).origin;

function trustedHostsOf(
  before: SavedSource | null,
  entry: SourceEntry,
  changes: Changes,
  by: ChangedBy,
): string[] {
  const url = entry.url === undefined ? null : new URL(entry.url);
  const inUse = [...(url ? [url.host] : []), ...(entry.mediaHosts ?? [])];
  const earlier = (before?.trustedHosts ?? []).filter((host) => inUse.includes(host));
  if (by === 'screen') {
    // Trust was given to one address, and another path on the same private host may be anything.
    const isNewAddress = url !== null && entry.url !== before?.entry.url;
    return isNewAddress ? earlier.filter((host) => !isAmong(url, [host])) : earlier;
  }
  const named = [
    ...(url && changes.url ? [url.host] : []),
    ...(changes.mediaHosts ? (entry.mediaHosts ?? []) : []),
  ];
  return [...new Set([...earlier, ...named])];
}
