/** Every source: what is declared for it and what was saved, put together. The screen and the command change it here. */
import { isDeepStrictEqual } from 'node:util';
import { MOST_SOURCES } from '../../config/sources.ts';
import { splitList } from '../../config/values.ts';
import { retryAsset } from '../../media/queue.ts';
import { cleaningIn } from '../../model/cleaning.ts';
import { BridgeError } from '../../model/errors.ts';
import {
  type SavedSource,
  type SourceEntry,
  type SourceProblem,
  type SourceRecord,
  YHA,
} from '../../model/source.ts';
import type { Store } from '../../store/store.ts';
import { kindOf, type SourceKind } from '../registry.ts';
import type { SourceDefinition } from '../source.ts';
import { applyChanges, type ChangedBy, changedKeys, type Changes } from './change.ts';
import type { Declaration, Declared } from './declared.ts';
import { joinSecrets, splitSecrets } from './entry-secrets.ts';
import { checkEntry, optionsOf, readCreditLine } from './entry.ts';

export interface Source extends SourceDefinition {
  kind: SourceKind;
  awaitedSecrets: string[];
}

type Refused = { problems: SourceProblem[] };

export interface Saving {
  by: ChangedBy;
  /** The revision that the changes were made to, or null for a source that is meant to be new. */
  seen?: number | null;
  /** The names that a credit line may use. */
  ownFields?: string[];
}

export class Catalog {
  constructor(
    private readonly store: Store,
    private readonly declared: Declared,
  ) {}

  /** Undefined for a source that is not in use. */
  find(id: string): Source | undefined {
    const defined = this.#define(id, this.#saved(id));
    return 'source' in defined ? defined.source : undefined;
  }

  /** Brings the records in line with the declarations. Only a starting bridge knows which sources are no longer declared. */
  recordDeclared({ removeOthers }: { removeOthers: boolean }): void {
    const { sources } = this.store;
    const declared = [...this.declared.sources.keys()];
    this.store.transaction(() => {
      const others = removeOthers ? sources.listed().filter(({ id }) => !declared.includes(id)) : [];
      for (const [position, id] of [...declared, ...others.map(({ id }) => id)].entries()) {
        const source = this.find(id);
        if (source) this.#record(source, position);
        else if (removeOthers) sources.takeOutOfUse(id);
      }
    });
  }

  /** The source as it would be after the changes. */
  draft(written: Changes, by: ChangedBy): { source: Source; saved: SavedSource } | Refused {
    // The credit line is a setting, and no part of the entry.
    const changes = Object.fromEntries(Object.entries(written).filter(([key]) => key !== 'creditLine'));
    const id = String(changes.id);
    const record = this.store.sources.find(id);
    const declaration = this.declared.sources.get(id);
    if (record?.listed && record.declaredBy !== (declaration?.by ?? null)) {
      const message =
        "is declared otherwise for the running bridge. Restart it, or run this with the bridge's variables.";
      return { problems: [{ path: 'id', code: 'locked', message }] };
    }
    const locked = Object.keys(changes).filter((key) => declaration?.locked.includes(key));
    if (locked.length > 0) {
      const place = declaration?.by === 'file' ? 'in the sources file' : 'by a variable, or is fixed';
      return {
        problems: locked.map((path) => ({
          path,
          code: 'locked',
          message: `is set ${place}, and cannot be changed here.`,
        })),
      };
    }
    const applied = applyChanges(this.#saved(id), changes, by);
    if ('problems' in applied) return applied;
    if (splitList(applied.saved.secrets.secret ?? '').includes(this.declared.linkKey ?? '')) {
      const message = "is the link key, which WordPress holds. Copy the sender's own secret.";
      return { problems: [{ path: 'secret', code: 'invalid', message }] };
    }
    const defined = this.#define(id, applied.saved);
    return 'problems' in defined ? defined : { ...defined, ...applied };
  }

  /** Changes the keys that are named: all of them or, when there are problems, none. */
  save(changes: Changes, { by, seen, ownFields = [] }: Saving): SourceProblem[] {
    const { sources } = this.store;
    return this.store.transaction(() => {
      const id = String(changes.id);
      const record = sources.find(id);
      const [unfit] = fitWith(record, seen, [...sources.listed().map((other) => other.id), id]);
      if (unfit) return [unfit];
      const draft = this.draft(changes, by);
      const credit = readCreditLine(changes.creditLine, ownFields);
      if ('problems' in draft || 'problems' in credit) {
        return [draft, credit].flatMap((checked) => ('problems' in checked ? checked.problems : []));
      }

      const before = sources.saved(id);
      const keys = changedKeys(before, draft.saved);
      const line = sources.creditLines().find(({ source }) => source === id)?.line ?? null;
      const touched = credit.line === undefined || credit.line === line ? keys : [...keys, 'creditLine'];
      const meanwhile = typeof seen === 'number' ? sources.keysChangedAfter(id, seen) : [];
      const collisions = touched.filter((key) => meanwhile.includes(key));
      if (collisions.length > 0) return collisions.map((path) => ({ path, ...CHANGED_MEANWHILE }));

      sources.setSaved(id, draft.saved);
      sources.noteChange(id, keys);
      if (credit.line !== undefined) sources.setCreditLine(id, credit.line);
      this.#record(draft.source);
      // A wait that one server asked for is no concern of another.
      if (before && keys.includes('url')) sources.updateHealth(id, { notBefore: 0 });
      if (keys.includes('mediaHosts'))
        for (const { asset } of sources.refusedFiles(id)) retryAsset(this.store, asset);
      if (record?.awaitedSecrets.length) {
        sources.updateHealth(id, { lastError: null, failingSince: null });
        for (const asset of sources.filesAwaitingSecrets()) retryAsset(this.store, asset);
      }
      return [];
    });
  }

  allowHost(id: string, host: string): SourceProblem[] {
    return this.store.transaction(() => {
      this.#inUse(id);
      const mediaHosts = [...(this.store.sources.saved(id)?.entry.mediaHosts ?? []), host];
      return this.save({ id, mediaHosts }, { by: 'screen' });
    });
  }

  setPaused(id: string, paused: boolean): void {
    this.store.sources.setPaused(this.#inUse(id).id, paused);
  }

  /** Its secrets are deleted. Its stories stay, and so does its progress, in case it is added again. */
  remove(id: string): void {
    const { sources } = this.store;
    this.store.transaction(() => {
      const { declaredBy } = this.#inUse(id);
      if (declaredBy !== null) {
        const place = declaredBy === 'file' ? 'in the sources file' : 'by variables';
        const message = `${id} is declared ${place}. Remove it there and restart the bridge, or pause it.`;
        throw new BridgeError('source_declared', 'permanent', message);
      }
      sources.setSaved(id, null);
      sources.takeOutOfUse(id);
    });
  }

  #inUse(id: string): SourceRecord {
    const record = this.store.sources.find(id);
    if (record?.listed) return record;
    throw unknownSource(this.store, id);
  }

  /** A secret that is declared now is no longer awaited. */
  #saved(id: string): SavedSource | null {
    const saved = this.store.sources.saved(id);
    const locked = this.declared.sources.get(id)?.locked ?? [];
    const isFree = (key: string) => !locked.includes(key.replace(/\..*/, ''));
    return saved && { ...saved, awaitedSecrets: saved.awaitedSecrets?.filter(isFree) };
  }

