import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { clock } from '../model/clock.ts';
import type { NewDelivery, Refusal, RefusalReason, Channel } from '../model/delivery.ts';
import { LINK_PROTOCOL } from '../protocol/link.ts';
import type { BodyReader } from './body-reader.ts';

/** Never 400, 410 or 422: on those the agency gives up the story, or pauses the whole output. */
const STATUS = {
  stored: 200,
  duplicate: 200,
  ping: 200,
  missing_headers: 401,
  bad_signature: 401,
  clock_skew: 401,
  off: 404,
  too_large: 413,
  cannot_store: 503,
  not_ready: 503,
} as const;

export type Verdict = keyof typeof STATUS;

/** One sender of webhooks: how to tell its requests from anyone else's. */
export interface Sender {
  source: Channel;
  /** The last part of the route. */
  path: string;
  /** A verdict that the headers alone give, which saves reading the body. */
  screen(headers: IncomingHttpHeaders): 'missing_headers' | 'off' | 'not_ready' | null;
  /** A delivery to keep, or why there is none. */
  verify(headers: IncomingHttpHeaders, body: Buffer): NewDelivery | RefusalReason | 'ping';
}

export interface Doorway {
  bodies: BodyReader;
  keep(delivery: NewDelivery): Promise<'stored' | 'duplicate'>;
  refused(refusal: Refusal): void;
  answered(source: Channel, verdict: Verdict): void;
  log: Logger;
}

/** Verifies, stores and only then answers. */
export function doorFor(sender: Sender, doorway: Doorway) {
  const { source } = sender;

  async function judge(request: IncomingMessage): Promise<Verdict | 'cut_off'> {
    const early = sender.screen(request.headers);
    if (early) return early;
    const body = await doorway.bodies.read(request);
    if (typeof body === 'string') return body;
    const delivery = sender.verify(request.headers, body);
    if (typeof delivery === 'string') return delivery;
    try {
      return await doorway.keep(delivery);
    } catch (err) {
      doorway.log.error(
        { err, source },
        'Cannot store a delivery. Check the free space and locks of YHA_DATA_DIR',
      );
      return 'cannot_store';
    }
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const verdict = await judge(request);
    if (verdict === 'cut_off') return;
    if (isRefusal(verdict)) {
      const webhookId = request.headers['webhook-id']?.toString().slice(0, 100) ?? null;
      doorway.refused({ at: clock.now(), source, reason: verdict, webhookId });
    }
    doorway.answered(source, verdict);
    answer(response, verdict);
  };
}

export function answer(response: ServerResponse, verdict: Verdict): void {
  response.statusCode = STATUS[verdict];
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ yhaBridge: LINK_PROTOCOL, verdict }));
}

function isRefusal(verdict: Verdict): verdict is RefusalReason {
  return STATUS[verdict] === 401 || STATUS[verdict] === 413;
}
