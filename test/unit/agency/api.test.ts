import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../bridge/src/model/limits.ts';
import { AgencyApi } from '../../../bridge/src/sources/yha/api.ts';
import { builtIn } from './payloads.ts';

async function serve(handler: RequestListener = (_, response) => response.end('{}')) {
  const requests: string[] = [];
  const server = createServer(handler).listen(0, '127.0.0.1');
  server.on('request', ({ url, headers }) => requests.push(`${url} ${headers.authorization}`));
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, stop };
}

function fetchStory(url: string, address: string | null = null, signal = new AbortController().signal) {
  const api = new AgencyApi({ url, key: 'anahtar', profile: builtIn });
  onTestFinished(() => api.close());
  return api.fetchItem({ type: 'story', key: '2026/7' }, address, signal);
}

test('an item is fetched by its address, or by its key under the base path', async () => {
  const { url, requests } = await serve();
  await fetchStory(`${url}/v1`, `${url}/icerik/9?imza=a`);
  await fetchStory(`${url}/v1`);
  await fetchStory(`${url}/v1/`);
  expect(requests).toEqual([
    '/icerik/9?imza=a Bearer anahtar',
    '/v1/haberler/2026%2F7 Bearer anahtar',
    '/v1/haberler/2026%2F7 Bearer anahtar',
  ]);
});

test('another origin is never called, by address or by redirect', async () => {
  const stranger = await serve();
  const { url } = await serve((_, response) => response.writeHead(302, { location: stranger.url }).end());
  for (const address of [`${stranger.url}/1`, stranger.url.replace('http:', '')]) {
    const message = expect.stringContaining(stranger.url);
    await expect(fetchStory(url, address)).rejects.toMatchObject({ code: 'api_redirect', message });
  }
  expect(stranger.requests).toEqual([]);
});

test("the key is given for the API's origin alone, in the profile's header", () => {
  const profile = { ...builtIn, api: { ...builtIn.api, keyHeader: 'X-Api-Key', keyScheme: '' } };
  const api = new AgencyApi({ url: 'https://api.example/v1', key: 'anahtar', profile });
  expect(api.headersFor(new URL('https://api.example/medya/1'))).toEqual({ 'x-api-key': 'anahtar' });
  for (const other of ['http://api.example/', 'https://api.example:8443/', 'https://cdn.api.example/']) {
    expect(api.headersFor(new URL(other))).toEqual({});
  }
});

test.each([
  [401, 'api_unauthorized', 'outage'],
  [404, 'api_not_found', 'retryable'],
  [410, 'api_refused', 'permanent'],
  [429, 'api_rate_limited', 'outage'],
  [500, 'api_error', 'retryable'],
  [503, 'api_unavailable', 'outage'],
  [200, 'api_not_json', 'retryable'],
])('a page with status %i is %s, %s', async (status, code, severity) => {
  const { url } = await serve((_, response) => response.writeHead(status).end('<html>Bakımdayız</html>'));
  await expect(fetchStory(url)).rejects.toMatchObject({ code, severity });
});

test.each([
  [() => '7', 7000],
  [() => new Date(Date.now() + 600_000).toUTCString(), expect.closeTo(600_000, -5)],
  [() => 'sonra', undefined],
])('Retry-After is read as seconds or a date (case %#)', async (header, retryAfterMs) => {
  const { url } = await serve((_, response) => response.writeHead(429, { 'retry-after': header() }).end());
  await expect(fetchStory(url)).rejects.toMatchObject({ retryAfterMs });
});

test('an answer over the size limit is refused', async () => {
  const { url } = await serve((_, response) => response.end(Buffer.alloc(LIMITS.apiReplyBytes + 1, '{')));
  await expect(fetchStory(url)).rejects.toMatchObject({ code: 'api_reply_too_large', severity: 'permanent' });
});

test('an answer that never ends is given up at the time limit', async () => {
  const { url, requests } = await serve((_, response) => response.write('{'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const outcome = fetchStory(url).catch((error) => error);
  await vi.waitUntil(() => requests.length > 0, { timeout: 20_000, interval: 10 });
  vi.advanceTimersByTime(LIMITS.apiReplyMs);
  expect(await outcome).toMatchObject({ severity: 'outage', message: expect.stringContaining('10 s') });
});

test('a closed port is an outage', async () => {
  const { url, stop } = await serve();
  stop();
  await expect(fetchStory(url)).rejects.toMatchObject({ code: 'api_unreachable', severity: 'outage' });
});
