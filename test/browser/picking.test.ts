import fs from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { corrected, created, nextVersion, paragraphs, story, type Story } from '../support/agency/stories.ts';
import { act, deskOf } from '../support/desk.ts';
import { mediaLibrary } from '../support/media.ts';
import { useBrowser, useRig } from '../support/use.ts';

const { site, bridge, agency, deliver, send } = await useRig({ settings: { newStoryStatus: 'desk' } });
const browser = await useBrowser(site);

async function openDesk(query = '', options: BrowserContextOptions = {}) {
  const opened = await browser.open('editor', `/wp-admin/admin.php?page=yha-bridge${query}`, options);
  onTestFinished(() => opened.page.context().close());
  return { ...opened, reader: opened.page.getByRole('region', { name: 'The story being read' }) };
}

const rowOf = (page: Page, { no }: Story) => page.locator(`.yha-story[data-no="${no}"]`);
const listed = (page: Page) =>
  page.locator('.yha-story').evaluateAll((rows) => rows.map((row) => row.dataset.no));
const statusOf = (item: Story) => async () => (await site.posts(item)).map(({ status }) => status).join();
const untilReading = (page: Page, { baslik }: Story) =>
  page.locator('.yha-reader').getByRole('heading', { name: baslik }).waitFor();

/** The desk looks at once when its tab comes into view, which spares a test the wait for the next beat. */
const lookNow = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Newest first, as the desk lists them. */
async function arrive(count: number, kategori: string) {
  const items = Array.from({ length: count }, () => story({ kategori, govde: '<p>Kısa.</p>' }));
  for (const item of items) await deliver(created(item), { to: bridge });
  await bridge.idle();
  return items.reverse();
}

test('the keys pick, publish and dismiss the story in view while others arrive, and the list goes on', async () => {
  const items = await arrive(52, 'Gün');
  const { page, errors } = await openDesk('&view=desk&category=Gün');
  await rowOf(page, items[0]!).waitFor();
  async function next(item: Story) {
    await page.keyboard.press('j');
    await untilReading(page, item);
  }

  await next(items[0]!);
  await page.keyboard.press('x');
  const rows = await listed(page);
  const late = await arrive(3, 'Gün');
  await lookNow(page);
  await page.getByRole('button', { name: '3 new' }).waitFor();
  expect(await listed(page)).toEqual(rows);
  await page.keyboard.press('Shift+A');
  await rowOf(page, items[0]!).getByText('Picked by editor').waitFor();

  await next(items[1]!);
  await page.keyboard.press('Shift+D');
  await page.locator('.components-snackbar', { hasText: items[1]!.baslik }).waitFor();
  await next(items[2]!);
  await page.keyboard.press('Shift+P');
  await rowOf(page, items[2]!).getByText('Published').waitFor();
  expect(await Promise.all([...items.slice(0, 4), ...late].map((item) => statusOf(item)()))).toEqual([
    'draft',
    '',
    'publish',
    '',
    '',
    '',
    '',
  ]);

  await rowOf(page, items[49]!).getByRole('button').click();
  await untilReading(page, items[49]!);
  await next(items[50]!);
  await page.keyboard.press('k');
  await untilReading(page, items[49]!);
  expect(await listed(page)).toEqual(items.map(({ no }) => no));

  const flash = story({ oncelik: 'flas' });
  await send(created(flash), corrected(nextVersion(items[49]!, { govde: '<p>Uzun.</p>' })));
  await lookNow(page);
  await page.locator('.yha-flash').getByText(flash.baslik).waitFor();
  await page.locator('.yha-corrected ins', { hasText: 'Uzun' }).waitFor();
  await page.keyboard.press('n');
  await rowOf(page, late[0]!).waitFor();
  expect(errors).toEqual([]);
});

