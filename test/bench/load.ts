import { once } from 'node:events';
import net from 'node:net';
import { created } from '../support/agency/stories.ts';
import { WEBHOOK_PATH, webhookHeaders } from '../support/agency/webhook.ts';
import { typicalStory } from './news.ts';

const CONNECTIONS = 50;

/** Whole requests, each a different signed story, made beforehand so that sending them costs next to nothing. */
export function signedRequests(
  count: number,
  secret: string,
  payload: () => object = () => created(typicalStory()),
) {
  return Array.from({ length: count }, () => {
    const body = Buffer.from(JSON.stringify(payload()));
    const headers = { host: 'bridge', 'content-length': body.length, ...webhookHeaders(body, secret) };
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    return Buffer.concat([Buffer.from(`POST ${WEBHOOK_PATH} HTTP/1.1\r\n${lines.join('')}\r\n`), body]);
  });
}

/** Each connection sends its next request when the last is answered. Any answer but 200 is an error. */
export async function sendAll(url: string, requests: Buffer[]) {
  const remaining = requests.values();
  const connection = async () => {
    const socket = net.connect(Number(new URL(url).port), '127.0.0.1').setNoDelay();
    for (const request of remaining) {
      socket.write(request);
      const [reply] = await once(socket, 'data');
      if (reply.toString('latin1', 9, 12) !== '200') throw new Error(`Answered with: ${reply}`);
    }
    socket.destroy();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
}
