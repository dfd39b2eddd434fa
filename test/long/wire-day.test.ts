/** A 3,000-story day from four sources, in Turkish. `YHA_TEST_PICTURES` names a folder for pictures of the screens. */
import fs from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { MOST_ROWS } from '../../admin-ui/src/dashboard/stories/list-window.ts';
import { openStore } from '../../bridge/src/store/store.ts';
import { corrected, created, nextVersion, paragraphs, story } from '../support/agency/stories.ts';
import { seriousFindings } from '../support/editor-page.ts';
import type { Role } from '../support/site/user.ts';
import { useBrowser, useRig } from '../support/use.ts';
import { DESK_SETTINGS, fillWireDay, WIRES } from '../support/wire-day.ts';
import { listSources } from '../support/wires/sources.ts';

const LAPTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const wires = [...WIRES, { id: 'dogu', name: 'Doğu Haber', folder: 'dogu' }];

const sources = listSources(wires);
afterAll(sources.remove);
const { site, bridge, agency, send, deliver } = await useRig({
  settings: { ...DESK_SETTINGS, authorsRead: true },
  env: sources.env,
});
afterAll(site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`));
const browser = await useBrowser(site);

await bridge.stop();
const store = openStore(bridge.env.YHA_DATA_DIR!);
const events = fillWireDay(store, ['yha', ...wires.map(({ id }) => id)], 3000, Date.now());
store.close();
await bridge.start();

async function openDesk(screen: object, query = '', role: Role = 'editor') {
  const opened = await browser.open(role, `/wp-admin/admin.php?page=yha-bridge${query}`, screen);
  await opened.page.locator('.yha-story').first().waitFor();
  return opened;
}

async function picture(page: Page, name: string) {
  const folder = process.env.YHA_TEST_PICTURES;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`) });
}

const listed = (page: Page) =>
  page.locator('.yha-story').evaluateAll((rows) => rows.map((row) => row.dataset.no!));
const inView = (page: Page) =>
  page
    .locator('.yha-story')
    .evaluateAll((rows) =>
      rows
        .filter(
          (row) => row.getBoundingClientRect().top >= 0 && row.getBoundingClientRect().bottom <= innerHeight,
        )
        .map((row) => row.dataset.no!),
    );

async function weigh(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  return { nodes, megabytes: Number((usedSize / 2 ** 20).toFixed(1)) };
}

/** Scrolls on until the list has grown, and says whether it has. The row at the top of the window must stay there. */
const scrollOn = (page: Page) =>
  page.evaluate(async () => {
    const rows = () => [...document.querySelectorAll('.yha-story')];
    if (!document.querySelector('.yha-stories + .yha-stories__more')) return null;
    const last = rows().at(-1)!;
    window.scrollTo(0, document.documentElement.scrollHeight);
    const top = last.getBoundingClientRect().top;
    const began = performance.now();
    while (rows().at(-1) === last) await new Promise(requestAnimationFrame);
    return { ms: performance.now() - began, moved: Math.abs(last.getBoundingClientRect().top - top) };
  });

const arrival = (fields = {}) =>
  story({ baslik: 'Rize: sahil yolu heyelan nedeniyle ulaşıma kapandı', il: 'Rize', ...fields });

async function workThrough(page: Page, name: string) {
  const seen = await listed(page);
  const [waits, weights, late] = [[], [], []];
  for (let turn; (turn = await scrollOn(page));) {
    waits.push(turn.ms);
    expect(turn.moved).toBeLessThan(2);
    const rows = await listed(page);
    expect(rows.length).toBeLessThanOrEqual(MOST_ROWS);
    seen.push(...rows.slice(rows.indexOf(seen.at(-1)!) + 1));
    if (waits.length === 5) weights.push(await weigh(page));
    if (waits.length % 20 !== 10) continue;

    for (const no of (await inView(page)).slice(-3)) await page.locator(`[data-no="${no}"] input`).check();
    await page.getByRole('button', { name: 'Reddet (3)' }).click();
    await page.getByRole('button', { name: 'Reddet (3)' }).waitFor({ state: 'detached' });
    late.push(arrival({ oncelik: 'flas' }));
    await send(created(late.at(-1)));
    await page.locator('.yha-flash').waitFor();
    await picture(page, `${name}-scrolled`);
    await page.getByRole('button', { name: 'Flaş haberleri gizle' }).click();
  }
  weights.push(await weigh(page));

  const expected = events.map(([first]) => first).reverse();
  expect(seen.slice(-expected.length)).toEqual(expected);
  expect(new Set(seen).size).toBe(seen.length);
  expect(weights[1].nodes).toBeLessThan(weights[0].nodes * 1.5);
  expect(weights[1].megabytes).toBeLessThan(weights[0].megabytes + 10);
  const median = Math.round(waits.sort((one, other) => one - other)[waits.length >> 1]);
  console.log(`${name}: ${seen.length} rows, each once; the list went on in a median of ${median} ms`);
  console.log(`${name}: after 300 rows and at the end, ${JSON.stringify(weights)}`);

  await page.locator('.yha-arrivals').click();
  await expect.poll(async () => (await inView(page))[0]).toBe(late.at(-1).no);
}

