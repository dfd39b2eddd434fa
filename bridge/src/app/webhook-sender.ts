/** Delivering a webhook in a sender's place, for `send` and `doctor`. */
import net from 'node:net';
import { Agent, type Dispatcher, request } from 'undici';
import { newDispatcher } from '../config/dispatcher.ts';
import { z } from 'zod';
import type { Config } from '../config/config.ts';
import { clock } from '../model/clock.ts';
import { BridgeError, networkCause } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { signWebhook } from '../receive/signature.ts';
import { parseJson } from '../sources/json.ts';
import { signAsShop } from '../sources/woocommerce/sender.ts';
import { hasSocket, socketIn } from './serving-socket.ts';

export interface SignedWebhook {
  headers: Record<string, string>;
  body: Buffer;
}

export interface DoorAnswer {
  status: number;
  /** The verdict in the bridge's reply; null when something else answered. */
  verdict: string | null;
  /** The reply as a person is shown it, with advice when it did not come from the bridge. */
  text: string;
}

const doorReply = z.object({
  verdict: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
});

export function signAsAgency(key: Buffer, id: string, body: Buffer, sentAt = clock.now()): SignedWebhook {
  const timestamp = String(Math.floor(sentAt / 1000));
  const signature = signWebhook(key, { id, timestamp, body });
  return {
    headers: { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signature },
    body,
  };
}

export function signShopEvent(secret: string, id: string, topic: string, body: Buffer): SignedWebhook {
  const headers = {
    'x-wc-webhook-topic': topic,
    'x-wc-webhook-delivery-id': id,
    'x-wc-webhook-signature': signAsShop(secret, body),
  };
  return { headers, body };
}

export interface Way {
  url: string;
  /** Given when the address alone does not lead there. */
  dispatcher?: Dispatcher;
}

/** How this machine reaches the bridge. */
export function wayToBridge({ host, port, dataDir }: Config): Way {
  if (hasSocket(dataDir))
    return { url: 'http://localhost', dispatcher: new Agent({ connect: { socketPath: socketIn(dataDir) } }) };
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return { url: `http://${net.isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}` };
}

/** `base` is the bridge's address or WordPress's: the routes are the same. */
export function doorUrl(base: string, route: 'bildirim' | 'woocommerce' = 'bildirim'): string {
  return `${base}/wp-json/yha-haber/v1/${route}`;
}

let usualDispatcher: Dispatcher | undefined;

/** Like the agency, it waits 10 s and follows no redirect. */
export async function deliver(
  url: string,
  { headers, body }: SignedWebhook,
  dispatcher?: Dispatcher,
): Promise<DoorAnswer> {
  try {
    const reply = await request(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json', 'user-agent': 'yha-bridge' },
      body,
      dispatcher: dispatcher ?? (usualDispatcher ??= newDispatcher()),
      signal: AbortSignal.timeout(LIMITS.requestMs),
    });
    const said = doorReply.safeParse(parseJson(await reply.body.bytes()).value).data;
    const detail = said?.verdict ?? said?.error?.message ?? explainStranger(reply.headers.location);
    return {
      status: reply.statusCode,
      verdict: said?.verdict ?? null,
      text: `${reply.statusCode}: ${detail}`,
    };
  } catch (cause) {
    throw new BridgeError('door_unreachable', 'outage', `${url} did not answer (${networkCause(cause)}).`, {
      cause,
    });
  }
}

function explainStranger(location: unknown): string {
  return location
    ? `a redirect to ${String(location)}, which senders do not follow. Use that address.`
    : 'neither the plugin nor the bridge. Activate the plugin, and let the address through any firewall or cache.';
}
