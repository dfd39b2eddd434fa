import { fetch } from 'undici';
import { newDispatcher } from '../config/dispatcher.ts';
import { BridgeError, networkCause } from '../model/errors.ts';

const PAGE_BYTES = 8 * 2 ** 20;
const PAGE_MS = 15_000;
const MOST_REDIRECTS = 3;
const CACHE_HEADER = /cache|^(age|via|server|etag|last-modified|x-varnish|x-served-by|cf-ray)$/;
const ANSWERS = [200, 404, 410];

export interface Page {
  status: number;
  html: string;
  /** The `Link` header, in which core names the post. */
  links: string;
  cacheHeaders: string;
}

/** Asks for a page of the paired site as a reader would, through whatever caches stand before it. */
export class Reader {
  readonly #dispatcher = newDispatcher({ maxResponseSize: PAGE_BYTES, connectTimeout: 5000 });

  /** `home` is the site's identity: its address without the scheme. Null when the address leads elsewhere. */
  async open(address: string, home: string, stopping?: AbortSignal): Promise<Page | null> {
    const signal = AbortSignal.any([AbortSignal.timeout(PAGE_MS), ...(stopping ? [stopping] : [])]);
    let url = URL.parse(address);
    for (let redirects = 0; url && isOn(home, url) && redirects <= MOST_REDIRECTS; redirects++) {
      const { status, headers, html } = await this.#get(url, signal);
      const location = status >= 300 && status < 400 && headers.get('location');
      if (location) {
        url = URL.parse(location, url.href);
        continue;
      }
      if (!ANSWERS.includes(status)) throw unreachable(url, `status ${status}`);
      const ofCaches = [...headers].filter(([name]) => CACHE_HEADER.test(name));
      const cacheHeaders = ofCaches.map(([name, value]) => `${name}: ${value?.slice(0, 100)}`).join('; ');
      return { status, html, links: headers.get('link') ?? '', cacheHeaders };
    }
    return null;
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #get(url: URL, signal: AbortSignal) {
    try {
      const reply = await fetch(url, {
        headers: { accept: 'text/html', 'user-agent': 'Mozilla/5.0 (compatible; yha-bridge)' },
        redirect: 'manual',
        dispatcher: this.#dispatcher,
        signal,
      });
      return { status: reply.status, headers: reply.headers, html: await reply.text() };
    } catch (thrown) {
      throw unreachable(url, networkCause((thrown as Error).cause ?? thrown) ?? 'no answer');
    }
  }
}

function isOn(home: string, url: URL): boolean {
  return /^https?:$/.test(url.protocol) && url.host === URL.parse(`${url.protocol}//${home}`)?.host;
}

function unreachable({ origin }: URL, cause: string): BridgeError {
  const message = `This machine cannot read the site's pages at ${origin} (${cause}).`;
  return new BridgeError('pages_unreachable', 'retryable', message);
}
