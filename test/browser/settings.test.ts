import type { Page } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../bridge/src/store/store.ts';
import { created, story } from '../support/agency/stories.ts';
import { useBrowser, useRig } from '../support/use.ts';

const { site, bridge, send } = await useRig();
const browser = await useBrowser(site);
const store = openStore(bridge.env.YHA_DATA_DIR!);
afterAll(store.close);
const usual = store.settings.read();
beforeEach(() => store.settings.change(usual));

async function open() {
  const { page } = await browser.open('administrator', '/wp-admin/admin.php?page=yha-bridge-settings');
  onTestFinished(() => page.context().close());
  await page.getByRole('button', { name: 'Add a rule' }).waitFor();
  return page;
}

const press = (page: Page, name: string) => page.getByRole('button', { name }).click();
const save = (page: Page) => press(page, 'Save the settings');
const rule = (page: Page, position: number) => page.getByRole('group', { name: `Rule ${position}` });
const storedRules = () => store.settings.read().rules;
const named = (...names: string[]) => names.map((name) => ({ name, when: {}, then: {} }));

test('a rule keeps a name with a comma, its fields through Skip, and its place after two moves', async () => {
  const id = await site.php(`return wp_insert_term('Kültür, Sanat', 'category')['term_id'];`);
  store.settings.change({ rules: named('A', 'B', 'C') });
  const page = await open();
  await rule(page, 3).getByLabel('Add these categories').selectOption('Kültür, Sanat');
  await rule(page, 3).getByLabel('Add these tags').fill('yağmur, çamur\nkar');
  await rule(page, 3).getByLabel('Action').selectOption('Skip the story');
  await rule(page, 3).getByLabel('Action').selectOption('Publish at once');
  await rule(page, 3).getByRole('button', { name: 'Move up' }).click();
  await page.keyboard.press('Enter');
  await save(page);
  await expect
    .poll(storedRules)
    .toMatchObject([
      { name: 'C', then: { status: 'publish', addCategories: [id], addTags: ['yağmur, çamur', 'kar'] } },
      { name: 'A' },
      { name: 'B' },
    ]);
});

test('a night rule, a placement and a limit are refused in place, and then saved', async () => {
  store.settings.change({ rules: named('Gece') });
  const page = await open();
  const [hours, limit] = [page.getByLabel('Arrives in these hours'), page.getByLabel('Most photos')];
  await hours.fill('gece');
  await limit.fill('üç');
  await press(page, 'Add a placement');
  await save(page);
  for (const refusal of ['two different times of day', 'would change nothing', 'Enter a whole number'])
    await page.getByText(refusal).waitFor();

  await hours.fill('23:00-07:00');
  await limit.fill('3');
  await page.getByLabel('Saturday').check();
  await page.getByLabel('Text has none of these words').fill('intihar*');
  await rule(page, 1).getByLabel('Photo').selectOption('Without a photo');
  await page.getByRole('group', { name: 'Placement 1' }).getByLabel('Add these tags').fill('manşet');
  await save(page);
  await expect
    .poll(() => store.settings.read())
    .toMatchObject({
      rules: [
        { when: { hours: ['23:00-07:00'], days: ['sat'], withoutWords: ['intihar*'], hasPhoto: false } },
      ],
      placements: [{ name: 'Manşet', addTags: ['manşet'] }],
      unattendedPhotos: 3,
    });
});

test("the second of two administrators is told, and the first one's rule stays", async () => {
  const page = await open();
  store.settings.change({ rules: named('Meslektaşın') });
  await press(page, 'Add a rule');
  await page.getByLabel('Correction notice').fill('Düzeltildi.');
  await save(page);
  await press(page, 'Take theirs for the marked settings');
  await save(page);
  await expect
    .poll(() => store.settings.read())
    .toMatchObject({ correctionNotice: 'Düzeltildi.', rules: named('Meslektaşın') });
});

