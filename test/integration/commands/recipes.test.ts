import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { settingsSchema } from '../../../bridge/src/model/settings.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { created, story } from '../../support/agency/stories.ts';
import { inProject } from '../../support/paths.ts';
import { useRig } from '../../support/use.ts';

const { site, bridge, send } = await useRig();
const store = openStore(bridge.env.YHA_DATA_DIR!);
afterAll(store.close);
const newCategory = (name: string) =>
  site.php(`return wp_insert_term($name, 'category')['term_id'];`, { name });
const current = async () => JSON.parse((await bridge.run(['settings', 'get'])).stdout);
const useRecipe = (name: string) =>
  bridge.run(['settings', 'import', inProject(`docs/recipes/${name}.json`)]);

function importing(settings: object) {
  fs.writeFileSync(path.join(bridge.folder, 'settings.json'), JSON.stringify(settings));
  return bridge.run(['settings', 'import', 'settings.json']);
}

beforeEach(async () => void (await importing(settingsSchema.parse({}))));

async function outcomeOf(fields: object) {
  const item = story({ ...fields, govde: 'Kısa.' });
  await send(created(item));
  const { state } = (await bridge.admin('stories/read', { no: item.no })).body.result.story;
  return { state, ...(await site.posts(item))[0] };
}

test('the national site publishes flashes at once, and drafts the rest', async () => {
  expect(await useRecipe('national')).toMatchObject({ code: 0, stderr: '' });
  const flash = await outcomeOf({ oncelik: 'flas' });
  expect([flash.state, (await outcomeOf({})).state]).toEqual(['published', 'draft']);
  expect(await site.php(`return get_post_meta($id, 'son_dakika', true);`, { id: flash.id })).toBe('1');
});

test('the local paper drafts its own cities, and leaves the rest on the desk', async () => {
  expect(await useRecipe('local')).toMatchObject({ code: 0, stderr: '' });
  await bridge.set({ profile: { fields: { city: 'il' } } });
  expect(await outcomeOf({ il: 'İZMİR' })).toMatchObject({
    state: 'draft',
    categories: expect.arrayContaining(['İZMİR']),
  });
  expect(await outcomeOf({ il: 'Van' })).toEqual({ state: 'desk' });
});

test('the sports site publishes sport and skips the rest', async () => {
  expect(await useRecipe('sports')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('"Futbol" was left out'),
  });
  await newCategory('Futbol');
  expect(await useRecipe('sports')).toMatchObject({ code: 0, stderr: '' });
  expect(await outcomeOf({ kategori: 'Spor', etiketler: ['Futbol'] })).toMatchObject({
    state: 'published',
    categories: expect.arrayContaining(['Futbol']),
  });
  expect(await outcomeOf({ kategori: 'Ekonomi' })).toEqual({ state: 'skipped' });
});

test("the night shift leaves the day's stories on the desk, and publishes the night's", async () => {
  expect(await useRecipe('night-shift')).toMatchObject({ code: 0, stderr: '' });
  onTestFinished(() => site.php(`update_option('timezone_string', 'Europe/Istanbul');`));
  async function moveSiteToHour(hour: number) {
    const offset = ((hour - new Date().getUTCHours() + 36) % 24) - 12;
    await site.php(`update_option('timezone_string', ''); update_option('gmt_offset', $offset);`, { offset });
    const zone = await site.php('return wp_timezone_string();');
    await expect.poll(() => store.facts.siteZone()).toBe(zone);
  }

  await moveSiteToHour(14);
  const byDay = story({ govde: 'Gündüz.' });
  await send(created(byDay));
  await moveSiteToHour(2);
  expect(await outcomeOf({})).toMatchObject({ state: 'published' });
  expect(await outcomeOf({ spot: 'Dosyaya YAYIN YASAĞININ kaldırılması istendi.' })).toEqual({
    state: 'desk',
  });
  expect(await site.posts(byDay)).toEqual([]);
});

test("an export's categories and authors are matched by name on another site", async () => {
  const [headlines, obituaries] = [await newCategory('Manşet'), await newCategory('Vefat')];
  await bridge.set({ defaultCategory: headlines, author: 1 });
  const { names } = JSON.parse((await bridge.run(['settings', 'export'])).stdout);
  expect(names).toMatchObject({ categories: { [headlines]: 'Manşet' }, authors: { 1: 'administrator' } });

  const placed = (id: number) => [{ name: 'Manşet', addCategories: [id] }];
  const elsewhere = {
    site: 'baska.example',
    categories: { [obituaries]: 'MANŞET' },
    authors: { 1: 'Gece masası' },
  };
  const { stderr } = await importing({
    defaultCategory: obituaries,
    author: 1,
    placements: placed(obituaries),
    names: elsewhere,
  });
  expect(await current()).toMatchObject({
    defaultCategory: headlines,
    author: null,
    placements: placed(headlines),
  });
  expect(stderr).toContain('author: "Gece masası" was left out');
});

test.each([
  ['categoryMap', '[{"name":"Spor","termId":1},{"name":"SPOR","termId":1}]', 'An earlier entry'],
  ['metaMap', '[{"field":"lead","key":"a"},{"field":"title","key":"a"}]', 'An earlier entry'],
  ['metaMap', '[{"field":"lead","key":"_thumbnail_id"}]', 'keeps its own records'],
  ['maxAgeMinutes', '1.000', 'two ways'],
])('%s as %s is refused with the reason', async (key, value, reason) => {
  expect(await bridge.run(['settings', 'set', key, value])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(reason),
  });
});