async function readAndPublish(page: Page, name: string) {
  const item = arrival({
    govde: paragraphs('Yolda 12 araç mahsur kaldı.'),
    medya: [agency.photo(), agency.photo()],
  });
  await send(created(item));
  await page.goto(`/wp-admin/admin.php?page=yha-bridge&story=${item.no}`);
  await page.locator('.yha-post').waitFor();
  await send(corrected(nextVersion(item, { govde: paragraphs('Yolda 9 araç mahsur kaldı.') })));
  await page.getByText('Siz okurken ajans bu haberi değiştirdi').waitFor();
  await picture(page, `${name}-corrected`);
  await page.getByRole('button', { name: 'Gördüm', exact: true }).click();
  await page.locator('.yha-reader').getByRole('button', { name: 'Yayımla', exact: true }).click();
  await expect.poll(async () => (await site.posts(item))[0]?.status).toBe('publish');
}

test.for([
  ['laptop', LAPTOP, 20],
  ['phone', PHONE, 6],
] as const)(
  'an editor works through the day on a %s',
  { timeout: 300_000 },
  async ([name, screen, leastInView]) => {
    const { page, errors } = await openDesk(screen);
    const rows = (await inView(page)).length;
    console.log(`${name}: ${rows} stories in view`);
    await picture(page, `${name}-list`);
    expect(rows).toBeGreaterThanOrEqual(leastInView);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
    await workThrough(page, name);

    await page.getByRole('button', { name: 'Haberlerin ilk satırlarını göster' }).click();
    await page.getByRole('button', { name: 'Kategori' }).click();
    for (const category of ['Spor', 'Kültür'])
      await page.getByRole('checkbox', { name: category, exact: true }).check();
    await picture(page, `${name}-filter`);
    await page.reload();
    await page.locator('.yha-story__fold').first().click();
    const categories = await page.locator('.yha-story .yha-facts > :first-child').allTextContents();
    expect(new Set(categories.map((text) => text.split(' ')[0]))).toEqual(new Set(['Spor', 'Kültür']));
    await picture(page, `${name}-roomy`);
    expect(await seriousFindings(page, '#yha-bridge-screen')).toEqual([]);
    await page.getByRole('button', { name: 'Haberlerin ilk satırlarını göster' }).click();

    await readAndPublish(page, name);
    expect(errors).toEqual([]);
  },
);

test('an author reads the wire, and loses a story when it is embargoed', async () => {
  const item = arrival({ medya: [agency.photo()] });
  await send(created(item));
  const { page, errors } = await openDesk(LAPTOP, '', 'author');
  await page.keyboard.press('j');
  await page.locator('.yha-wire-story img').waitFor();
  await picture(page, 'author');
  expect(await page.locator('#yha-bridge-screen').getByRole('checkbox').count()).toBe(0);

  await send(corrected(nextVersion(item, { ambargo: '2099-01-01T00:00:00Z' })));
  await page.getByText('Bu haber size açık değil').waitFor();
  await page.locator(`[data-no="${item.no}"]`).waitFor({ state: 'detached' });
  expect(errors).toEqual([]);
});

test('an open desk starts WordPress 20 times a minute at most, and 4 times when it is hidden', async () => {
  const log = path.join(sources.root, 'starts');
  fs.writeFileSync(log, '');
  onTestFinished(
    site.muPlugin(`file_put_contents('${log}', json_encode([
      strtok((string) current(preg_grep('/^(editor|administrator)\\|/', $_COOKIE)), '|') ?: 'others',
      $_GET['rest_route'] ?? strtok($_SERVER['REQUEST_URI'] ?? '', '?'),
    ]) . "\\n", FILE_APPEND);`),
  );
  async function watch(role: Role) {
    const { page } = await openDesk(LAPTOP, `&story=${events.at(-1)![0]}`, role);
    await page.evaluate(() => localStorage.setItem(`yha-notify-${window.yhaBridgeDesk.userId}`, '["flash"]'));
    await page.reload({ waitUntil: 'networkidle' });
    return page;
  }
  const hidden = await watch('administrator');
  // A headless browser has no tab that is out of view.
  await hidden.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const visible = await watch('editor');
  const beat = () => visible.waitForResponse(/together/);
  await beat();

  fs.writeFileSync(log, '');
  const end = performance.now() + 60_000;
  const delays = [];
  while (performance.now() < end - 10_000) {
    // Just after a beat is the worst moment for a flash.
    await beat();
    const flash = story({ oncelik: 'flas' });
    const sentAt = performance.now();
    await deliver(created(flash), { to: bridge });
    await visible.waitForFunction(
      (no) => document.querySelector('.yha-flash')?.textContent?.includes(no),
      flash.no,
    );
    delays.push(Math.round(performance.now() - sentAt));
  }
  await visible.waitForTimeout(end - performance.now());

  const starts = fs
    .readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const by = (who: string) => starts.filter(([user]) => user === who).map(([, route]) => route);
  const others = by('others');
  const [inSight, outOfSight] = ['editor', 'administrator'].map((who) => by(who).length + others.length);
  console.log(
    `Starts in a minute: ${inSight} visible, ${outOfSight} hidden, each with ${JSON.stringify(others)}`,
  );
  console.log(`Flashes at the worst moment were shown after ${delays.join(', ')} ms`);
  expect(by('editor').length).toBeGreaterThan(10);
  expect(inSight).toBeLessThanOrEqual(20);
  expect(outOfSight).toBeLessThanOrEqual(4);
});
