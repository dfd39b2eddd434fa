/** A Turkish newsroom with a hosting panel and no shell. The tests build on each other. */
import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, onTestFailed, test } from 'vitest';
import { openStore } from '../../bridge/src/store/store.ts';
import { fromCondaForge } from '../matrix/programs.ts';
import { Agency } from '../support/agency/agency.ts';
import { created, story } from '../support/agency/stories.ts';
import { sendWebhook } from '../support/agency/webhook.ts';
import { startBrowser } from '../support/browser.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { makeRelease, unpack } from '../support/release.ts';
import { switchPlugin } from '../support/site/plugin.ts';
import { startSite } from '../support/site/site.ts';
import { inSeconds, sleep, until } from '../support/wait.ts';
import { IDLE_SECONDS, processesIn, startHost } from './passenger.ts';

const folder = newFolder('panel');
const zips = makeRelease(folder);
const site = await startSite();
await switchPlugin(site, 'off');
fs.rmSync(path.join(site.root, 'wp-content/plugins/yha-bridge'), { recursive: true });
site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`);

const nodeOf = async (version: string) => path.join(await fromCondaForge(`nodejs=${version}`), 'bin/node');
const [oldNode, node] = [await nodeOf('20.19'), await nodeOf('24')];
const host = await startHost(site, oldNode);
const [browser, agency] = [await startBrowser(site), await Agency.start()];
afterAll(async () => {
  await Promise.all([browser.stop(), agency.stop(), host.stop()]);
  await site.stop();
  removeFolder(folder);
});

/** The worst place that a person could choose: the web server would serve every file of it. */
const app = path.join(site.root, 'yha-bridge');
const dataDir = path.join(host.home, 'yha-bridge-data/root/yha-bridge');
const bridgeUrl = `${host.url}/servis/yha`;
const values: Record<string, string> = {};

const bridges = () => processesIn(app).filter(({ isBridge }) => isBridge);
const cron = () => site.php(`do_action('yha_bridge_watch');`);
const asleep = () => until('Passenger has stopped the bridge', () => processesIn(app).length === 0);
const health = () => fetch(`${bridgeUrl}/healthz`).then((reply) => reply.json());
const idle = () => until('the bridge is idle', async () => (await health()).waiting === 0);
const showLog = () => onTestFailed(() => console.log(host.log().slice(-5000)));

/** As the agency does: again under the same id, until it is taken. Apache closes its open connections when it reloads. */
function deliver(item, to = host.url) {
  const payload = created(item);
  const send = () => sendWebhook(to, agency.secret, payload, { id: item.no }).catch(() => 'no answer');
  return until('it is taken', async () => (await send()) === 200);
}

async function postCounts(items) {
  const titles: string[] = await site.php(
    `return $wpdb->get_col("SELECT post_title FROM $wpdb->posts WHERE post_type = 'post' AND post_status = 'publish'");`,
  );
  return items.map(({ no }) => titles.filter((title) => title.includes(no)).length);
}

test('two zips become a published story, in a browser alone', { timeout: 300_000 }, async () => {
  showLog();
  const { page } = await browser.open('administrator', `${host.url}/wp-admin/plugin-install.php?tab=upload`);
  page.setDefaultTimeout(25_000);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.locator('#pluginzip').setInputFiles(zips.plugin);
  await page.locator('#install-plugin-submit').click();
  await page.locator('.wrap a[href*="action=activate"]').click();
  await page
    .locator('tr.active[data-plugin="yha-bridge/yha-bridge.php"]')
    .getByRole('link', { name: 'Kurulum' })
    .click();
  const licences = path.join(site.root, 'wp-content/plugins/yha-bridge/build/screens-licenses.txt');
  expect(fs.readFileSync(licences, 'utf8')).toMatch(/^diff \d/m);

  await press('Bağlantı anahtarı oluştur');
  await page.locator('[data-variable]').first().waitFor();
  for (const row of await page.locator('[data-variable]').all()) {
    values[(await row.locator('dt').textContent())!] = (await row.locator('code').textContent())!;
  }
  expect(Object.keys(values)).toEqual(['WP_URL', 'YHA_LINK_KEY']);

  // The person mistypes the address, leaves the panel's old Node, and pastes half of the key.
  unpack(zips.bridge, site.root);
  await host.setUpApplication(app, '/servis/yha', values);
  await page.getByLabel('Köprünün adresi').fill(`${host.url}/servis/yanlis`);
  await press('Kaydet ve bağlan');
  await page.locator('.has-problem').waitFor();
  expect(fs.existsSync(path.join(site.root, 'servis'))).toBe(false);
  await page.getByLabel('Köprünün adresi').fill(bridgeUrl);
  const refusal = page.getByRole('alert').filter({ hasText: 'Köprü başlayamıyor' });
  await press('Kaydet ve bağlan');
  await refusal.filter({ hasText: 'needs Node 22 or later' }).waitFor();
  host.useNode(node);
  await host.setUpApplication(app, '/servis/yha', { ...values, YHA_LINK_KEY: 'whsec_' });
  await press('Kaydet ve bağlan');
  await refusal.filter({ hasText: 'YHA_LINK_KEY is too short' }).waitFor();
  await host.setUpApplication(app, '/servis/yha', values);
  await press('Kaydet ve bağlan');
  await page.getByRole('status', { name: 'Köprüyle eşleştirin' }).getByText('Tamam').waitFor();

  await page.getByLabel('Haber geldiğinde').selectOption('Hemen yayımla');
  await page.getByRole('checkbox', { name: 'YHA' }).check();
  await page.getByLabel('Webhook sırrı', { exact: true }).fill(agency.secret);
  await press('Kaynağı kaydet');
  await page.getByText('Kayıtlı ve gösterilmez').waitFor();

  const item = story();
  await deliver(item);
  await until('the story is public', () => site.isPublic(item));
  await page.goto(`${host.url}/?p=${(await site.post(item)).id}`);
  await page.getByRole('heading', { name: item.baslik }).waitFor();
  await page.context().close();
  await health();
  expect(bridges().map(({ uid }) => uid > 0)).toEqual([true]);
});

test('the site keeps the bridge awake; left alone it stops cleanly, and a story wakes it', async () => {
  showLog();
  await cron();
  const [{ pid }] = bridges();
  for (let second = 0; second < 2 * IDLE_SECONDS; second++) await Promise.all([cron(), sleep(1000)]);
  expect(bridges()).toMatchObject([{ pid }]);

  await asleep();
  expect(host.log()).toMatch(new RegExp(`App ${pid} output: .*"signal":"Passenger"`));
  expect(fs.existsSync(path.join(dataDir, 'yha-bridge.sqlite-wal'))).toBe(false);
  const item = story();
  await deliver(item);
  await idle();
  expect(await postCounts([item])).toEqual([1]);
});

test('restarts, an upgrade, a reload and a kill in a burst lose and double nothing', async () => {
  showLog();
  const items = [];
  let isSending = true;
  const senders = [host.url, bridgeUrl].map(async (to) => {
    while (isSending) await Promise.all([deliver(items[items.push(story()) - 1], to), sleep(100)]);
  });
  const starts = () => host.log().match(/"msg":"Serving"/g)!.length;
  let mostAtOnce = 0;
  for (const upset of [
    () => host.restart(app),
    () => host.own(unpack(zips.bridge, site.root)),
    () => host.reload(),
    () => process.kill(bridges()[0].pid, 'SIGKILL'),
    () => host.restart(app),
  ]) {
    const sent = items.length;
    await until('more stories are taken', () => items.length > sent + 10);
    const before = starts();
    await upset();
    await until(
      'another process serves',
      () => ((mostAtOnce = Math.max(mostAtOnce, bridges().length)), starts() > before),
    );
  }
  isSending = false;
  await Promise.all(senders);
  await idle();
  console.log(`${items.length} stories, and at most ${mostAtOnce} processes at once.`);
  expect(await postCounts(items)).toEqual(items.map(() => 1));
});

test('a story that the bridge slept through is published when it wakes, and Site Health warns', async () => {
  showLog();
  const item = story({ ambargo: inSeconds(IDLE_SECONDS + 10) });
  await deliver(item);
  await idle();
  await asleep();
  await until('the embargo is over', () => Date.now() > Date.parse(item.ambargo as string));
  expect(await postCounts([item])).toEqual([0]);
  // A sleep counts from a minute on.
  const store = openStore(dataDir);
  store.facts.set('awakeAt', store.facts.get('awakeAt')! - 600_000);
  store.close();

  await cron();
  await until('it is published', async () => (await cron(), site.isPublic(item)));
  const { page } = await browser.open('administrator', `${host.url}/wp-admin/site-health.php`);
  await page.getByRole('button', { name: 'gerekirken uykudaydı' }).click();
  await page.getByText('Geciken zamanlanmış haber sayısı: 1.').waitFor();
  await page.context().close();
});

test('no public address serves the database, .env or a backup', async () => {
  showLog();
  expect(fs.readdirSync(dataDir)).toContain('yha-bridge.sqlite');
  expect(fs.existsSync(path.join(app, 'data'))).toBe(false);

  // The person then moves the data into the public folder, and puts the bridge's address on that same folder.
  fs.rmSync(path.join(site.root, 'servis'), { recursive: true });
  await asleep();
  fs.renameSync(dataDir, path.join(app, 'data'));
  fs.writeFileSync(path.join(app, '.env'), 'YHA_SOURCE_NETWORKS=127.0.0.1/32\n');
  fs.mkdirSync(path.join(app, 'data/backups'), { recursive: true });
  for (const copy of ['yedek.sqlite', 'data/backups/yedek'])
    fs.copyFileSync(path.join(app, 'data/yha-bridge.sqlite'), path.join(app, copy));
  await host.setUpApplication(app, '/yha-bridge', values);
  const { page } = await browser.open(
    'administrator',
    `${host.url}/wp-admin/admin.php?page=yha-bridge-setup`,
  );
  await page.getByLabel('Köprünün adresi').fill(`${host.url}/yha-bridge`);
  await page.getByRole('button', { name: 'Kaydet ve bağlan' }).click();
  await page.locator('.components-snackbar').waitFor();
  await page.context().close();
  expect(await (await fetch(`${host.url}/yha-bridge/healthz`)).json()).toMatchObject({ ok: true });

  const statusOf = async (file: string) => [file, (await fetch(`${host.url}/yha-bridge/${file}`)).status];
  expect(await statusOf('LICENSE')).toEqual(['LICENSE', 200]);
  const inData = fs.readdirSync(path.join(app, 'data'), { recursive: true }).map((name) => `data/${name}`);
  for (const file of ['.env', '.htaccess', 'yedek.sqlite', ...inData])
    expect(await statusOf(file)).toEqual([file, 403]);
});

test('it makes the sizes of eight photos of 24 megapixels within 512 MB', async () => {
  showLog();
  const url = `${host.url}/yha-bridge`;
  fs.appendFileSync(
    path.join(app, '.env'),
    `YHA_WEBHOOK_SIRRI=${agency.secret}\nYHA_API_URL=${agency.url}\nYHA_API_KEY=${agency.apiKey}\n`,
  );
  host.restart(app);

  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const small = await sharp({ create: { width: 1500, height: 1000, channels: 3, background: 'grey', noise } })
    .png()
    .toBuffer();
  const large = await sharp(small).resize(6000, 4000).jpeg().toBuffer();
  const photos = Array.from({ length: 8 }, () => agency.photo());
  for (const { id } of photos) agency.serve(`/medya/${id}`, Buffer.concat([large, Buffer.from(id)]));
  for (const photo of photos) await deliver(story({ medya: [photo] }));
  await until(
    'the photos are there',
    async () => (await (await fetch(`${url}/healthz`)).json()).waiting === 0,
    100,
  );

  expect(host.log().match(/"sizes":[1-9].*"uploaded"/g)).toHaveLength(8);
  const peaks = processesIn(app).map(({ peakMb }) => Math.round(peakMb));
  console.log(`The most memory of the bridge and of its resizer: ${peaks.join(' and ')} MB.`);
  expect(peaks).toHaveLength(2);
  expect(peaks[0] + peaks[1]).toBeLessThan(512);
});