test('a story is read before its photos, which are enlarged and ticked, and is picked into the editor', async () => {
  await site.php(`wp_insert_term('Yerel', 'category');`);
  await bridge.set({ placements: [{ name: 'Manşet', addTags: ['manşet'] }] });
  const photos = ['Bir', 'İki', 'Üç'].map((aciklama) =>
    agency.photo({ aciklama }, { width: 96, height: 64 }),
  );
  const item = story({ kategori: 'Ulaşım', etiketler: [], medya: photos });
  await send(created(item));
  const { page, reader, errors } = await openDesk(`&story=${item.no}`);

  await reader.locator('.yha-post + .yha-strip img').nth(2).waitFor();
  await reader.getByRole('button', { name: 'Enlarge: Bir' }).press('ArrowRight');
  await page.keyboard.press('Enter');
  const enlarged = page.getByRole('dialog', { name: /Photo \d of 3/ });
  await enlarged.getByText('İki').waitFor();
  await enlarged.getByLabel('Take').uncheck();
  await page.keyboard.press('ArrowRight');
  await enlarged.getByText('Üç').waitFor();
  await enlarged.getByRole('button', { name: 'Lead photo' }).click();
  await page.keyboard.press('Escape');
  await enlarged.waitFor({ state: 'detached' });
  await reader.getByText('2 of 3 will be taken.').waitFor();
  await reader.getByLabel('Manşet', { exact: true }).check();
  await rowOf(page, item).getByRole('img', { name: '3 photos' }).waitFor();
  await page.getByRole('button', { name: 'Show the opening words' }).click();
  await rowOf(page, item).getByText('Sis öğleye doğru dağıldı.').waitFor();
  await rowOf(page, item).getByText('Ulaşım → Uncategorized').waitFor();
  await reader.getByLabel('File under').focus();
  await reader.getByLabel('File under').selectOption('Yerel');
  await page.keyboard.press('Shift+D');
  await page.locator('.components-snackbar').getByText('Undo').click();
  expect(errors).toEqual([]);
  await reader.getByRole('button', { name: 'Pick and edit' }).click();
  await page.waitForURL(/post\.php/, { waitUntil: 'commit' });
  const library = mediaLibrary(site);
  expect(await site.post(item)).toMatchObject({
    status: 'draft',
    categories: ['Yerel'],
    tags: ['manşet'],
    featuredImage: (await library.one(photos[2]!)).id,
  });
  expect(await library.all(photos[1]!)).toEqual([]);
});

test('a photo is found by its caption and taken without its story', async () => {
  const [wanted, other] = ['Flamingolar kıyıda.', 'Boş iskele.'].map((aciklama) =>
    agency.photo({ aciklama }, { width: 96, height: 64 }),
  );
  const item = story({ medya: [other, wanted] });
  await send(created(item));
  const { page, errors } = await openDesk('-photos');
  const found = page.getByRole('region', { name: 'From stories' });
  await found.getByText('Boş iskele.').waitFor();
  await page.getByLabel('Search captions, credits and stories').fill('FLAMİNGO');
  await expect
    .poll(() => found.locator('figcaption').allTextContents())
    .toEqual([expect.stringContaining('Flamingolar')]);

  await found.getByRole('button', { name: 'Add to the media library' }).click();
  await expect.poll(() => lookNow(page).then(() => found.innerText())).toContain('In the media library');
  const library = mediaLibrary(site);
  expect(await library.all(wanted!)).toHaveLength(1);
  expect([await library.all(other!), await site.posts(item), errors]).toEqual([[], [], []]);
});

test("a colleague's pick shows, and a second copy of it asks first", async () => {
  const govde = paragraphs(
    'Köprüdeki bakım çalışması nedeniyle sağ şerit hafta sonuna kadar trafiğe kapalı kalacak.',
  );
  const [first, second] = [story({ govde }), story({ govde })];
  await send(created(first), created(second));
  const { page, reader } = await openDesk(`&story=${second.no}`);
  await untilReading(page, second);

  await act(deskOf(site.as('administrator')), 'publish', [first]);
  await rowOf(page, first).getByText('Picked by administrator').waitFor();
  await reader.getByText('Already published as').waitFor();
  await page.keyboard.press('Shift+A');
  await page.getByRole('dialog').getByText(`Already published as “${first.baslik}”`).waitFor();
  expect(await statusOf(second)()).toBe('');
});

