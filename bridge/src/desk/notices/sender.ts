import type { Logger } from 'pino';
import { request } from 'undici';
import { z } from 'zod';
import { newDispatcher } from '../../config/dispatcher.ts';
import { readRetryAfter } from '../../model/retry-after.ts';
import { Loop } from '../../queue/loop.ts';
import type { Store } from '../../store/store.ts';
import type { NoticeChannel } from './channels.ts';
import { isStillNews, toNotice } from './notices.ts';
import { linesOf } from './wording.ts';

const LOOK_EVERY_MS = 500;
const REPLY_MS = 10_000;
const RETRY_MS = 10_000;
/** After these the message has surely not arrived. */
const NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const telegramsWait = z.object({ parameters: z.object({ retry_after: z.number() }) });

interface Refusal {
  cause: string;
  /** Only when sending it again can neither double it nor fail in the same way. */
  retryInMs?: number;
}

/** Sends each notice to one channel, at most once. Nothing else waits for it. */
export function noticeSender(store: Store, log: Logger, channel: NoticeChannel, stopping: AbortSignal): Loop {
  const position = () => store.facts.get('notified')?.[channel.setting] ?? 0;
  const moveTo = (id: number) =>
    store.facts.set('notified', { ...store.facts.get('notified'), [channel.setting]: id });

  return new Loop(channel.setting, log, async () => {
    const [stored] = store.notices.after(position(), 1);
    if (!stored) return LOOK_EVERY_MS;
    // It counts as sent from here on, so that a crash cannot repeat it.
    moveTo(stored.id);
    const isRepeat = stored.kind === 'search' && !store.notices.isFirstOfItsKind(stored);
    if (isRepeat || !isStillNews(stored) || !store.settings.readOne(channel.setting).includes(stored.kind))
      return 0;

    const notice = toNotice(store, stored);
    const body = channel.bodyOf(notice, linesOf(notice, store.settings.readOne('notifyLanguage')));
    const refusal = await post(channel.url, body, stopping);
    if (refusal)
      log.warn({ no: notice.no }, `${channel.name} did not take a notification (${refusal.cause}).`);
    if (refusal?.retryInMs !== undefined) moveTo(stored.id - 1);
    return Math.max(refusal?.retryInMs ?? 0, channel.pauseMs);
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
    const cause = `status ${reply.statusCode}`;
    if (![429, 502, 503].includes(reply.statusCode)) return { cause };
    const seconds = telegramsWait.safeParse(await reply.body.json().catch(() => null)).data?.parameters
      .retry_after;
    return {
      cause,
      retryInMs: seconds ? seconds * 1000 : (readRetryAfter(reply.headers['retry-after']) ?? RETRY_MS),
    };
  } catch (thrown) {
    const cause = String((thrown as NodeJS.ErrnoException).code ?? 'no answer');
    return NOT_CONNECTED.test(cause) ? { cause, retryInMs: RETRY_MS } : { cause };
  } finally {
    await dispatcher.destroy();
  }
}
