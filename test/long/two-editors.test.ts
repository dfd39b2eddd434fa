/** Two people at one desk, each in a browser of their own, as a Turkish newsroom sees it. */
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../support/agency/stories.ts';
import type { Role } from '../support/site/user.ts';
import { useBrowser, useRig } from '../support/use.ts';
import { inSeconds } from '../support/wait.ts';

const { site, bridge, send } = await useRig({ settings: { newStoryStatus: 'desk' } });
const browser = await useBrowser(site);
site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`);
// A new site makes its salts at the first login, and of two logins at once one would get a cookie that is void.
await site.as('editor').credentials();

async function reading(role: Role, item: Story) {
  const { page, errors } = await browser.open(role, `/wp-admin/admin.php?page=yha-bridge&story=${item.no}`);
  page.setDefaultTimeout(20_000);
  await page.locator('.yha-reader').getByRole('heading', { name: item.baslik }).waitFor();
  onTestFinished(() => expect(errors).toEqual([]));
  return page;
}

const toast = (page: Page, text: string) => page.locator('.components-snackbar', { hasText: text });
const asks = (page: Page, text: string) => page.getByRole('dialog').getByText(text).first();
const press = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name }).click();
const statusesOf = async (...items: Story[]) =>
  (await Promise.all(items.map((item) => site.posts(item)))).flat().map(({ status }) => status);

test('both publish a copy of one statement at once: one is published, and the other is asked', async () => {
  const govde = paragraphs(
    'Valilik, yoğun kar yağışı nedeniyle il genelindeki okulların yarın tatil edildiğini duyurdu.',
  );
  const items = [
    story({ govde, baslik: 'Okullara kar tatili' }),
    story({ govde, baslik: 'Eğitime bir gün ara' }),
  ] as const;
  await send(...items.map((item) => created(item)));
  const pages = await Promise.all([reading('editor', items[0]), reading('administrator', items[1])]);

  await Promise.all(pages.map((page) => page.keyboard.press('Shift+P')));
  const ends = pages.map((page) => toast(page, '1 haber yayımlandı.').or(asks(page, ' aldı')));
  await Promise.all(ends.map((end) => end.waitFor()));
  const asked = (await pages[0].getByRole('dialog').isVisible()) ? pages[0] : pages[1];
  await press(asked, 'Vazgeç');
  expect(await statusesOf(...items)).toEqual(['publish']);
});

test('a colleague is named before their scheduled post is trashed, and Undo schedules it again', async () => {
  const item = story({ baslik: 'Zeytinde rekolte beklentisi yükseldi', ambargo: inSeconds(7200) });
  await send(created(item));
  const [first, second] = await Promise.all([reading('editor', item), reading('administrator', item)]);
  await first.keyboard.press('Shift+P');
  await toast(first, '1 haber zamanlandı.').waitFor();

  await second.keyboard.press('Shift+D');
  await asks(second, 'üzerinde çalışan: editor.').waitFor();
  await asks(second, 'Zamanlanmış bir yazı').waitFor();
  expect(await statusesOf(item)).toEqual(['future']);
  await press(second, 'Yine de reddet');
  await toast(second, '1 haber reddedildi.').getByText('Geri al').click();
  await toast(second, '1 haber zamanlandı.').waitFor();
  expect(await statusesOf(item)).toEqual(['future']);
});

test('a correction that comes while the question is open is asked about, and a kill refuses the Undo', async () => {
  const item = story({
    baslik: 'Geçitte araçlar mahsur kaldı',
    spot: '12 araç yolda.',
    kullanim_notu: 'Kaynak gösterilmeli.',
  });
  await send(created(item));
  const page = await reading('editor', item);
  await page.keyboard.press('Shift+A');
  await asks(page, 'Kullanım notu: Kaynak gösterilmeli.').waitFor();
  await send(
    corrected(nextVersion(item, { spot: '9 araç yolda.', kullanim_notu: 'Yalnız basılı yayın için.' })),
  );
  await press(page, 'Yine de al');
  await asks(page, 'Kullanım notu: Yalnız basılı yayın için.').waitFor();
  expect(await page.getByRole('dialog').locator('del, ins').allTextContents()).toEqual(['12', '9']);
  await press(page, 'Vazgeç');

  await page.keyboard.press('Shift+D');
  await press(page, 'Yine de reddet');
  const undo = toast(page, '1 haber reddedildi.').getByText('Geri al');
  await undo.waitFor();
  await send(cancelled(item));
  await undo.click();
  await toast(page, 'Ajans bu haberi iptal etti.').waitFor();
  expect(await statusesOf(item)).toEqual([]);
});

test('on a phone, a selection is picked at once but for the stories that are asked about', async () => {
  const items = [null, 'Yalnız basılı yayın için.', 'Kaynak gösterilmeli.'].map((note, at) =>
    story({ kategori: 'Seçim', govde: `Kısa ${at}.`, kullanim_notu: note }),
  );
  await send(...items.map((item) => created(item)));
  const phone = { viewport: { width: 390, height: 800 } };
  const { page } = await browser.open('editor', '/wp-admin/admin.php?page=yha-bridge&category=Seçim', phone);
  await page.getByLabel('Tümünü seç').check();
  await page.getByRole('button', { name: 'Al (3)' }).click();
  await toast(page, '1 haber alındı.').waitFor();
  await page.locator('.yha-questions .yha-callout', { hasText: 'basılı' }).getByRole('checkbox').uncheck();
  await press(page, 'Yine de al (1)');
  await expect
    .poll(() => Promise.all(items.map((item) => statusesOf(item))))
    .toEqual([['draft'], [], ['draft']]);
});

test('the report recovers by itself from an outage', async () => {
  await bridge.stop();
  const { page } = await browser.open('editor', '/wp-admin/admin.php?page=yha-bridge-report&by=category');
  await page.locator('#yha-bridge-screen').getByRole('alert').waitFor();
  await bridge.start();
  await page.getByRole('rowheader', { name: 'Gündem' }).waitFor();
  expect(await page.locator('.yha-bridge-alert.is-bridge_unreachable').count()).toBe(0);
});
