import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { hmac, unixSeconds } from '../signing.ts';

export const WEBHOOK_PATH = '/wp-json/yha-haber/v1/bildirim';

export interface WebhookOptions {
  id?: string;
  timestamp?: number | string;
  /** Signs with another secret than the agency's. */
  secret?: string;
  /** Replaces headers after signing; null leaves one out. */
  headers?: Record<string, string | null>;
}

export function webhookHeaders(body: Uint8Array, secret: string, options: WebhookOptions = {}) {
  const { id = `msg_${randomUUID()}`, timestamp = unixSeconds() } = options;
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'YHA-Webhook/1',
    'webhook-id': id,
    'webhook-timestamp': String(timestamp),
    'webhook-signature': `v1,${hmac(options.secret ?? secret, `${id}.${timestamp}.`, body)}`,
    ...options.headers,
  };
  return Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== null));
}

/** Sends bytes as they are and anything else as JSON, once, and gives the status. */
export async function sendWebhook(origin: string, secret: string, payload: object, options?: WebhookOptions) {
  const body = payload instanceof Uint8Array ? payload : Buffer.from(JSON.stringify(payload));
  const headers = webhookHeaders(body, secret, options);
  // Drawing photos can block this process for seconds. A full turn of the loop sees the sockets closed meanwhile.
  await setImmediate().then(() => setImmediate());
  const reply = await fetch(origin + WEBHOOK_PATH, { method: 'POST', headers, body, redirect: 'manual' });
  await reply.arrayBuffer();
  return reply.status;
}
