import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { startLoneBridge } from '../../support/lone-bridge.ts';
import { newSecret, unixSeconds } from '../../support/signing.ts';

async function pairedBridge() {
  const lone = await startLoneBridge();
  lone.bridge.home = 'news.example';
  expect(await lone.bridge.admin('nudge')).toMatchObject({ status: 200 });
  return lone;
}

test('the admin API takes only fresh calls that the paired site signed for that route', async () => {
  const { bridge } = await pairedBridge();
  const refusal = async (signing: object) => (await bridge.admin('nudge', {}, signing)).body.error?.code;
  expect(await refusal({ key: newSecret() })).toBe('bad_signature');
  expect(await refusal({ key: bridge.env.YHA_WEBHOOK_SIRRI })).toBe('bad_signature');
  expect(await refusal({ route: 'admin/other' })).toBe('bad_signature');
  expect(await refusal({ direction: 'to-site' })).toBe('bad_signature');
  expect(await refusal({ timestamp: unixSeconds() - 600 })).toBe('clock_skew');
  expect(await refusal({ home: 'staging.news.example' })).toBe('site_mismatch');
  expect((await fetch(`${bridge.url}/admin/nudge`, { method: 'POST' })).status).toBe(401);
});

test('a change names its user and works once, also across a restart', async () => {
  const { bridge, store } = await pairedBridge();
  const hold = (options: object) => bridge.admin('hold', { held: true }, options);
  expect(await hold({ user: null })).toMatchObject({ status: 403 });

  const nonce = randomUUID();
  expect(await hold({ nonce })).toMatchObject({ status: 200 });
  store.settings.change({ publishingHeld: false });
  await bridge.restart();
  expect(await hold({ nonce })).toMatchObject({ status: 409 });
  expect(store.settings.read().publishingHeld).toBe(false);
});
