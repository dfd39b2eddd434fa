import type { Logger } from 'pino';
import { clock } from '../model/clock.ts';
import { BridgeError, toFailure } from '../model/errors.ts';
import { Gate } from '../model/gate.ts';
import { LEDGER_AUDIT } from '../model/job.ts';
import { isSiteZone } from '../model/time-zone.ts';
import type { Payload, Result, Route } from '../protocol/link.ts';
import { isStorageOutage } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import type { CallOptions, Reply, WordPressClient } from './client.ts';

/** The paired WordPress site: who it is, whether it is up, and whether its ledger still follows on from ours. */
export class Site {
  readonly gate = new Gate();
  /** When the plugin last answered this process. */
  lastAnswerAt: number | null = null;
  #greeting: Promise<unknown> | null = null;

  constructor(
    readonly client: WordPressClient,
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  async call<R extends Route>(route: R, payload: Payload<R>, options?: CallOptions): Promise<Result<R>> {
    await (this.#greeting ??= this.#greet());
    const { result } = await this.#send(route, payload, options);
    this.#noteRecovery();
    return result;
  }

  /** After a failed call: is the site down, or was it something in the call? While it is down, the gate is shut. */
  async isDown(error: BridgeError): Promise<boolean> {
    const outage = error.severity === 'outage' ? error : await this.#probe();
    if (!outage) return false;
    this.gate.close(outage);
    const { code, message } = outage;
    const known = this.store.facts.get('siteOutage');
    if (known?.code !== code) {
      this.log.error({ code }, message);
      this.store.facts.set('siteOutage', { ...toFailure(outage), since: known?.since ?? clock.now() });
    }
    return true;
  }

  async #probe(): Promise<BridgeError | null> {
    try {
      await this.#send('ping', {});
      return null;
    } catch (thrown) {
      if (isStorageOutage(thrown)) throw thrown;
      return BridgeError.from(thrown);
    }
  }

  /** The first call pairs, and shows whether the site did anything that this database has not heard of. */
  async #greet(): Promise<void> {
    try {
      await this.#send('ping', {});
    } catch (thrown) {
      this.#greeting = null;
      if (isStorageOutage(thrown)) throw thrown;
      const { code, message, retryAfterMs, values } = BridgeError.from(thrown);
      throw new BridgeError(code, 'outage', message, { retryAfterMs, values });
    }
  }

  async #send<R extends Route>(route: R, payload: Payload<R>, options?: CallOptions) {
    const { facts } = this.store;
    const pairing = { home: facts.get('home'), seenMark: facts.get('mark') ?? 0 };
    const reply = await this.client.call(route, payload, pairing, options);
    if (pairing.home === null) {
      facts.set('home', reply.home);
      this.log.info({ home: reply.home }, 'Paired with the site');
    }
    if (reply.timeZone !== facts.get('timeZone') && isSiteZone(reply.timeZone))
      facts.set('timeZone', reply.timeZone);
    this.#followMark(reply);
    this.lastAnswerAt = clock.now();
    return reply;
  }

  #followMark({ mark, rewound }: Reply<Route>): void {
    const { facts } = this.store;
    const ahead = mark > (facts.get('mark') ?? 0);
    if (!ahead && !rewound) return;
    this.store.transaction(() => {
      facts.set('mark', mark);
      if (rewound || this.lastAnswerAt === null) this.store.jobs.add(LEDGER_AUDIT);
    });
    if (rewound) this.log.warn('WordPress has gone back to an earlier state. Sending again what it lacks');
  }

  #noteRecovery(): void {
    this.gate.recovered();
    const outage = this.store.facts.get('siteOutage');
    if (outage === null) return;
    // While the plugin was off, nothing journalled what people did to the posts.
    if (outage.code === 'plugin_missing') this.store.jobs.add(LEDGER_AUDIT);
    this.store.facts.set('siteOutage', null);
    this.log.info('WordPress answers again');
  }
}