test('what cannot be meant is refused in place, and what was stored so loads with a warning', async () => {
  const conflicting = {
    categoryMap: ['Spor', 'SPOR'].map((name) => ({ name, termId: 1 })),
    metaMap: [{ field: 'lead', key: '_thumbnail_id' }],
  };
  store.settings.change({ ...conflicting, author: 9999 });
  const page = await open();
  for (const warning of [
    'Another row has this too',
    'keeps its own records',
    'has been deleted from the site',
  ]) {
    await page.getByText(warning).waitFor();
  }
  await page.getByLabel('Oldest story to publish').fill('1.000');
  await save(page);
  await page.getByText('with no dots or commas').waitFor();
  expect(store.settings.read().maxAgeMinutes).toBe(usual.maxAgeMinutes);
});

test('a category that has been made is no longer unmapped, and typing in a list makes leaving ask', async () => {
  await send(created(story({ kategori: 'Tarım' })));
  store.settings.change({ rules: named('A') });
  const page = await open();
  const offer = page.getByRole('region', { name: 'Categories' }).getByRole('button', { name: 'Tarım' });
  await offer.waitFor();
  await site.php(`wp_insert_term('Tarım', 'category');`);
  await offer.waitFor({ state: 'detached' });

  await rule(page, 1).getByLabel('Has one of these tags').pressSequentially('kar');
  const dialog = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await dialog).type()).toBe('beforeunload');
  await (await dialog).accept();
});

test('a refused value in a hidden row is shown, and two meta rows with one key are refused', async () => {
  store.settings.change({ rules: named('A') });
  const page = await open();
  const keys = rule(page, 1).getByLabel('Meta key');
  await press(page, 'Set a meta field');
  await keys.fill('manşet');
  await rule(page, 1).getByLabel('Action').selectOption('Skip the story');
  await keys.waitFor({ state: 'hidden' });
  await save(page);
  await page.getByText('letters such as “ş”').waitFor();
  expect(await page.locator(':focus').inputValue()).toBe('manşet');

  await keys.fill('manset');
  await press(page, 'Set a meta field');
  await keys.last().fill('manset');
  await Promise.all([page.waitForResponse(/settings\/save/), save(page)]);
  expect(await page.getByText('Another row has this too').count()).toBe(2);
  expect(storedRules()).toEqual(named('A'));

  await keys.last().fill('son_dakika');
  await save(page);
  await expect.poll(storedRules).toMatchObject([{ then: { setMeta: { manset: '', son_dakika: '' } } }]);
});

test('in desk mode a new category is offered once, however it is spelled', async () => {
  store.settings.change({ newStoryStatus: 'desk' });
  await send(created(story({ kategori: 'MAGAZİN' })), created(story({ kategori: 'Magazin' })));
  const page = await open();
  const offers = page.getByRole('region', { name: 'Categories' }).getByRole('button', { name: /magaz/i });
  await expect.poll(() => offers.count()).toBe(1);
  await offers.click();
  expect(await offers.count()).toBe(0);
});

test('every setting but those of Set-up and Sources has a field, which shows its refusal', async () => {
  const keys = Object.keys(usual);
  const page = await open();
  await page.route(/settings(\/|%2F)read/, async (route) => {
    const warnings = keys.map((path) => ({ path, message: '', code: 'unknown_field', names: [`«${path}»`] }));
    const { result } = await (await route.fetch()).json();
    const channels = ['notifyTelegram', 'notifyWebhook'];
    await route.fulfill({ json: { result: { ...result, warnings, channels, hasShop: true } } });
  });
  await page.reload();
  await page.getByText('«newStoryStatus»').waitFor();
  const shown = await page.locator('.yha-settings').innerText();
  // The address has one wording for any refusal.
  const refusalOf = (key) => (key === 'alertEmail' ? 'Enter an email address' : `«${key}»`);
  const without = keys.filter((key) => !shown.includes(refusalOf(key)));
  expect(without.sort()).toEqual(['creditLine', 'profile', 'profileConfirmed', 'sourceCredits']);
});
