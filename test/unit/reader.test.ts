import { expect, onTestFinished, test } from 'vitest';
import { Reader } from '../../bridge/src/wordpress/reader.ts';
import { listen } from '../support/net.ts';

test('it asks the paired site alone, also after a redirect', async () => {
  let strangerWasAsked = false;
  const stranger = await listen((_request, response) => response.end(String((strangerWasAsked = true))));
  const site = await listen(({ url }, response) => {
    const location = { '/away': stranger.url, '/old': '/new' }[url!];
    response.writeHead(location ? 301 : 200, location ? { location } : { age: '7' }).end(url);
  });
  const reader = new Reader();
  onTestFinished(async () => void (await Promise.all([reader.close(), site.close(), stranger.close()])));
  const home = new URL(site.url).host;

  expect(await reader.open(`${site.url}/old`, home)).toMatchObject({ html: '/new', cacheHeaders: 'age: 7' });
  expect(await reader.open(`${site.url}/away`, home)).toBeNull();
  expect(await reader.open(stranger.url, home)).toBeNull();
  expect(strangerWasAsked).toBe(false);
});
