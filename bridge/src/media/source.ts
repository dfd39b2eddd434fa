import { Agent, type Dispatcher, request } from 'undici';
import { BridgeError } from '../model/errors.ts';
import { readRetryAfter } from '../model/retry-after.ts';

const MAX_REDIRECTS = 5;
const SILENCE_MS = 30_000;

/** The sender's own server, and the headers that it wants. */
export interface KeyedOrigin {
  base: URL;
  headersFor(url: URL): Record<string, string>;
}

/** Asks for files at the API's origin and the listed hosts, and nowhere else, whatever a redirect says. */
export class MediaSource {
  readonly #agent = new Agent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });

  /** A host without a port stands for any port. */
  constructor(
    private readonly api: KeyedOrigin | null,
    private readonly hosts: string[],
  ) {}

  async open(address: string, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
    let url = this.#allowed(address, this.api?.base);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const headers = { ...this.api?.headersFor(url), 'user-agent': 'yha-bridge' };
      const reply = await request(url, { dispatcher: this.#agent, headers, signal });
      if (reply.statusCode === 200) return reply;
      await reply.body.dump();
      const { location } = reply.headers;
      if (reply.statusCode >= 400 || typeof location !== 'string') throw refusal(url, reply);
      url = this.#allowed(location, url);
    }
    throw new BridgeError(
      'media_redirects',
      'permanent',
      `The file's address redirects more than ${MAX_REDIRECTS} times.`,
    );
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }

  #allowed(address: string, base: URL | undefined): URL {
    const url = URL.parse(address, base?.href);
    if (!url || !['http:', 'https:'].includes(url.protocol)) {
      throw new BridgeError(
        'media_address',
        'permanent',
        "The file's address is not an http or https address.",
      );
    }
    const listed = this.hosts.includes(url.host) || this.hosts.includes(url.hostname);
    if (listed || url.origin === this.api?.base.origin) return url;
    throw new BridgeError(
      'media_host',
      'permanent',
      `The file is at ${url.origin}, which is not the API's origin. If that host is the agency's, add ${url.host} to YHA_MEDIA_HOSTS.`,
    );
  }
}

/** The query is left out of the message: it often holds a signature. */
function refusal(url: URL, { statusCode, headers }: Dispatcher.ResponseData): BridgeError {
  const message = `${url.host} answered ${statusCode} to ${url.pathname}. If this lasts, tell the agency.`;
  return new BridgeError('media_refused', 'retryable', message, {
    retryAfterMs: readRetryAfter(headers['retry-after']),
  });
}
