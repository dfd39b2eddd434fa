import http from 'node:http';
import { once } from 'node:events';
import { request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { newDispatcher } from '../../../bridge/src/config/dispatcher.ts';

/** A proxy that answers every request itself, and refuses every tunnel. */
async function startProxy() {
  const seen = [];
  const server = http.createServer((incoming, response) => {
    seen.push(incoming.url);
    response.end('x'.repeat(100));
  });
  server.on('connect', (incoming, socket) => {
    seen.push(`${incoming.url} ${incoming.headers['proxy-authorization']}`);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { seen, host: `127.0.0.1:${server.address().port}` };
}

async function get(url, environment, limits = {}) {
  const dispatcher = newDispatcher(limits, environment);
  onTestFinished(() => dispatcher.destroy());
  return (await request(url, { dispatcher })).body.text();
}

test.each(['HTTPS_PROXY', 'https_proxy'])(
  'an https request goes through %s, with its password',
  async (name) => {
    const { seen, host } = await startProxy();
    await expect(get('https://ajans.test/akis', { [name]: `ad:sifre@${host}` })).rejects.toThrow('403');
    expect(seen).toEqual([`ajans.test:443 Basic ${btoa('ad:sifre')}`]);
  },
);

test('an http request goes through HTTP_PROXY with no tunnel, and keeps its limits', async () => {
  const { seen, host } = await startProxy();
  const reply = get('http://ajans.test/akis', { HTTP_PROXY: `http://${host}` }, { maxResponseSize: 10 });
  await expect(reply).rejects.toThrow('max size');
  expect(seen).toEqual(['http://ajans.test/akis']);
});

test('loopback is reached directly', async () => {
  const [proxy, site] = [await startProxy(), await startProxy()];
  await get(`http://${site.host}/a`, { HTTP_PROXY: proxy.host });
  expect([proxy.seen, site.seen]).toEqual([[], ['/a']]);
});

// Only Linux answers on a second loopback address.
test.runIf(process.platform === 'linux').each(['*', 'baska.test, 127.0.0.2'])(
  'NO_PROXY=%s keeps a host from the proxy',
  async (NO_PROXY) => {
    const proxy = await startProxy();
    const site = http.createServer((_, response) => response.end('direct'));
    await once(site.listen(0, '127.0.0.2'), 'listening');
    onTestFinished(() => void site.close().closeAllConnections());
    const url = `http://127.0.0.2:${site.address().port}/`;
    expect(await get(url, { HTTP_PROXY: proxy.host, NO_PROXY })).toBe('direct');
    expect(await get(url, { HTTP_PROXY: proxy.host })).not.toBe('direct');
  },
);

test('a malformed address is refused by name, and not quoted', () => {
  const start = () => newDispatcher({}, { HTTPS_PROXY: 'ftp://ad:sifre@vekil' });
  expect(start).toThrow(/^HTTPS_PROXY is not(?!.*sifre)/);
});