  #define(id: string, saved: SavedSource | null): { source: Source } | Refused {
    const declaration = this.declared.sources.get(id);
    const entry = combine(id, saved && joinSecrets(saved), declaration);
    const [kind, awaitedSecrets] = [kindOf(entry), saved?.awaitedSecrets ?? []];
    // Such an entry was whole when it was saved, and is checked again when its secrets are entered.
    const check = kind && awaitedSecrets.length > 0 ? { kind } : checkEntry(entry);
    if ('problems' in check) return check;
    const { url, mediaHosts = [] } = declaration?.entry ?? {};
    const trustedHosts = [...(url ? [new URL(url).host] : []), ...mediaHosts, ...(saved?.trustedHosts ?? [])];
    const reach = { networks: this.declared.networks, trustedHosts };
    return {
      source: {
        id,
        name: entry.name ?? id,
        entry,
        options: optionsOf(entry),
        reach,
        awaitedSecrets,
        ...check,
      },
    };
  }

  #record({ id, name, entry: whole, options, kind, awaitedSecrets }: Source, position?: number): void {
    const { by: declaredBy = null, locked = [] } = this.declared.sources.get(id) ?? {};
    const { entry, secrets } = splitSecrets(whole);
    // Any part of a declared address may be a secret that is not known as one.
    if (entry.url !== undefined && locked.includes('url')) entry.url = new URL(entry.url).origin;
    const keys = Object.keys(secrets).filter((key) => !key.startsWith('url.'));
    const description = { declaredBy, locked, entry, secrets: keys, awaitedSecrets, options };
    // The desk lists and finds a waiting story by its cleaned text.
    if (!isDeepStrictEqual(cleaningIn(options), cleaningIn(this.store.sources.optionsOf(id))))
      this.store.storyIndex.outdateWaiting(id);
    this.store.sources.putInUse({ id, name, transport: kind.transport.name }, description, position);
  }
}

const CHANGED_MEANWHILE = {
  code: 'changed_meanwhile',
  message: 'was changed by someone else meanwhile. Look at the source again.',
} as const;

/** Whether the source is there, as whoever changes it believes. */
function fitWith(record: SourceRecord | undefined, seen: Saving['seen'], wanted: string[]): SourceProblem[] {
  if (record?.listed)
    return seen === null ? [{ path: 'id', code: 'id_taken', message: 'is taken by another source.' }] : [];
  if (typeof seen === 'number') return [{ path: '', ...CHANGED_MEANWHILE }];
  if (wanted.filter((id) => id !== YHA.id).length <= MOST_SOURCES) return [];
  return [
    {
      path: '',
      code: 'too_many',
      message: `cannot be added, as there may be only ${MOST_SOURCES} beside YHA.`,
    },
  ];
}

function combine(id: string, saved: SourceEntry | null, declaration: Declaration | undefined): SourceEntry {
  if (!declaration) return { id, ...saved };
  const free = Object.entries(saved ?? {}).filter(([key]) => !declaration.locked.includes(key));
  const mediaHosts = [...new Set([...(declaration.entry.mediaHosts ?? []), ...(saved?.mediaHosts ?? [])])];
  return { ...Object.fromEntries(free), ...declaration.entry, mediaHosts };
}

export function unknownSource({ sources }: Store, id: string): BridgeError {
  const known =
    sources
      .listed()
      .map((source) => source.id)
      .join(', ') || 'none';
  return new BridgeError(
    'unknown_source',
    'permanent',
    `There is no source "${id}". The sources are: ${known}.`,
  );
}
