/** Posts JSON messages, in order, to an address outside the newsroom's site: the alert webhook or a notification channel. */
import type { Logger } from 'pino';
import { request } from 'undici';
import { z } from 'zod';
import { newDispatcher } from '../config/dispatcher.ts';
import { backoffMs } from '../model/backoff.ts';
import { readRetryAfter } from '../model/retry-after.ts';
import { Loop } from './loop.ts';

const LOOK_EVERY_MS = 500;
const REPLY_MS = 10_000;
/** After these errors and statuses the message has surely not been shown to anyone. */
const NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const TRY_LATER = [401, 404, 429, 502, 503];
const telegramsAdvice = z.object({
  parameters: z.object({ retry_after: z.number(), migrate_to_chat_id: z.number() }).partial(),
});

export interface OutboundMessage {
  body: object;
  /** Records that the message is dealt with, or that it is to be sent again. */
  setDone(isDone: boolean): void;
}

export interface Outbox {
  /** It may hold a token, so it is never logged. */
  url: string;
  /** The least time between two messages. */
  pauseMs: number;
  longestRetryMs: number;
  /** Which way to err when it is unknown whether a message arrived. */
  delivers: 'at_least_once' | 'at_most_once';
  /** The oldest message that is not dealt with. */
  next(): OutboundMessage | null;
  /** The log's line for a refusal. */
  describeRefusal(cause: string): string;
  /** Null says that the message was taken. */
  onAnswer?(refusal: Refusal | null): void;
}

export interface Refusal {
  cause: string;
  /** Undefined when no answer came. */
  status?: number;
  /** Telegram's new id for a group that has become a supergroup. */
  movedToChat?: number;
  /** Sending it again cannot double it, and may work. */
  isSafeToRepeat: boolean;
  retryAfterMs?: number;
}

export function outboxLoop(name: string, outbox: Outbox, log: Logger, stopping: AbortSignal): Loop {
  const isAtMostOnce = outbox.delivers === 'at_most_once';
  let failures = 0;

  return new Loop(name, log, async () => {
    const message = outbox.next();
    if (!message) return LOOK_EVERY_MS;
    // Marking it before the call keeps a crash from repeating it.
    if (isAtMostOnce) message.setDone(true);
    const refusal = await post(outbox.url, message.body, stopping);
    if (!stopping.aborted) outbox.onAnswer?.(refusal);
    const isRetried = refusal !== null && (refusal.isSafeToRepeat || !isAtMostOnce);
    if (refusal && (failures === 0 || !isRetried)) log.warn(outbox.describeRefusal(refusal.cause));
    message.setDone(!isRetried);
    failures = isRetried ? failures + 1 : 0;
    if (!isRetried) return outbox.pauseMs;
    const backoff = backoffMs(failures, { longestMs: outbox.longestRetryMs });
    return Math.max(backoff, refusal.retryAfterMs ?? 0, outbox.pauseMs);
  });
}

async function post(url: string, body: object, signal: AbortSignal): Promise<Refusal | null> {
  const limits = { connectTimeout: REPLY_MS, headersTimeout: REPLY_MS, bodyTimeout: REPLY_MS };
  const dispatcher = newDispatcher({ ...limits, maxResponseSize: 2 ** 16 });
  try {
    const reply = await request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'yha-bridge' },
      body: JSON.stringify(body),
      dispatcher,
      signal,
    });
    if (reply.statusCode < 300) return null;
    const answer: unknown = await reply.body.json().catch(() => null);
    const { retry_after: seconds, migrate_to_chat_id: movedToChat } =
      telegramsAdvice.safeParse(answer).data?.parameters ?? {};
    return {
      cause: `status ${reply.statusCode}`,
      status: reply.statusCode,
      movedToChat,
      isSafeToRepeat: TRY_LATER.includes(reply.statusCode) || movedToChat !== undefined,
      retryAfterMs: seconds ? seconds * 1000 : readRetryAfter(reply.headers['retry-after']),
    };
  } catch (thrown) {
    // The error's message may quote the address, so only its code is kept.
    const cause = String((thrown as NodeJS.ErrnoException).code ?? 'no answer');
    return { cause, isSafeToRepeat: NOT_CONNECTED.test(cause) };
  } finally {
    await dispatcher.destroy();
  }
}
