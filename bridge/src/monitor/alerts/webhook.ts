import { request } from 'undici';
import { newDispatcher } from '../../config/dispatcher.ts';
import type { AlertChange } from '../../model/alert.ts';
import { describeAlert } from './wording.ts';

const REPLY_MS = 10_000;

/** Returns why the webhook did not take the change, or null. The address is a secret, so that is only a code. */
export async function postAlert(
  url: string,
  site: string,
  change: AlertChange,
  signal: AbortSignal,
): Promise<string | null> {
  const dispatcher = newDispatcher({ connectTimeout: REPLY_MS, headersTimeout: REPLY_MS });
  const text = `[${site}] ${describeAlert(change, change.state)}`;
  try {
    const { statusCode } = await request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'yha-bridge' },
      body: JSON.stringify({ text, site, ...change }),
      dispatcher,
      signal,
    });
    return statusCode < 300 ? null : `status ${statusCode}`;
  } catch (thrown) {
    return String((thrown as NodeJS.ErrnoException).code ?? 'no answer');
  } finally {
    await dispatcher.destroy();
  }
}
