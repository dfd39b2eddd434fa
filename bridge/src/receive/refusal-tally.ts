import type { Logger } from 'pino';
import type { Refusal, RefusalReason } from '../model/delivery.ts';
import { LIMITS } from '../model/limits.ts';
import type { Store } from '../store/store.ts';

const LOG_EVERY_MS = 60_000;

const ADVICE: Record<RefusalReason, string> = {
  missing_headers: 'Refused a request without signature headers. If it was real, a proxy is dropping them',
  bad_signature: "Refused a wrong signature. If this keeps happening, compare the secret with the sender's",
  clock_skew:
    `Refused a correctly signed delivery whose time is over ${LIMITS.signatureToleranceSeconds} s from this ` +
    "server's clock. The agency's audit sends one on purpose; if there are more, set the clock by NTP",
  too_large: `Refused a body of over ${LIMITS.deliveryBytes} bytes`,
};

/** Counts refusals in memory, so that a flood of them costs neither a commit nor a log line each. */
export class RefusalTally {
  readonly #unsaved = new Map<string, { refusal: Refusal; count: number }>();
  readonly #loggedAt = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  add(refusal: Refusal): void {
    const { source, reason, webhookId, at } = refusal;
    const kind = `${source} ${reason}`;
    this.#unsaved.set(kind, { refusal, count: (this.#unsaved.get(kind)?.count ?? 0) + 1 });
    if (Math.abs(at - (this.#loggedAt.get(kind) ?? 0)) < LOG_EVERY_MS) return;
    this.#loggedAt.set(kind, at);
    this.log.warn({ source, reason, webhookId }, ADVICE[reason]);
  }

  save(): void {
    if (this.#unsaved.size === 0) return;
    const { store } = this;
    store.transaction(() => {
      for (const { refusal, count } of this.#unsaved.values()) store.refusals.add(refusal, count);
    });
    this.#unsaved.clear();
  }
}
