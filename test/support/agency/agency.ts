import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { Gate } from '../gate.ts';
import { listen } from '../net.ts';
import { newSecret } from '../signing.ts';
import { Feed } from './feed.ts';
import { drawPhoto } from './photos.ts';
import { assetId, thinEvent, type Item } from './stories.ts';

/** JSON, a file's bytes, or a handler that answers as it likes. */
type Resource = object | Uint8Array | RequestListener;

/** The API that the default profile assumes, on loopback. */
export class Agency {
  readonly secret = newSecret();
  readonly apiKey = randomUUID();
  readonly feed = new Feed();
  readonly requests: { path: string; query: URLSearchParams; headers: IncomingHttpHeaders }[] = [];
  /** While set, every request gets this answer. */
  failure: { status: number; headers?: Record<string, string> } | null = null;
  private readonly gate = new Gate();
  private readonly resources = new Map<string, Resource>();
  private server!: Awaited<ReturnType<typeof listen>>;

  static async start() {
    const agency = new Agency();
    agency.server = await listen((request, response) => void agency.answer(request, response));
    return agency;
  }

  get url() {
    return this.server.url;
  }

  /** Puts something at a path, in the place of what was there, and gives its address. */
  serve(path: string, resource: Resource) {
    this.resources.set(path, resource);
    return this.url + path;
  }

  /** Undoes `serve`. */
  withdraw(path: string) {
    this.resources.delete(path);
  }

  /** Puts a story or an asset in the API, and gives the thin event that points to it. */
  thin(type: string, item: Item, fields?: object) {
    const path = type.startsWith('haber.') ? `/haberler/${item.no}` : `/varliklar/${item.id}`;
    return thinEvent(type, item, this.serve(path, item), fields);
  }

  /** A new photo asset, whose address has a query and no extension. Its id is in its title. */
  photo(fields: Partial<Item> = {}, size?: { width: number; height: number }) {
    const id = fields.id ?? assetId();
    const address = this.serve(`/medya/${id}`, drawPhoto(id, size?.width, size?.height));
    return {
      id,
      surum_no: 1,
      tur: 'foto',
      adres: `${address}?imza=${randomUUID()}`,
      baslik: `Sabah ışığı ${id}`,
      aciklama: 'Sisin ardından görünen tepeler.',
      kredi: 'YHA',
      ambargo: null,
      ...fields,
    };
  }

  /** Leaves requests unanswered until the returned function is called. */
  stall() {
    return this.gate.close();
  }

  stop() {
    return this.server.close();
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(request.url!, this.url);
    this.requests.push({ path: pathname, query: searchParams, headers: request.headers });
    await this.gate.pass();
    if (this.failure) return response.writeHead(this.failure.status, this.failure.headers).end();
    if (request.headers.authorization !== `Bearer ${this.apiKey}`) return response.writeHead(401).end();

    const resource = this.resources.get(pathname) ?? this.feedResource(pathname, searchParams);
    if (!resource) return response.writeHead(404).end();
    if (typeof resource === 'function') return resource(request, response);
    if (resource instanceof Uint8Array) return response.end(resource);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(resource));
  }

  private feedResource(path: string, query: URLSearchParams): Resource | undefined {
    if (path === '/akis') return this.feed.page(query.get('imlec'));
    if (path === '/akis/canli') return this.feed.stream.bind(this.feed);
  }
}
