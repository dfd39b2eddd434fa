/** Walks through what can go wrong in setting up, as a Turkish newsroom sees it. */
import fs from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { created, envelope, story } from '../support/agency/stories.ts';
import { Bridge } from '../support/bridge.ts';
import { deskOf } from '../support/desk.ts';
import { seriousFindings } from '../support/editor-page.ts';
import { messagesInSource } from '../support/messages.ts';
import { freePort } from '../support/net.ts';
import { newSecret, unixSeconds } from '../support/signing.ts';
import type { Role } from '../support/site/user.ts';
import { useBrowser, useRig } from '../support/use.ts';

const { site, bridge, agency, link, proxy, deliver, send } = await useRig({
  constants: { YHA_BRIDGE_URL: null, YHA_LINK_KEY: null },
});
const browser = await useBrowser(site);
site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`);

const ENGLISH_WORDS = /\b(the|is|and|with|has|was|does|cannot|check|error|failed|cURL)\b/i;
const OUR_SENTENCES = messagesInSource()
  .map(({ key }) => key)
  .filter((text) => /\w \w+ \w/.test(text));

function expectTurkish(text: string) {
  expect(text).not.toMatch(ENGLISH_WORDS);
  expect(OUR_SENTENCES.filter((sentence) => text.includes(sentence))).toEqual([]);
}

/** Only what is in view counts, so a closed disclosure does not. */
async function shows(page: Page, words: string) {
  await page.getByText(words).filter({ visible: true }).first().waitFor();
  expectTurkish((await page.locator('#yha-bridge-screen, .yha-bridge-alert').allInnerTexts()).join('\n'));
}

async function open(screen: string, role: Role = 'administrator') {
  const { page } = await browser.open(role, `/wp-admin/admin.php?page=yha-bridge${screen}`);
  page.on('dialog', (dialog) => dialog.accept());
  onTestFinished(() => page.context().close());
  return page;
}

test('each fault in pairing has its own words, and none replaces a pairing that works', async () => {
  const page = await open('-setup');
  async function pair(address: string, key: string, words: string) {
    await page.getByLabel('Köprünün adresi').fill(address);
    await page.getByLabel('Bağlantı anahtarı').fill(key);
    await page.locator('form [type=submit]').first().click();
    await shows(page, words);
  }
  await pair('köprü', link.key, 'http://127.0.0.1:8787');
  await pair(bridge.url, 'parola', 'whsec_ ile');
  await pair(bridge.url, link.key, 'Kaydedildi');

  await pair(`http://127.0.0.1:${await freePort()}`, '', 'adresinde yanıt veren yok');
  await pair(agency.url, '', 'başka bir şey yanıt veriyor');
  await pair(`${bridge.url}/admin`, '', 'fazladan bir yol var');
  await pair(bridge.url, newSecret(), 'bağlantı anahtarı farklı');
  expect(await deskOf(site.as('editor'))('summary')).toMatchObject({ attention: 0 });
});

test("each fault in the bridge's calls to the site has its own words", { timeout: 300_000 }, async () => {
  const page = await open('-setup');
  onTestFinished(() => void (proxy.answer = null));
  for (const [answer, words] of [
    [{ status: 404 }, 'bu eklenti etkin değil'],
    [{ status: 403, body: 'Access is denied by the firewall' }, 'köprüyü engelliyor'],
    [{ status: 301, headers: { location: 'https://www.haber.example/' } }, 'https://www.haber.example/'],
    [{ status: 500, body: 'There has been an error' }, 'bir hata oluştu'],
    [{ status: 200, body: 'The front page' }, 'bir sayfa gönderiyor'],
  ] as const) {
    proxy.answer = answer;
    await shows(page, words);
  }
});

test("so have the agency's refused requests, an unreadable trial and a photo at another host", async () => {
  const page = await open('-setup');
  await deliver(envelope('sinama.ping'), { secret: newSecret() });
  await shows(page, 'YHA_WEBHOOK_SIRRI');
  await deliver(envelope('sinama.ping'), { timestamp: unixSeconds() - 600 });
  await shows(page, 'NTP');
  await deliver(created(story({ baslik: '' }), { deneme: true }));
  await shows(page, 'Haberin başlığı boş geldi');
  const photo = { ...agency.photo(), adres: 'https://foto.example/1.jpg' };
  await deliver(created(story({ medya: [photo] }), { deneme: true }));
  await shows(page, 'İzin ver: foto.example');
});

