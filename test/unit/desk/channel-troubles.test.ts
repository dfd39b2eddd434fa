import { expect, test } from 'vitest';
import type { Config } from '../../../bridge/src/config/config.ts';
import { notificationChannels } from '../../../bridge/src/desk/notifications/channels.ts';
import { findChannelAlert, noteAnswer } from '../../../bridge/src/desk/notifications/troubles.ts';
import { MINUTE, newStore } from '../upkeep/store.ts';

const webhookAt = (notifyWebhookUrl: string) => notificationChannels({ notifyWebhookUrl } as Config)[0]!;
const channel = webhookAt('https://sohbet.example/a');

function refusedWith(status?: number) {
  const store = newStore();
  store.settings.change({ notifyWebhook: ['flash'] });
  noteAnswer(store, channel, { cause: `status ${status}`, status, isSafeToRepeat: false });
  const alertIn = (ms: number, about = channel) => findChannelAlert(store, about, Date.now() + ms);
  return { store, alertIn };
}

test.each([400, 401, 403, 404])('a %d is told at once, until a notification gets through', (status) => {
  const { store, alertIn } = refusedWith(status);
  expect(alertIn(0)).toMatchObject({ kind: 'notify_webhook_failing', cause: `status ${status}` });
  noteAnswer(store, channel, null);
  expect(alertIn(0)).toBe(false);
});

test.each([429, 503, undefined])('a %s is told when it has lasted five minutes', (status) => {
  const { alertIn } = refusedWith(status);
  expect([alertIn(4 * MINUTE), Boolean(alertIn(6 * MINUTE))]).toEqual([false, true]);
});

test('the alert ends when the address is changed, or nothing is to be sent there', () => {
  const { store, alertIn } = refusedWith(403);
  expect(alertIn(0, webhookAt('https://sohbet.example/b'))).toBe(false);
  store.settings.change({ notifyWebhook: [] });
  expect(alertIn(0)).toBe(false);
});
