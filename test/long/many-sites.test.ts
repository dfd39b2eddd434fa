/** The recipe of docs/deployment.md for several bridges on one İHA account, with İHA's 30 s shortened to 3. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { drawPhoto } from '../support/agency/photos.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { startLoneBridge } from '../support/lone-bridge.ts';
import { acceptsConnections, freePort, listen } from '../support/net.ts';
import { inProject } from '../support/paths.ts';
import { findProgram, startServer } from '../support/processes.ts';
import { ADVICE, nginxConfig } from '../support/site/stack-config.ts';
import { until } from '../support/wait.ts';

const APART_SECONDS = 3;
const read = (file: string) => fs.readFileSync(inProject(file), 'utf8');
const documented = JSON.parse(
  /echo '([^']+)' \| yha-bridge sources save/.exec(read('docs/deployment.md'))![1]!,
);
const { pathname, search } = new URL(documented.url);

async function startIha() {
  const iha = { stories: new Map<string, string>(), refusals: 0, downloads: 0 };
  let answeredAt = 0;
  const photos = await listen((_request, response) => {
    iha.downloads++;
    response.end(drawPhoto('vapur', 320, 200));
  });
  const feed = await listen(({ url }, response) => {
    if (url !== pathname + search) return response.writeHead(401).end();
    if (Date.now() - answeredAt < APART_SECONDS * 1000) {
      iha.refusals++;
      return response.end(`İstekler arasında 30 saniye olmalıdır. ${search}`);
    }
    answeredAt = Date.now();
    const items = [...iha.stories].map(
      ([code, title]) => `<item><HaberKodu>${code}</HaberKodu><title>${title}</title>
        <description>${title}.</description><pubDate>${new Date().toUTCString()}</pubDate>
        <images><image ResimKodu="${code}-1">${photos.url}/${code}.jpg</image></images></item>`,
    );
    // These headers would keep the reply out of a cache that heeded them.
    response.writeHead(200, { 'cache-control': 'private, no-store', 'set-cookie': 'oturum=1' });
    return response.end(`<rss version="2.0"><channel>${items.join('')}</channel></rss>`);
  });
  onTestFinished(async () => void (await Promise.all([feed.close(), photos.close()])));
  return Object.assign(iha, { url: feed.url, photoHost: new URL(photos.url).host });
}

async function startRelay(ihaUrl: string) {
  const [folder, port, sitePort] = [newFolder('relay'), await freePort(), await freePort()];
  const example = read('docs/examples/iha-relay.conf')
    .replace('proxy_pass https://iha.example', `proxy_pass ${ihaUrl}`)
    .replace('127.0.0.1:8790', `127.0.0.1:${port}`)
    .replace('/var/lib/nginx', folder)
    .replace('any 31s', `any ${APART_SECONDS + 1}s`);
  expect(example).toContain(`proxy_pass ${ihaUrl};`);
  const config = nginxConfig({ folder, root: folder, database: '', port: sitePort });
  const file = path.join(folder, 'nginx.conf');
  fs.writeFileSync(
    file,
    config.replace('  server {', (line) => `${example}\n${line}`),
  );
  const stop = await startServer(
    [findProgram(/^nginx$/, ADVICE), '-e', 'stderr', '-c', file],
    path.join(folder, 'nginx.log'),
    () => acceptsConnections({ host: '127.0.0.1', port }),
  );
  onTestFinished(() => stop().then(() => removeFolder(folder)));
  return `http://127.0.0.1:${port}`;
}

async function startSiteBridge(origin: string, photoHost: string, everySeconds = 1) {
  const { bridge, store } = await startLoneBridge();
  const entry = { ...documented, url: origin + pathname + search, everySeconds, mediaHosts: [photoHost] };
  fs.writeFileSync(path.join(bridge.folder, 'iha.json'), JSON.stringify(entry));
  expect((await bridge.run(['sources', 'save', 'iha.json'])).code).toBe(0);
  return store;
}

test('bridges behind the relay all get each story, its correction and its photo, and none is refused', async () => {
  const iha = await startIha();
  iha.stories.set('A1', 'Vapur seferleri durdu');
  const relay = await startRelay(iha.url);
  const sites = await Promise.all([1, 2, 3].map(() => startSiteBridge(relay, iha.photoHost)));
  const allHave = (code: string, title: string) =>
    until(`every bridge has "${title}"`, () =>
      sites.every((store) => store.stories.find(`iha:${code}`)?.title === title),
    );

  await allHave('A1', 'Vapur seferleri durdu');
  await until('each has fetched the photo', () => iha.downloads >= sites.length);
  iha.stories.set('A1', 'Vapur seferleri yeniden başladı').set('A2', 'Kitap fuarı açıldı');
  await allHave('A1', 'Vapur seferleri yeniden başladı');
  await allHave('A2', 'Kitap fuarı açıldı');

  expect(iha.refusals).toBe(0);
  expect((await fetch(relay + pathname)).status).toBe(401);
});

test('without the relay, a second bridge is refused though each keeps the pace', async () => {
  const iha = await startIha();
  await Promise.all([1, 2].map(() => startSiteBridge(iha.url, iha.photoHost, APART_SECONDS + 1)));
  await expect.poll(() => iha.refusals).toBeGreaterThan(0);
});
