import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { created, story } from '../support/agency/stories.ts';
import { seriousFindings } from '../support/editor-page.ts';
import { fillNewsroom } from '../support/newsroom.ts';
import { useBrowser, useRig } from '../support/use.ts';

const rig = await useRig({
  settings: {
    newStoryStatus: 'draft',
    rules: [{ name: 'Magazin', when: { categories: ['Magazin'] }, then: { status: 'pending' } }],
    categoryMap: [{ name: 'Spor', termId: 1 }],
    metaMap: [{ field: 'lead', key: 'spot' }],
  },
});
const browser = await useBrowser(rig.site);
const { pass } = await fillNewsroom(rig);
await rig.send(created(story({ baslik: 'Uzun'.repeat(60) })));

const SCREENS = [
  ['the list', 'yha-bridge', '.yha-story'],
  ['the reader', `yha-bridge&story=${pass.no}`, '.yha-post'],
  ['the photos', 'yha-bridge-photos', '.yha-sheet'],
  ['the report', 'yha-bridge-report', '.yha-table'],
  ['the delivery log', 'yha-bridge-deliveries', '.yha-activity ~ * .yha-table'],
  ['the sources', 'yha-bridge-sources', '.yha-source'],
  ["a source's form", 'yha-bridge-sources&source=yha', '.yha-settings'],
  ['set-up', 'yha-bridge-setup', '.yha-preview'],
  ['settings', 'yha-bridge-settings', '.yha-figures'],
];

async function open(address: string, ready: string, width: number) {
  const opened = await browser.open('administrator', `/wp-admin/admin.php?page=${address}`, {
    viewport: { width, height: 800 },
  });
  onTestFinished(() => opened.page.context().close());
  await opened.page.locator(ready).first().waitFor();
  return opened;
}

const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

describe.each([1360, 360])('at %i pixels', (width) => {
  test.each(SCREENS)('%s fits, passes axe and keeps the console clean', async (_name, address, ready) => {
    const { page, errors } = await open(address, ready, width);
    expect(await overflow(page)).toBe(0);
    expect(await seriousFindings(page, '#yha-bridge-screen')).toEqual([]);
    expect(errors).toEqual([]);
  });
});

test('on a phone the story takes the place of the list, and gives it back', async () => {
  const { page } = await open('yha-bridge', '.yha-story', 360);
  const headline = page.getByRole('button', { name: 'Geçitte zorlu gece' });
  await headline.click();
  await headline.waitFor({ state: 'hidden' });
  for (const tab of ['Versions', 'History']) {
    await page.getByRole('tab', { name: tab }).click();
    expect(await overflow(page)).toBe(0);
    expect(await seriousFindings(page, '#yha-bridge-screen')).toEqual([]);
  }
  await page.getByRole('button', { name: 'Close the story' }).click();
  await expect.poll(() => page.locator(':focus').textContent()).toContain('Geçitte zorlu gece');
});

test('on a phone the report keeps the headings of its figures', async () => {
  const { page } = await open('yha-bridge-report', '.yha-table', 360);
  expect(await page.getByRole('columnheader').filter({ visible: true }).count()).toBe(5);
});

test('a Turkish site has the menu and the desk in Turkish', async () => {
  onTestFinished(rig.site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`));
  const { page, errors } = await open('yha-bridge', '.yha-story', 1360);
  expect(await page.locator('#toplevel_page_yha-bridge .wp-menu-name').textContent()).toBe('Haber masası 2');
  await page.getByRole('button', { name: 'İlgi bekleyenler' }).click();
  await expect.poll(() => page.locator('.yha-story').count()).toBe(2);
  await page.getByLabel('Tümünü seç').check();
  await page.getByText('2 haber seçildi').waitFor();
  expect(await page.locator('.yha-story time').first().textContent()).toMatch(/^\d\d:\d\d$/);
  expect(errors).toEqual([]);
});
