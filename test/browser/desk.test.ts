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

const { site, bridge, send } = await useRig({ settings: { newStoryStatus: 'draft' } });
const browser = await useBrowser(site);

async function openDesk(query = '', role: Role = 'editor') {
  const opened = await browser.open(role, `/wp-admin/admin.php?page=yha-bridge${query}`, {
    timezoneId: 'America/Lima',
  });
  onTestFinished(() => opened.page.context().close());
  return { ...opened, reader: opened.page.getByRole('region', { name: 'The story being read' }) };
}

const rowOf = (page: Page, { no }: Story) => page.locator(`.yha-story[data-no="${no}"]`);
const statusOf = async (item: Story) => (await site.post(item)).status;
const toast = (page: Page, text: string) => page.locator('.components-snackbar', { hasText: text });

test('a story arrives in the open desk, and is read and published there', async () => {
  const { page, reader, errors } = await openDesk();
  await page.getByRole('heading', { name: 'No stories yet' }).waitFor();
  const item = story({ kullanim_notu: 'Yalnızca internet yayını için.' });
  await send(created(item));

  await page.getByRole('button', { name: item.baslik }).click();
  await reader.getByText('İlk vapur iskeleden ayrıldı.').waitFor();
  await reader.getByRole('button', { name: 'Publish' }).click();
  const dialog = page.getByRole('dialog', { name: 'Read before publishing' });
  await dialog.getByText('Yalnızca internet yayını için.').waitFor();
  expect(await statusOf(item)).toBe('draft');

  await dialog.getByRole('button', { name: 'I have read this, publish' }).click();
  await rowOf(page, item).getByText('Published').waitFor();
  expect(await site.isPublic(item)).toBe(true);
  await reader.getByRole('tab', { name: 'History' }).click();
  await reader.getByRole('listitem').filter({ hasText: 'Draft → Published' }).getByText('editor').waitFor();
  expect(errors).toEqual([]);
});

test('a selection is published together, and an embargo counts down to its time in the site’s zone', async () => {
  const [plain, embargoed] = [
    story({ kategori: 'Ekonomi' }),
    story({ kategori: 'Ekonomi', ambargo: '2099-03-01T09:30:00Z' }),
  ];
  await send(created(plain), created(embargoed));
  const { page, reader, errors } = await openDesk();
  await page.getByRole('button', { name: 'Category' }).click();
  await page.getByRole('checkbox', { name: 'Ekonomi' }).check();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('.yha-story').count()).toBe(2);

  const countdown = rowOf(page, embargoed).getByRole('timer');
  const first = await countdown.textContent();
  await expect.poll(() => countdown.textContent()).not.toBe(first);

  await page.getByLabel('Select all').check();
  await page.getByRole('button', { name: 'Publish (2)' }).click();
  await toast(page, '1 story published. 1 story scheduled.').waitFor();
  expect([await statusOf(plain), await statusOf(embargoed)]).toEqual(['publish', 'future']);
  await page.getByRole('button', { name: embargoed.baslik }).click();
  await reader.getByText('Under embargo until Mar 1, 2099 12:30:00').waitFor();
  expect(errors).toEqual([]);
});

test('the keyboard alone searches, reads, dismisses and publishes', async () => {
  const [older, newer] = [story({ spot: 'Teleferik bakımda.' }), story({ spot: 'Teleferik açıldı.' })];
  await send(created(older), created(newer));
  const { page, reader, errors } = await openDesk();
  await rowOf(page, newer).waitFor();

  await page.keyboard.press('/');
  await page.keyboard.type('teleferik');
  await expect.poll(() => page.locator('.yha-story').count()).toBe(2);
  expect(await reader.count()).toBe(0);
  await page.keyboard.press('Enter');

  await page.keyboard.press('j');
  await reader.getByText('Teleferik açıldı.').waitFor();
  await page.keyboard.press('p');
  await page.keyboard.press('Shift+D');
  await rowOf(page, newer).getByText('Dismissed').waitFor();
  await page.keyboard.press('j');
  await reader.getByText('Teleferik bakımda.').waitFor();
  await page.keyboard.press('Shift+P');
  await toast(page, '1 story published.').waitFor();
  expect([await statusOf(newer), await statusOf(older)]).toEqual(['trash', 'publish']);

  await page.keyboard.press('Escape');
  await reader.waitFor({ state: 'detached' });
  await expect.poll(() => page.locator(':focus').textContent()).toContain(older.baslik);
  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
  expect(errors).toEqual([]);
});

