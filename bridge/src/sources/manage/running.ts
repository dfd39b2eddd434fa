/** Keeps each source's transport running as its record says. A source that changes is restarted alone. */
import { setMaxListeners } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { channelOf } from '../../model/source.ts';
import { Loop } from '../../queue/loop.ts';
import { Health } from '../health.ts';
import type { Needs } from '../registry.ts';
import type { Connection, SourceContext, TransportContext } from '../source.ts';
import { awaitSecrets } from './awaiting-secrets.ts';
import type { Catalog, Source } from './catalog.ts';

/** A command changes a source in the database, and tells nobody. */
const LOOK_EVERY_MS = 250;

interface Wanted {
  source: Source;
  paused: boolean;
}

export interface RunningSource extends Wanted {
  connection: Connection;
  stopping: AbortController;
  hasStarted: boolean;
}

export class RunningSources {
  readonly #running = new Map<string, RunningSource>();
  /** For each source, the starts and stops that are under way, one after another. */
  readonly #changing = new Map<string, Promise<void>>();
  readonly #loop: Loop;
  #stamp = '';
  #begin = () => {};
  /** The doors are open from the first, but nothing else runs before `start`. */
  readonly #begun = new Promise<void>((resolve) => (this.#begin = resolve));
  #isStopped = false;

  constructor(
    private readonly context: SourceContext & Needs,
    private readonly catalog: Catalog,
  ) {
    this.#loop = Loop.every(LOOK_EVERY_MS, 'sources', context.log, () => this.refresh());
    this.refresh();
  }

  get connections(): Connection[] {
    return [...this.#running.values()].map(({ connection }) => connection);
  }

  find(id: string): RunningSource | undefined {
    return this.#running.get(id);
  }

  /** True while a source that has just been started, changed or resumed may not have heard of a cancellation yet. */
  isCatchingUp(id: string): boolean {
    this.refresh();
    const running = this.#running.get(id);
    return running !== undefined && (!running.hasStarted || Boolean(running.connection.isCatchingUp?.()));
  }

  start(): void {
    this.#begin();
    this.#loop.start();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const id of this.#running.keys()) this.#replace(id, null);
    await Promise.all([this.#loop.stop(), ...this.#changing.values()]);
  }

  /** Follows the records at once. A source's doors change in the same moment, so none of its pushes is turned away. */
  refresh(): void {
    const { sources, db } = this.context.store;
    const stamp = sources.stamp();
    if (stamp === this.#stamp || this.#isStopped) return;
    const wanted = new Map<string, Wanted>();
    db.snapshot(() => {
      for (const { id, paused } of sources.listed()) {
        const source = this.catalog.find(id);
        if (source) wanted.set(id, { source, paused });
      }
    });
    for (const id of new Set([...this.#running.keys(), ...wanted.keys()])) {
      const [running, next = null] = [this.#running.get(id), wanted.get(id)];
      const isSame = running && isDeepStrictEqual({ source: running.source, paused: running.paused }, next);
      if (!isSame) this.#replace(id, next);
    }
    this.#stamp = stamp;
  }

  #replace(id: string, wanted: Wanted | null): void {
    const { log } = this.context;
    const old = this.#running.get(id);
    const next = wanted && this.#open(wanted);
    if (next) this.#running.set(id, next);
    else this.#running.delete(id);
    old?.stopping.abort();
    if (old && !this.#isStopped)
      log.info({ source: id }, next ? 'A source has changed' : 'A source was removed');

    // The new parts start only when the old ones have ended, so that the two never store the same document.
    const change = async () => {
      await Promise.all(old?.connection.parts.map((part) => part.stop()) ?? []);
      await old?.connection.files?.close();
      if (!next || next.stopping.signal.aborted) return;
      for (const part of next.connection.parts) part.start();
      next.hasStarted = true;
    };
    const earlier = this.#changing.get(id) ?? this.#begun;
    const failed = (err: unknown) => log.error({ err, source: id }, 'A source could not be restarted');
    this.#changing.set(id, earlier.then(change).catch(failed));
  }

  #open({ source, paused }: Wanted): RunningSource {
    const { store, log, arrived } = this.context;
    const stopping = new AbortController();
    setMaxListeners(0, stopping.signal);
    const keep: TransportContext['keep'] = (documents, remember) => {
      store.transaction(() => {
        for (const { body, ...context } of documents) {
          store.deliveries.add({ source: channelOf(source.id), webhookId: null, body, context });
        }
        remember();
      });
      if (documents.length > 0) arrived();
    };
    const health = new Health(store.sources, log, source.id);
    const context = { ...this.context, source, paused, health, keep, stopping: stopping.signal };
    const { transport } = source.kind;
    const connection =
      source.awaitedSecrets.length > 0 ? awaitSecrets(context, transport.wayIn) : transport.open(context);
    return { source, paused, stopping, hasStarted: false, connection };
  }
}