test('a folded row’s copies go only once it is dismissed, and a lost reply is not called a refusal', async () => {
  const text =
    'Kasabanın eski değirmeni, gönüllülerin yaz boyunca süren çalışmasıyla onarılarak yeniden un öğütmeye başladı.';
  const [item, copy] = [1, 2].map(() => story({ kategori: 'Değirmen', govde: paragraphs(text) }));
  for (const one of [item, copy]) await send(created(one));
  const desk = deskOf(site.as('editor'));
  const states = () =>
    Promise.all([item, copy].map(async ({ no }) => (await desk('stories/read', { no })).story.state));
  const { page, reader } = await openDesk(`&view=desk&category=Değirmen&story=${item.no}`);
  await untilReading(page, item);
  await expect.poll(() => listed(page)).toEqual([item.no]);
  await send(corrected(nextVersion(item, { govde: paragraphs(text, 'Giriş ücretsiz.') })));

  const dismiss = () => reader.getByRole('button', { name: 'Dismiss', exact: true }).click();
  await dismiss();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  expect(await states()).toEqual(['desk', 'desk']);
  await dismiss();
  await page.getByRole('button', { name: 'Dismiss it anyway' }).click();
  const toast = page.locator('.components-snackbar');
  await toast.getByText('2 stories dismissed.').waitFor();

  await page.route(/stories(\/|%2F)act/, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await toast.getByText('Undo').click();
  await toast.getByText('No answer came').waitFor();
  expect(await states()).toEqual(['desk', 'desk']);
  await reader.getByRole('button', { name: 'Pick and edit' }).waitFor();
});

test('on a narrow screen no hidden selection is acted on, and Back returns to the same search', async () => {
  const [ticked, opened] = ['Lodos esti.', 'Lodos dindi.'].map((text) => story({ govde: text })) as [
    Story,
    Story,
  ];
  await send(created(ticked), created(opened));
  const { page, reader } = await openDesk('', { viewport: { width: 1024, height: 768 } });
  await rowOf(page, opened).waitFor();
  await page.keyboard.press('/');
  await page.keyboard.type('lodos');
  await page.keyboard.press('Enter');
  await expect.poll(() => listed(page)).toEqual([opened.no, ticked.no]);

  await rowOf(page, ticked).getByRole('checkbox').check();
  await page.keyboard.press('j');
  await untilReading(page, opened);
  await page.keyboard.press('Shift+P');
  await expect.poll(statusOf(opened)).toBe('publish');
  expect(await statusOf(ticked)()).toBe('');

  await page.goBack();
  await reader.waitFor({ state: 'detached' });
  await page.reload();
  await expect.poll(() => listed(page)).toEqual([opened.no, ticked.no]);
});

test('a saved search counts its new stories, and raises one notification', async () => {
  const { page } = await openDesk('&search=dolu');
  await page.evaluate(`window.told = []; window.Notification = class {
    static permission = 'granted'; static requestPermission() {}
    constructor(title, { body }) { told.push(title + ': ' + body); } }; null`);
  await page.getByRole('button', { name: 'Notifications' }).click();
  await page.getByLabel('A saved search has a match').check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Save this search' }).click();
  await page.getByLabel('Notify when a story matches').check();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('button', { name: 'dolu', exact: true }).waitFor();

  const item = story({ spot: 'Dolu yağdı.' });
  await send(created(item), created(story({ oncelik: 'flas' })));
  await expect
    .poll(() => lookNow(page).then(() => page.evaluate('told')))
    .toEqual([expect.stringContaining(item.baslik)]);
  await page.getByRole('button', { name: 'Delete the search' }).click();
  await page.locator('.components-snackbar').getByText('Undo').click();
  await page.getByRole('button', { name: 'Cancelled', exact: true }).click();
  await page.getByRole('button', { name: 'dolu 1' }).click();
  await rowOf(page, item).waitFor();
});

test('the report is on screen and in a file', async () => {
  const { page, errors } = await openDesk('-report&by=editor');
  await page.getByRole('rowheader', { name: 'administrator' }).waitFor();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download as CSV' }).click();
  expect(fs.readFileSync(await (await download).path(), 'utf8')).toMatch(
    /^\ufeff"Day";"Source".*"administrator";1;1;0;0/s,
  );
  expect(errors).toEqual([]);
});

test('with the bridge down, a published draft shows as published, and the outage is told once', async () => {
  const [item, hidden] = [story({ govde: 'Kısa.' }), story({ govde: 'Özel.' })];
  await send(created(item), created(hidden));
  await bridge.run(['replay', '--story', item.no, hidden.no]);
  await site.as('editor').rest(`/wp/v2/posts/${(await site.post(hidden)).id}`, { status: 'private' });
  const { page, reader } = await openDesk(`&story=${item.no}`);
  await rowOf(page, hidden).getByText('Private').waitFor();
  await untilReading(page, item);

  await bridge.stop();
  onTestFinished(() => bridge.start());
  // The bridge may have carried out the pick that it did not answer. The second was never sent.
  const picks = await act(deskOf(site.as('editor')), 'pick', [story(), story()]);
  expect(picks).toMatchObject([{ outcome: 'unanswered' }, { outcome: 'refused' }]);
  await page.getByText('This view is no longer up to date').first().waitFor();
  await reader.getByRole('button', { name: 'Publish' }).click();
  await page.getByRole('dialog').getByText('nothing was checked').waitFor();
  await page.getByRole('button', { name: 'I have read this, publish' }).click();
  await rowOf(page, item).getByText('Published').waitFor();
  await expect.poll(() => page.getByText('This view is no longer up to date').count()).toBe(1);
  await page.getByRole('button', { name: 'Cancelled', exact: true }).click();
  await expect.poll(() => listed(page)).toEqual([]);
});
