import { afterEach, describe, expect, test } from 'vitest';
import { settingsSchema } from '../../bridge/src/model/settings.ts';
import { corrected, created, nextVersion, story, type Story } from '../support/agency/stories.ts';
import { mediaLibrary } from '../support/media.ts';
import { userId } from '../support/site/user.ts';
import { useRig } from '../support/use.ts';
import { inSeconds } from '../support/wait.ts';

const { site, agency, bridge, send } = await useRig();

const DEFAULTS: Record<string, unknown> = { ...settingsSchema.parse({}), newStoryStatus: 'publish' };
const changed = new Set<string>();

function set(settings: Record<string, unknown>) {
  for (const key of Object.keys(settings)) changed.add(key);
  return bridge.set(settings);
}

afterEach(async () => {
  await bridge.set(Object.fromEntries([...changed].map((key) => [key, DEFAULTS[key]])));
  changed.clear();
});

async function postFor(fields: Partial<Story> = {}) {
  const item = story(fields);
  await send(created(item));
  return site.post(item);
}

const addCategory = async (name: string): Promise<number> =>
  (await site.as('editor').rest('/wp/v2/categories', { name })).body.id;

const historyOf = async ({ no }: Story) => (await bridge.admin('stories/read', { no })).body.result.history;
const line = (action: string, detail: object) =>
  expect.objectContaining({ action, detail: expect.objectContaining(detail) });

describe('rules', () => {
  test('publish flash and sport, draft the rest and skip magazine, photos included', async () => {
    await set({
      newStoryStatus: 'draft',
      rules: [
        { name: 'Magazin yok', when: { categories: ['Magazin'] }, then: { skip: true } },
        { name: 'Flaş', when: { priority: 'flash' }, then: { status: 'publish' } },
        { name: 'Spor', when: { categories: ['spor'] }, then: { status: 'publish' } },
      ],
    });
    expect((await postFor({ oncelik: 'flas' })).status).toBe('publish');
    expect((await postFor({ kategori: 'SPOR' })).status).toBe('publish');
    expect((await postFor()).status).toBe('draft');

    const photo = agency.photo();
    const magazine = story({ kategori: 'MAGAZİN', oncelik: 'flas', medya: [photo] });
    await send(created(magazine));
    expect(await site.posts(magazine)).toEqual([]);
    expect(await mediaLibrary(site).all(photo)).toEqual([]);
    expect(await historyOf(magazine)).toContainEqual(line('skipped', { rule: 'Magazin yok' }));

    await bridge.admin('stories/import', { no: magazine.no });
    await bridge.idle();
    expect((await site.post(magazine)).featuredImage).toBe((await mediaLibrary(site).one(photo)).id);
  });

  test('set the author and extra terms, which a correction keeps', async () => {
    await addCategory('Ulaşım');
    const then = {
      author: userId('author'),
      addCategories: [await addCategory('Manşet')],
      addTags: ['deniz'],
    };
    await set({ rules: [{ name: 'Vapur', when: { titleWords: ['VAPUR'] }, then }] });
    const item = story({ kategori: 'Ulaşım', etiketler: ['sis'] });
    await send(created(item), corrected(nextVersion(item, { etiketler: ['lodos'] })));

    const expected = { author: then.author, categories: ['Manşet', 'Ulaşım'], tags: ['deniz', 'lodos'] };
    expect(await site.post(item)).toMatchObject(expected);
    expect(await historyOf(item)).toContainEqual(line('created', { rule: 'Vapur' }));
  });

  test('set the post type, also to one without terms', async () => {
    await set({ rules: [{ name: 'Duyuru', when: { tags: ['duyuru'] }, then: { postType: 'page' } }] });
    expect(await postFor({ etiketler: ['Duyuru'] })).toMatchObject({
      type: 'page',
      categories: [],
      tags: [],
    });
  });

  test('override no embargo, usage note, age or hold at the desk', async () => {
    await set({ rules: [{ name: 'Hepsi', when: {}, then: { status: 'publish' } }] });
    expect((await postFor({ ambargo: inSeconds(3600) })).status).toBe('future');
    expect((await postFor({ kullanim_notu: 'Yalnız basılı yayın.' })).status).toBe('draft');
    const old = story();
    await send(created(old, { zaman: inSeconds(-3 * 3600) }));
    expect((await site.post(old)).status).toBe('draft');
    await set({ publishingHeld: true });
    expect((await postFor()).status).toBe('draft');
  });
});

describe('settings', () => {
  test('map a category under Turkish casing, and give the rest the default', async () => {
    const categoryMap = [{ name: 'Dış Haberler', termId: await addCategory('Dünya') }];
    await set({ categoryMap, defaultCategory: await addCategory('Ajans') });
    expect((await postFor({ kategori: 'DIŞ HABERLER' })).categories).toEqual(['Dünya']);
    expect((await postFor({ kategori: 'Arıcılık' })).categories).toEqual(['Ajans']);
    await set({ createCategories: true });
    expect((await postFor({ kategori: 'Arıcılık' })).categories).toEqual(['Arıcılık']);
  });

  test.each([
    ['excerpt', true, false],
    ['paragraph', false, true],
    ['both', true, true],
  ])('put the lead in: %s', async (lead, inExcerpt, inContent) => {
    await set({ lead });
    const { excerpt, content } = await postFor({ spot: 'Valilik uyardı.' });
    expect([excerpt, content].map((text) => text.includes('Valilik uyardı.'))).toEqual([
      inExcerpt,
      inContent,
    ]);
  });

  test('end the post with the credit line, or with none', async () => {
    await set({ creditLine: 'Haber: YHA & ortakları' });
    expect((await postFor()).content).toMatch(/Haber: YHA &amp; ortakları<\/p>\s*<!-- \/wp:paragraph -->$/);
    await set({ creditLine: '' });
    expect((await postFor()).content).toMatch(/Ek sefer konuldu\.<\/p>\s*<!-- \/wp:paragraph -->$/);
  });

  test('copy fields to post meta before the publish hooks, and again after a correction', async () => {
    const metaMap = [
      { field: 'lead', key: 'tema_spot' },
      { field: 'flash', key: 'son_dakika' },
    ];
    await set({ metaMap });
    site.muPlugin(
      `add_action('publish_post', fn ($id) => add_post_meta($id, 'at_publish', wp_slash(get_post_meta($id, 'tema_spot', true)), true));`,
    );
    const item = story({ spot: 'AC\\DC geliyor.', oncelik: 'flas' });
    await send(created(item));
    const { id } = await site.post(item);
    const meta = () => site.php(`return array_map('current', get_post_meta($id));`, { id });
    expect(await meta()).toMatchObject({ at_publish: 'AC\\DC geliyor.', son_dakika: '1' });

    await send(corrected(nextVersion(item, { spot: 'Konser ertelendi.', oncelik: 'normal' })));
    expect((await meta()).tema_spot).toBe('Konser ertelendi.');
    expect((await meta()).son_dakika).not.toBe('1');
  });
});
