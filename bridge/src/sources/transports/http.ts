import { buffer } from 'node:stream/consumers';
import { fetch, type Response } from 'undici';
import { newDispatcher } from '../../config/dispatcher.ts';
import type { PolledAddress } from '../../config/sources.ts';
import { BridgeError } from '../../model/errors.ts';
import { readRetryAfter } from '../../model/retry-after.ts';
import { DOCUMENT_LIMITS, pastLimit } from '../formats/limits.ts';
import type { Pace } from './pace.ts';

const REPLY_MS = 30_000;
const MOST_REDIRECTS = 5;

export interface Reply {
  /** Null when nothing has changed since the request's `if-` headers. */
  body: Buffer | null;
  headers: Response['headers'];
}

interface Asking {
  headers?: Record<string, string>;
  form?: Record<string, string>;
  signal: AbortSignal;
}

/** Asks a wire's own server. Its errors hold the origin alone, and nothing that the server said. */
export class WireClient {
  readonly #dispatcher = newDispatcher();
  readonly base: URL;

  constructor(
    private readonly address: PolledAddress,
    readonly pace: Pace,
  ) {
    this.base = address.url;
  }

  headersFor(url: URL): Record<string, string> {
    const { login } = this.address;
    if (!login || !this.#isOwn(url)) return {};
    return { authorization: `Basic ${Buffer.from(`${login.user}:${login.password}`).toString('base64')}` };
  }

  async ask(url: URL, asking: Asking): Promise<Reply> {
    await this.pace.turn(asking.signal);
    const limit = new AbortController();
    const giveUp = () => limit.abort();
    const timer = setTimeout(giveUp, REPLY_MS);
    asking.signal.addEventListener('abort', giveUp);
    try {
      asking.signal.throwIfAborted();
      return await this.#follow(url, { ...asking, signal: limit.signal });
    } catch (thrown) {
      if (thrown instanceof BridgeError) throw thrown;
      const { code = 'no reply' } = (thrown as { cause?: { code?: string } }).cause ?? {};
      const cause = limit.signal.aborted ? `no whole reply in ${REPLY_MS / 1000} s` : code;
      const message = `${this.base.origin} cannot be reached (${cause}). Check the source's "url" and the network.`;
      throw new BridgeError('source_unreachable', 'outage', message);
    } finally {
      clearTimeout(timer);
      asking.signal.removeEventListener('abort', giveUp);
      giveUp();
    }
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #follow(first: URL, { headers, form, signal }: Asking): Promise<Reply> {
    let url = first;
    for (let redirects = 0; ; redirects++) {
      const reply = await fetch(url, {
        ...(form && { method: 'POST', body: new URLSearchParams(form) }),
        headers: { ...headers, ...this.headersFor(url), 'user-agent': 'yha-bridge' },
        redirect: 'manual',
        dispatcher: this.#dispatcher,
        signal,
      });
      if (reply.status === 304) return { body: null, headers: reply.headers };
      if (reply.ok) return { body: await buffer(withinLimit(reply)), headers: reply.headers };
      await reply.body?.cancel();
      const next = reply.status < 400 && URL.parse(reply.headers.get('location') ?? 'about:', url.href);
      if (!next || redirects === MOST_REDIRECTS) throw refusal(this.base, reply.status, reply.headers);
      if (!this.#isOwn(next)) {
        const message = `${this.base.origin} redirects to ${next.origin}. If that is the sender's, put it in "url".`;
        throw new BridgeError('source_refused', 'outage', message);
      }
      url = next;
    }
  }

  #isOwn(url: URL): boolean {
    return url.origin === this.base.origin || url.origin === `https://${this.base.host}`;
  }
}

/** Counted after decompression, since a small reply can unpack to any size. */
async function* withinLimit({ body }: Response): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > DOCUMENT_LIMITS.bytes) throw pastLimit('bytes');
    yield chunk;
  }
}

export function refusal({ origin }: URL, status: number, headers?: Response['headers']): BridgeError {
  if (status === 401 || status === 403) {
    const message = `${origin} refuses the login (${status}). Check the source's user and password with the sender.`;
    return new BridgeError('source_login', 'outage', message);
  }
  const message = `${origin} answered ${status}. If this lasts, check the source's "url" with the sender.`;
  const retryAfterMs = readRetryAfter(headers?.get('retry-after'));
  const isAboutAll = status === 429 || retryAfterMs !== undefined;
  return new BridgeError('source_refused', isAboutAll ? 'outage' : 'retryable', message, { retryAfterMs });
}