test('the checks and the latest errors are on the Upkeep screen, from which a backup is downloaded', async () => {
  await send({ ...created(story(), { deneme: true }), surum: 99 });
  const page = await open('-upkeep');
  await shows(page, 'Başarısız kontrol yok.');
  await shows(page, 'Dört istek de doğru yanıtlandı');
  expect(await page.locator('[data-check]').count()).toBe(16);
  await page.getByRole('region', { name: 'Son hatalar' }).getByText('daha yeni bir biçim').waitFor();

  await page.getByRole('button', { name: 'İndirmek için kopya hazırla' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: /^İndir/ }).click();
  expect(fs.readFileSync(await (await saving).path(), 'latin1')).toMatch(/^SQLite format 3/);

  proxy.answer = { status: 403, body: `Denied for ${agency.apiKey}` };
  onTestFinished(() => void (proxy.answer = null));
  await page.getByRole('button', { name: 'Yeniden kontrol et' }).click();
  await shows(page, 'Başarısız kontrol sayısı: 1');
  await page.locator('[data-check=wordpress]').getByText('köprüyü engelliyor').waitFor();
  expect(await page.content()).not.toContain(agency.apiKey);
  expect(await seriousFindings(page, '#yha-bridge-screen')).toEqual([]);
});

test('a failed story is explained in the mail, in Site Health and, in one line with a button, to an editor', async () => {
  const item = story({ baslik: '' });
  await send(created(item));
  const lastMail = () => site.php(`do_action('yha_bridge_watch');`).then(() => site.mail().at(-1)?.message);
  await expect.poll(lastMail, { timeout: 60_000, interval: 1000 }).toContain('Haberin başlığı boş geldi');
  expectTurkish(Object.values(site.mail().at(-1)!).join('\n'));
  const { body } = await site.as('administrator').rest('/yha-haber/v1/health/wire');
  expect(body.description).toContain('Haberin başlığı boş geldi');
  expectTurkish(body.label + body.description.replace(/<details.*?<\/details>/gs, ''));

  const page = await open('', 'editor');
  const banner = page.locator('.yha-bridge-alert');
  expect(await banner.innerText()).toMatch(/^YHA Bridge: [^\n"]+\. Göster$/);
  await banner.getByRole('link').click();
  await shows(page, 'Haberin başlığı boş geldi. Sürerse site yöneticinize bildirin.');
});

test('with the bridge stopped no step claims to be waiting, and the notice goes when it is back', async () => {
  await bridge.stop();
  await site.php(`do_action('yha_bridge_watch'); do_action('yha_bridge_watch');`);
  expectTurkish(site.mail().at(-1)!.message);
  const page = await open('-setup');
  await shows(page, 'Köprü yanıt verene kadar bilinmiyor');
  const notice = page.locator('.yha-bridge-alert.is-bridge_unreachable');
  await notice.waitFor();

  await bridge.start();
  await notice.waitFor({ state: 'detached' });
  await page.reload();
  expect(await notice.count()).toBe(0);
});

test('a save after the login has ended says so, and keeps what was typed', async () => {
  const page = await open('-settings');
  const field = page.locator('.yha-settings input[type=email]');
  await field.fill('nobet@example.test');
  await page.context().clearCookies();
  await page.locator('.yha-settings [type=submit]').click();
  await shows(page, 'Oturumunuz kapandı');
  expect(await field.inputValue()).toBe('nobet@example.test');
});

// It comes last, since it pairs the site with another bridge.
test('a key that set-up makes is shown once, and a bridge needs only it and the address', async () => {
  await site.php(`delete_option('yha_bridge_url'); delete_option('yha_bridge_link_key');`);
  const [page, colleagues] = [await open('-setup'), await open('-setup')];
  const make = (on: Page) => on.getByRole('button', { name: 'Bağlantı anahtarı oluştur' }).click();
  await colleagues.getByLabel('Köprünün adresi').waitFor();
  await make(page);
  await shows(page, 'Anahtar yalnızca şimdi gösterilir');
  const valueOf = (name: string) => page.locator(`[data-variable=${name}] code`).innerText();
  const env = { WP_URL: await valueOf('WP_URL'), YHA_LINK_KEY: await valueOf('YHA_LINK_KEY') };
  await make(colleagues);
  await shows(colleagues, 'o anahtara dokunulmadı');
  expect(await colleagues.content()).not.toContain(env.YHA_LINK_KEY);

  const fresh = new Bridge(await freePort(), env);
  onTestFinished(() => fresh.remove());
  await fresh.start();
  await page.getByLabel('Köprünün adresi').fill(fresh.url);
  await page.locator('form [type=submit]').first().click();
  await page.getByRole('checkbox', { name: 'YHA' }).check();
  expect(await page.content()).not.toContain(env.YHA_LINK_KEY);
  await page.getByLabel('Webhook sırrı').fill(agency.secret);
  await page.getByRole('button', { name: 'Kaynağı kaydet' }).click();
  await expect.poll(() => deliver(envelope('sinama.ping'))).toBe(200);
});