test('a dismissal can be undone', async () => {
  const item = story();
  await send(created(item));
  const { page, reader } = await openDesk(`&story=${item.no}`);
  await reader.getByRole('button', { name: 'Dismiss' }).click();
  await toast(page, '1 story dismissed.').getByText('Undo').click();
  await toast(page, '1 story is a draft again.').waitFor();
  expect(await statusOf(item)).toBe('draft');
});

test('a held correction comes first, shows what changed and asks before it is published', async () => {
  const item = story({ govde: paragraphs('12 araç yolda kaldı.') });
  await send(created(item));
  const { id, content } = await site.post(item);
  await site
    .as('editor')
    .rest(`/wp/v2/posts/${id}`, { content: content.replace('12 araç', 'Tam 12 otomobil') });
  await send(corrected(nextVersion(item, { govde: paragraphs('9 araç yolda kaldı.') })), created(story()));

  const { page, reader, errors } = await openDesk();
  await page.locator('.yha-story').first().getByRole('button', { name: item.baslik }).click();
  await reader.getByRole('tab', { name: 'Versions' }).click();
  for (const place of [reader.locator('.yha-changes'), reader.getByRole('tabpanel')]) {
    await expect.poll(() => place.locator('del, ins').allTextContents()).toEqual(['12', '9']);
  }
  await reader.getByRole('button', { name: 'Publish' }).click();
  await page.getByRole('dialog').getByText('words that the agency has since corrected').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  expect(await statusOf(item)).toBe('draft');
  expect(errors).toEqual([]);
});

test('only an administrator is offered to revive a cancelled story', async () => {
  const item = story();
  await send(created(item), cancelled(item));
  const asEditor = await openDesk(`&story=${item.no}`);
  await asEditor.reader.getByText('The agency cancelled this story').waitFor();
  expect(await asEditor.reader.getByRole('button', { name: /Revive|Publish|Import/ }).count()).toBe(0);

  const { page, reader } = await openDesk(`&story=${item.no}`, 'administrator');
  await reader.getByRole('button', { name: 'Revive the story' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revive the story' }).click();
  await reader.getByRole('button', { name: 'Publish' }).waitFor();
  expect(await statusOf(item)).toBe('draft');
});

test('the agency’s text is shown as text in the list, the reader and the log', async () => {
  const markup = '<img src=x onerror="window.ran=1"><b>3 < 5</b> Ar&Ge';
  const item = story({
    baslik: markup,
    spot: markup,
    kategori: markup,
    kullanim_notu: markup,
    ambargo: markup,
    govde: '<p>Metin.<script>window.ran=1</script></p>',
  });
  await send(created(item));
  const { page, reader, errors } = await openDesk(`&story=${item.no}`);

  expect(await rowOf(page, item).getByRole('button').textContent()).toContain(markup);
  expect(await reader.getByRole('heading', { level: 3 }).textContent()).toBe(markup);
  expect(await reader.getByText(markup).count()).toBe(6);
  await reader.getByRole('tab', { name: 'Versions' }).click();
  expect(await reader.locator('.yha-word-diff').first().textContent()).toBe(markup);
  expect(await page.evaluate('window.ran')).toBeUndefined();

  await page.goto('/wp-admin/admin.php?page=yha-bridge-deliveries');
  await page.getByRole('row', { name: item.no }).getByRole('button', { name: 'Payload' }).click();
  expect(JSON.parse((await page.locator('.yha-payload').textContent())!).veri.haber.baslik).toBe(markup);
  await page.getByRole('button', { name: 'Replay' }).click();
  await toast(page, 'being read again').waitFor();
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(errors).toEqual([]);
});

test('the switch holds automatic publishing, and says so', async () => {
  onTestFinished(() => bridge.set({ publishingHeld: false }));
  const { page } = await openDesk();
  await page.getByLabel('Hold automatic publishing').click();
  await page.getByText('Corrections and cancellations still apply.').waitFor();
  expect((await bridge.run(['settings', 'get', 'publishingHeld'])).stdout).toContain('true');
});

test('each screen says when the bridge is down, and recovers by itself', async () => {
  const { page } = await openDesk('', 'administrator');
  await page.locator('.yha-story').first().waitFor();
  await bridge.stop();
  await page.getByText('This view is no longer up to date').waitFor();
  expect(await page.locator('.yha-story').count()).toBeGreaterThan(0);

  for (const screen of ['-setup', '-settings', '-deliveries', '']) {
    await page.goto(`/wp-admin/admin.php?page=yha-bridge${screen}`);
    await page.locator('#yha-bridge-screen').getByText('The bridge does not answer. Check').waitFor();
  }
  await bridge.start();
  await page.locator('.yha-story').first().waitFor();
  expect(await page.locator('#yha-bridge-screen').getByRole('alert').count()).toBe(0);
});
