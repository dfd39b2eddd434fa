/**
 * A panel's web server may run several processes of the bridge at once, and sends requests to any of them. Each passes
 * its requests to the socket of the one that holds the serving lock, which may be itself.
 */
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { LINK_PROTOCOL } from '../../protocol/link.ts';

const ASK_AGAIN_MS = 25;
const NOBODY_SERVES = 'The bridge is starting or being replaced. If this lasts, restart it in the panel.';

/** No trailer is passed on, and Node throws when one is announced for a body that is not sent in chunks. */
const OF_ONE_CONNECTION = /^(connection|keep-alive|trailer)$/;

const endToEnd = ({ headers }: http.IncomingMessage) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_CONNECTION.test(name)));

export class Front {
  /** The bridge behind it limits a request's time. */
  readonly server = http.createServer({ requestTimeout: 0 }, (...exchange) => void this.#pass(...exchange));
  /** Requests wait until one of these is known. */
  socketPath: string | null = null;
  failure: Failure | null = null;

  /** `basePath` is the path under which the web server shows the bridge, and which it leaves in each address. */
  constructor(private readonly basePath: string) {}

  async #pass(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const socket = await this.#connect(response);
    if (!socket) return this.#refuse(response);
    const onward = http.request({
      createConnection: () => socket,
      method: request.method,
      path: this.#withoutBase(request.url ?? '/'),
      // On a connection that is to be closed, a verdict given before the body's end could be lost.
      headers: { ...endToEnd(request), connection: 'keep-alive' },
    });
    onward.on('response', (reply) => {
      response.writeHead(reply.statusCode ?? 503, endToEnd(reply));
      pipeline(reply, response, () => {});
    });
    // The sender tries again, and a delivery that was stored after all is then a repeat.
    onward.on('error', () => response.headersSent || this.#refuse(response));
    response.on('close', () => {
      socket.destroy();
      request.unpipe().resume();
    });
    request.pipe(onward);
  }

  /** Nothing listens for a moment at a start, and between one process and the next. */
  async #connect(response: http.ServerResponse): Promise<net.Socket | null> {
    const deadline = performance.now() + LIMITS.requestMs;
    while (!this.failure && !response.destroyed && performance.now() < deadline) {
      const socket = this.socketPath === null ? null : net.connect(this.socketPath);
      const isConnected = socket && (await once(socket, 'connect').catch(() => false));
      if (isConnected && !response.destroyed) return socket;
      socket?.destroy();
      await sleep(ASK_AGAIN_MS);
    }
    return null;
  }

  #withoutBase(address: string): string {
    const base = this.basePath.replace(/\/+$/, '');
    return address.startsWith(`${base}/`) ? address.slice(base.length) : address;
  }

  /** In the admin API's form, so that the plugin's screens show it to a person who has no shell. */
  #refuse(response: http.ServerResponse): void {
    const error = this.failure
      ? { code: 'cannot_start', message: this.failure.message }
      : { code: 'bridge_unreachable', message: NOBODY_SERVES };
    response.writeHead(503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ ok: false, yhaBridge: LINK_PROTOCOL, error }));
  }
}
