import type { RequestListener } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { sendWebhook, WEBHOOK_PATH, webhookHeaders } from '../../support/agency/webhook.ts';
import { listen } from '../../support/net.ts';
import { newSecret } from '../../support/signing.ts';
import { useSite } from '../../support/use.ts';

const { site, bridgePort } = await useSite();
const secret = newSecret();
const VERDICT = '{"yhaBridge":1,"verdict":"stored"}';
const MIB = 1024 * 1024;

const deliver = (body = Buffer.from('{}'), options = {}) => sendWebhook(site.url, secret, body, options);

/** Listens in the bridge's place, and gives the list of what arrives. */
async function behindTheDoor(answer: RequestListener = (_, response) => response.end(VERDICT)) {
  const arrivals = [];
  const server = await listen(async (request, response) => {
    arrivals.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    answer(request, response);
  }, bridgePort);
  onTestFinished(server.close);
  return arrivals;
}

test.each([
  ['a byte order mark', Buffer.from('\ufeff{"surum":1}')],
  ['a lone surrogate', Buffer.from('{"baslik":"\\ud83d"}')],
  ['broken JSON', Buffer.from('{"surum": 1,')],
  ['bytes that are not UTF-8', Buffer.from([0x7b, 0xfd, 0x00, 0x0d, 0x0a, 0x5c, 0x7d])],
  ['2 MiB', Buffer.alloc(2 * MIB, 'a')],
])('a body with %s reaches the bridge unchanged', async (_, body) => {
  const arrivals = await behindTheDoor();
  expect(await deliver(body)).toBe(200);
  expect(arrivals[0].body.equals(body)).toBe(true);
});

test("the sender's headers pass as they are, and its cookies do not", async () => {
  const arrivals = await behindTheDoor();
  const headers = webhookHeaders(Buffer.from('{}'), secret, { id: `msg_'a"\\b` });
  await fetch(site.url + WEBHOOK_PATH, {
    method: 'POST',
    headers: { ...headers, cookie: 'a=b' },
    body: '{}',
  });
  expect(arrivals[0]).toMatchObject({ url: WEBHOOK_PATH, headers: { ...headers, 'x-yha-door': '1' } });
  expect(arrivals[0].headers.cookie).toBeUndefined();
});

test.each([
  [401, VERDICT, 401],
  [413, VERDICT, 413],
  [503, VERDICT, 503],
  [400, VERDICT, 503],
  [410, VERDICT, 503],
  [302, VERDICT, 503],
  [200, '<html>Welcome to nginx</html>', 503],
  [200, '{"ok":true}', 503],
  [404, 'Not Found', 503],
])('a reply of %i %s is passed on as %i', async (status, body, expected) => {
  const arrivals = await behindTheDoor((_, response) =>
    response.writeHead(status, { location: '/' }).end(body),
  );
  expect(await deliver()).toBe(expected);
  expect(arrivals).toHaveLength(1);
});

test('a stopped bridge is 503', async () => {
  expect(await deliver()).toBe(503);
});

test('a silent bridge is 503', async () => {
  await behindTheDoor(() => undefined);
  expect(await deliver()).toBe(503);
});

test.each([
  ['WordPress itself', site.url],
  ['nothing', ''],
])('a bridge address that names %s is 503', async (_, url) => {
  onTestFinished(site.define({ YHA_BRIDGE_URL: url }));
  expect(await deliver()).toBe(503);
});

test('missing headers, an oversize body and a GET never reach the bridge', async () => {
  const arrivals = await behindTheDoor();
  expect(await deliver(undefined, { headers: { 'webhook-signature': null } })).toBe(401);
  expect(await deliver(Buffer.alloc(2 * MIB + 1, 'a'))).toBe(413);
  expect((await site.visitor.get(WEBHOOK_PATH)).status).toBe(405);
  expect(arrivals).toEqual([]);
});

test.each([
  WEBHOOK_PATH,
  `${WEBHOOK_PATH}/`,
  `${WEBHOOK_PATH}?kaynak=yha`,
  '/?rest_route=/yha-haber/v1/bildirim',
  '/index.php?rest_route=%2Fyha-haber%2Fv1%2Fbildirim',
])('%s works with plain permalinks and REST limited to logged-in users', async (address) => {
  onTestFinished(
    site.muPlugin(`
      add_filter('pre_option_permalink_structure', '__return_empty_string');
      add_filter('pre_option_rewrite_rules', '__return_empty_string');
      add_filter('rest_authentication_errors', fn () => new WP_Error('login', 'Log in', ['status' => 401]));`),
  );
  await behindTheDoor();
  const headers = webhookHeaders(Buffer.from('{}'), secret);
  const reply = await site.visitor.get(address, { method: 'POST', headers, body: '{}' });
  expect(reply).toMatchObject({ status: 200, text: VERDICT });
});

test("WooCommerce's unsigned form and its headers are passed on", async () => {
  const arrivals = await behindTheDoor();
  const url = '/wp-json/yha-haber/v1/woocommerce';
  const headers = { 'content-type': 'application/x-www-form-urlencoded', 'x-wc-webhook-delivery-id': 'd1' };
  expect((await site.visitor.get(url, { method: 'POST', headers, body: 'webhook_id=7' })).status).toBe(200);
  expect(arrivals).toMatchObject([{ url, headers, body: Buffer.from('webhook_id=7') }]);
});

test("another source's delivery is relayed with its signature, and so is the verdict on an unknown one", async () => {
  const arrivals = await behindTheDoor((_, response) =>
    response.writeHead(404).end('{"yhaBridge":1,"verdict":"off"}'),
  );
  const path = '/wp-json/yha-haber/v1/sources/merkez_2-a';
  const headers = { 'x-superdesk-signature': 'sha1=abc', 'webhook-id': 'msg_1' };
  const reply = await fetch(site.url + path, { method: 'POST', headers, body: '<nitf/>' });
  expect([reply.status, await reply.json()]).toMatchObject([404, { verdict: 'off' }]);
  expect(arrivals).toMatchObject([{ url: path, headers, body: Buffer.from('<nitf/>') }]);
});
