/** A bridge that was restored from a downloaded copy, and what an administrator is told of its errors. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { clock } from '../../../bridge/src/model/clock.ts';
import { copyDatabase } from '../../../bridge/src/store/backup.ts';
import { created, story } from '../../support/agency/stories.ts';
import { sendWebhook } from '../../support/agency/webhook.ts';
import { newSecret } from '../../support/signing.ts';
import { rss, wireStory } from '../../support/wires/documents.ts';
import { runBridge, soon, startSender } from './running-bridge.ts';

const PRIVATE = { YHA_SOURCE_NETWORKS: '127.0.0.0/8' };

const deliver = (url, secret, payload) =>
  sendWebhook(url, secret, payload, { timestamp: Math.floor(clock.now() / 1000) });

async function restoredWithout(entries: object[], variables = {}, beforeCopy?) {
  const first = await runBridge();
  for (const entry of entries) first.save(entry);
  await beforeCopy?.(first);
  let bytes = Buffer.of();
  const restored = await runBridge({ ...PRIVATE, ...variables }, (dataDir) => {
    const copy = path.join(dataDir, 'yha-bridge.sqlite');
    fs.mkdirSync(dataDir);
    copyDatabase(path.join(first.dataDir, 'yha-bridge.sqlite'), copy, { withoutSecrets: true });
    bytes = fs.readFileSync(copy);
  });
  const enter = async (entry) => {
    const seen = (await restored.view(entry.id)).revision;
    return (await restored.admin('sources/save', { entry, seen })).problems;
  };
  return { ...restored, first, bytes, enter };
}

test('a sender is told to come again until its secret is back, and nothing gets in unsigned', async () => {
  const secret = newSecret();
  const { url, bytes, bridge, view, enter, store } = await restoredWithout([
    { id: 'yha', secret },
    { id: 'merkez', push: 'superdesk', secret: 'paylaşılan sır' },
  ]);
  expect([secret.slice(6), 'paylaşılan sır'].filter((one) => bytes.includes(one))).toEqual([]);
  const item = story();
  const payload = created(item);
  const push = async (route) =>
    (await fetch(`${url}/wp-json/yha-haber/v1/sources/${route}`, { method: 'POST', body: '{}' })).status;
  expect([await deliver(url, secret, payload), await push('merkez'), await push('merkez/assets')]).toEqual([
    503, 503, 503,
  ]);
  expect(bridge.sources.isCatchingUp('yha')).toBe(true);
  const alerts = await soon('both alert', () => bridge.alerts.open.length === 2 && bridge.alerts.open);
  expect(alerts).toMatchObject([{ code: 'secret_missing' }, { code: 'secret_missing' }]);
  expect(await view('yha')).toMatchObject({ standing: 'failing', secrets: [] });

  expect(await enter({ id: 'merkez', name: 'Merkez' })).toMatchObject([
    { path: 'secret', code: 'secret_missing' },
  ]);
  expect(await enter({ id: 'yha', secret })).toEqual([]);
  expect(await deliver(url, secret, payload)).toBe(200);
  expect(await view('yha')).toMatchObject({ standing: 'working', lastError: null });
  await soon('it is read', () => store.stories.find(item.no));
  expect(bridge.sources.isCatchingUp('yha')).toBe(false);
});

test('a feed is not asked without its login, and one that has nothing to withhold goes on', async () => {
  const feed = await startSender((_request, response) => response.end(rss(wireStory())));
  const entries = [
    { id: 'giris', url: `${feed.url}/giris`, user: 'abone', password: 'Parola-2026', everySeconds: 1 },
    { id: 'adres', url: `${feed.url}/adres?token=Jeton-2026`, everySeconds: 1 },
    { id: 'iha', preset: 'iha', url: `${feed.url}/iha?UserCode=7&UserName=abone&UserPassword=Sifre-2026` },
    { id: 'acik', url: `${feed.url}/`, everySeconds: 1 },
  ];
  const { first, bytes, view, enter } = await restoredWithout(entries);
  expect(bytes.toString('latin1')).not.toMatch(/(Parola|Jeton|Sifre)-2026/);
  await first.bridge.sources.stop();
  feed.requests.length = 0;
  const asked = () => [...new Set(feed.requests.map(({ url }) => url))].sort();
  await soon('the open one is polled', () => feed.requests.length >= 3);
  expect(asked()).toEqual(['/']);

  const shown = (await view('adres')).entry.url;
  expect(await enter({ id: 'adres', url: shown })).toMatchObject([{ path: 'url', code: 'secret_missing' }]);
  expect(await enter({ id: 'adres', url: entries[1].url })).toEqual([]);
  expect(await enter({ id: 'giris', url: entries[0].url, password: 'Parola-2026' })).toEqual([]);
  expect(await enter({ id: 'iha', query: { password: 'Sifre-2026' } })).toEqual([]);
  await soon('all are polled', () => asked().length === 4);
  expect(asked()).toEqual(['/', '/adres?token=Jeton-2026', '/giris', expect.stringContaining('=Sifre-2026')]);
});

test("a token anywhere in a feed's address is left out, and the address is asked for again", async () => {
  const feed = await startSender(({ url }, response) => {
    if (url.includes('bozuk')) return response.writeHead(500).end(url);
    const own = `<channel><link>${feed.url}${url}</link>`;
    response.end(rss(wireStory({ id: 'haber' })).replace('<channel>', own));
  });
  const entries = [
    { id: 'yol', url: `${feed.url}/JETON-1/rss` },
    { id: 'sorgu', url: `${feed.url}/?abonelik=JETON-2` },
    { id: 'bozuk', url: `${feed.url}/bozuk/JETON-3` },
    { id: 'silinen', url: `${feed.url}/JETON-4/rss` },
    { id: 'dha', preset: 'dha', url: `${feed.url}/JETON-5` },
  ];
  const { first, bytes, view, enter } = await restoredWithout(entries, {}, async ({ store, catalog }) => {
    await soon('stories and an error are stored', () => {
      const stored = ['yol', 'sorgu', 'silinen'].every((id) => store.sources.latestHeadlines(id, 1).length);
      return stored && store.facts.get('errors')?.some(({ subject }) => subject === 'bozuk');
    });
    catalog.remove('silinen');
  });
  expect(bytes.toString('latin1').match(/.{0,60}JETON-\d/g)).toBeNull();
  await first.bridge.sources.stop();
  feed.requests.length = 0;

  expect(await view('yol')).toMatchObject({
    entry: { url: `${feed.url}/yha-secret-address` },
    lastError: { code: 'secret_missing' },
  });
  expect(await enter({ id: 'yol', name: 'Yol' })).toMatchObject([{ path: 'url', code: 'secret_missing' }]);
  expect(await enter(entries[0])).toEqual([]);
  await soon(
    'it works again',
    async () => (await view('yol')).standing === 'working' && feed.requests.length,
  );
  expect([...new Set(feed.requests.map(({ url }) => url))]).toEqual(['/JETON-1/rss']);
});

test('a secret that a variable gives is not asked for', async () => {
  const secret = newSecret();
  const { url } = await restoredWithout([{ id: 'yha', secret }], { YHA_WEBHOOK_SIRRI: secret });
  expect(await deliver(url, secret, created(story()))).toBe(200);
});

test('the latest errors are counted and kept, with no secret that one of them quoted', async () => {
  const token = '12345:Bot-Jetonu';
  const { bridge, store, save } = await runBridge({
    YHA_TELEGRAM_BOT_TOKEN: token,
    YHA_TELEGRAM_CHAT_ID: '-1',
  });
  const secret = newSecret();
  save({ id: 'yha', secret });
  const feed = await startSender((_request, response) => response.end(rss(wireStory())));
  save({ id: 'akis', url: `${feed.url}/rss?pw=k1`, user: 'abone', password: 'Şifre 2026' });
  const { log } = bridge.services;
  for (let n = 0; n < 40; n++) log.error({ code: 'no_title', key: `H-${n}` }, 'No headline');
  const err = new Error(`bot${token} ${secret} /rss?pw=k1 //abone:${encodeURIComponent('Şifre 2026')}@akis`);
  for (let times = 0; times < 2; times++) log.error({ err, source: 'akis' }, 'A step failed');

  const errors = await soon('they are saved', () => store.facts.get('errors'));
  expect(errors).toHaveLength(30);
  expect(errors.find(({ subject }) => subject === 'akis')).toMatchObject({
    times: 2,
    message:
      'A step failed: botyha-secret-value yha-secret-value /rss?pw=yha-secret-pw //abone:yha-secret-login@akis',
  });
});
