import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { prune } from '../../../bridge/src/app/retention.ts';
import { isBehind } from '../../../bridge/src/model/story-record.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../../support/agency/stories.ts';
import { drawPhoto } from '../../support/agency/photos.ts';
import { act, actAnyway, idsOf, deskOf } from '../../support/desk.ts';
import {
  assetAdded,
  assetUpdated,
  assetWithdrawn,
  mediaLibrary,
  shownIds,
  video,
} from '../../support/media.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, bridge, agency, send } = await useRig({ settings: { newStoryStatus: 'desk' } });
const [desk, colleague] = [deskOf(site.as('editor')), deskOf(site.as('administrator'))];
const library = mediaLibrary(site);
const store = openStore(bridge.env.YHA_DATA_DIR!);
afterAll(store.close);

const rowOf = async ({ no }: Story) => (await desk('stories/read', { no })).story;
const found = async (search: string) =>
  (await desk('stories/list', { search })).rows.map(({ no }: Story) => no);
const previewOf = async ({ id }: { id: string }) =>
  (await desk('photos/previews', { ids: [id], size: 'small' }))[0];
const sizeOfSite = () =>
  site.php(
    `return $wpdb->get_var("SELECT (SELECT COUNT(*) FROM $wpdb->posts) + (SELECT COUNT(*) FROM $wpdb->terms)");`,
  );

async function pick(item: Story, status = 'draft', { by = desk, ...options } = {}) {
  const [verdict] = await act(by, status === 'draft' ? 'pick' : 'publish', [item], options);
  await bridge.idle();
  return verdict;
}

const outcomesOf = (action: string, ...items: Story[]) =>
  desk('stories/outcomes', { action, stories: items.map(({ no }) => ({ no })) });

function withSettings(changes: Record<string, unknown>) {
  const before = store.settings.read();
  store.settings.change(changes);
  onTestFinished(() => store.settings.change(before));
}

describe('picking', () => {
  test('nothing reaches WordPress before it, and the photo is still there when its address has expired', async () => {
    const before = await sizeOfSite();
    const photo = agency.photo();
    const item = story({ etiketler: ['masa'], medya: [photo] });
    await send(
      created(item),
      assetUpdated({ ...photo, aciklama: 'Yeni açıklama.' }),
      corrected(nextVersion(item, { spot: 'Yeni spot.' })),
    );
    agency.withdraw(`/medya/${photo.id}`);
    expect(await sizeOfSite()).toBe(before);
    expect(await previewOf(photo)).toMatch(/^data:image\/jpeg;base64,\/9j/);
    expect(JSON.stringify(await desk('stories/read', { no: item.no }))).not.toContain(agency.url);

    await pick(nextVersion(item));
    expect(await site.post(item)).toMatchObject({
      status: 'draft',
      excerpt: 'Yeni spot.',
      featuredImage: (await library.one(photo)).id,
    });
  });

  test('two people make one post, and the second is told who was first', async () => {
    const item = story();
    await send(created(item));
    const verdicts = await Promise.all([pick(item), pick(item, 'draft', { by: colleague })]);
    expect(verdicts.map(({ outcome }) => outcome).sort()).toEqual(['refused', 'underway']);
    expect(verdicts).toContainEqual({
      no: item.no,
      outcome: 'refused',
      reason: 'taken',
      by: (await rowOf(item)).pickedBy,
    });
    expect(await site.posts(item)).toHaveLength(1);
  });

  test('publishing files it under the chosen category, which a correction keeps', async () => {
    const categoryId = await site.php(`return wp_insert_term('Yerel', 'category')['term_id'];`);
    const item = story();
    await send(created(item));
    await pick(item, 'publish', { categoryId });
    await send(corrected(nextVersion(item, { kategori: 'Spor' })));
    expect(await site.post(item)).toMatchObject({ status: 'publish', categories: ['Yerel'] });
  });

  test('an embargo, a cancellation and a usage note that the editor has not seen all hold', async () => {
    const [embargoed, withdrawn, noted] = [story({ ambargo: inSeconds(3600) }), story(), story()];
    await send(...[embargoed, withdrawn, noted].map((item) => created(item)), cancelled(withdrawn));
    await send(corrected(nextVersion(noted, { kullanim_notu: 'İnternette kullanılamaz.' })));
    for (const item of [embargoed, withdrawn, noted]) await pick(item, 'publish');
    const statuses = async (item: Story) => (await site.posts(item)).map(({ status }) => status);
    expect([await statuses(embargoed), await statuses(withdrawn), await statuses(noted)]).toEqual([
      ['future'],
      [],
      [],
    ]);
    expect(await outcomesOf('publish', embargoed, withdrawn)).toMatchObject([
      { outcome: 'scheduled' },
      { reason: 'cancelled' },
    ]);
  });

  test('someone who may not publish may only make a draft', async () => {
    onTestFinished(
      site.muPlugin(`add_filter('user_has_cap', fn ($caps) => ['publish_posts' => false] + $caps);`),
    );
    const item = story();
    await send(created(item));
    expect(await pick(item, 'publish')).toMatchObject({ message: 'You are not allowed to publish it.' });
    expect(await pick(item)).toMatchObject({ outcome: 'underway' });
  });

  test('a photo that comes alone waits too, and a withdrawn one is no longer shown', async () => {
    const [photo, withdrawn] = [agency.photo(), agency.photo()];
    await send(assetAdded(photo), assetAdded(withdrawn), assetWithdrawn(withdrawn));
    const listed = (await desk('photos/list')).rows.map(({ id }: { id: string }) => id);
    expect([listed.includes(photo.id), listed.includes(withdrawn.id)]).toEqual([true, false]);
    expect([await library.all(photo), await previewOf(withdrawn)]).toEqual([[], null]);
    await desk('photos/pick', { id: photo.id });
    await bridge.idle();
    expect(await library.all(photo)).toHaveLength(1);
  });

  test('a rule leaves a story on the desk of a site that publishes the rest', async () => {
    withSettings({
      newStoryStatus: 'publish',
      rules: [{ name: 'Spor', when: { categories: ['Spor'] }, then: { status: 'desk' } }],
    });
    const [sport, other] = [story({ kategori: 'Spor' }), story()];
    await send(created(sport), created(other));
    expect([(await rowOf(sport)).state, (await rowOf(other)).state]).toEqual(['desk', 'published']);
  });
});

describe('choosing', () => {
  const photo = (fields = {}) => agency.photo(fields, { width: 48, height: 32 });
  const metaOf = async (item: Story, ...keys: string[]) =>
    site.php(`return array_map(fn ($key) => get_post_meta($id, $key)[0] ?? null, $keys);`, {
      id: (await site.post(item)).id,
      keys,
    });
  const stageOf = async ({ id }: { id: string }) => (await desk('photos/progress', { ids: [id] }))[0].stage;

  test('only the ticked files are uploaded, and the lead and placement outlast a correction', async () => {
    onTestFinished(site.muPlugin(`add_action('init', fn () => register_taxonomy('vitrin', 'post'));`));
    const addTerms = [{ taxonomy: 'vitrin', name: 'Üst' }];
    withSettings({
      placements: [{ name: 'Manşet', setMeta: { manset: 'on' }, addTags: ['öne çıkan'], addTerms }],
    });
    const [first, unticked, lead, later, clip] = [photo(), photo(), photo(), photo(), video(agency)];
    const item = story({ etiketler: [], medya: [first, unticked, lead, clip] });
    await send(created(item));

    expect(await pick(item, 'publish', { placements: ['Sürmanşet'] })).toMatchObject({
      reason: 'unknown_placement',
    });
    await pick(item, 'publish', {
      placements: ['Manşet'],
      media: { taken: [first.id, lead.id], lead: lead.id },
    });
    await send(corrected(nextVersion(item, { medya: [later, unticked, first, lead, clip] })));

    const post = await site.post(item);
    expect(post).toMatchObject({ status: 'publish', tags: ['öne çıkan'] });
    expect([post.featuredImage, ...shownIds(post.content)]).toEqual(await library.idsOf(lead, first));
    for (const asset of [unticked, later, clip]) expect(await library.all(asset)).toEqual([]);
    expect(await metaOf(item, 'manset')).toEqual(['on']);
    const terms = `return wp_get_object_terms($id, 'vitrin', ['fields' => 'names']);`;
    expect(await site.php(terms, { id: post.id })).toEqual(['Üst']);
  });

  test("a theme's gallery and video follow late, replaced, withdrawn and embargoed files, and keep an editor's value", async () => {
    const fields = { ids: 'gallery.ids', list: 'gallery.list', files: 'gallery.files', url: 'video.url' };
    const keys = Object.keys(fields);
    withSettings({
      newStoryStatus: 'publish',
      metaMap: Object.entries(fields).map(([key, field]) => ({ key, field })),
    });
    const [one, two, three, clip] = [photo(), photo(), photo(), video(agency)];
    const item = story({ oncelik: 'flas', medya: [one, two, clip] });
    await send(created(item));
    const [a, b] = [await library.one(one), await library.one(two)];
    expect(await metaOf(item, ...keys)).toEqual([
      `${a.id},${b.id}`,
      [a.id, b.id],
      { [a.id]: a.url, [b.id]: b.url },
      (await library.one(clip)).url,
    ]);

    // A theme's box saves the list again as text, which is no edit.
    await site.php(`update_post_meta($id, 'ids', $ids); update_post_meta($id, 'list', $list);`, {
      id: (await site.post(item)).id,
      ids: `${b.id},999999,${a.id}`,
      list: [String(a.id), String(b.id)],
    });
    agency.serve(`/medya/${one.id}`, drawPhoto('bulanık', 48, 32));
    await send(corrected(nextVersion(item, { medya: [nextVersion(one), two, three, clip] })));
    await send(assetWithdrawn(two), assetWithdrawn(clip));
    const [replaced, c] = [await library.one(one), await library.one(three)];
    expect(replaced.url).not.toBe(a.url);
    expect(await metaOf(item, ...keys)).toEqual([
      `999999,${a.id}`,
      [a.id, c.id],
      { [a.id]: replaced.url, [c.id]: c.url },
      null,
    ]);

    await send(assetUpdated(nextVersion(three, { ambargo: inSeconds(3600) })));
    expect(await metaOf(item, 'list')).toEqual([[a.id]]);
  });

  test('a post has its gallery when the publish hooks fire, and a frozen one only loses photos', async () => {
    const listener = `fn ($id) => add_post_meta($id, 'seen', get_post_meta($id, 'galeri', true), true)`;
    onTestFinished(site.muPlugin(`add_action('publish_post', ${listener});`));
    const metaMap = [{ field: 'gallery.ids', key: 'galeri' }];
    withSettings({ newStoryStatus: 'publish', metaMap, unattendedPhotos: 1 });
    const [first, second] = [photo(), photo()];
    const item = story({ medya: [first, second] });
    await send(created(item));
    expect([await metaOf(item, 'seen'), await library.all(second)]).toEqual([
      [`${await library.idsOf(first)}`],
      [],
    ]);

    await site.as('editor').rest('/yha-haber/v1/editor/freeze', { no: item.no });
    await send(assetWithdrawn(first));
    expect(await metaOf(item, 'galeri')).toEqual([null]);
    await site.as('editor').rest('/yha-haber/v1/editor/unfreeze', { no: item.no });
    await expect.poll(() => metaOf(item, 'galeri')).toEqual([`${await library.idsOf(second)}`]);
  });

  test('a photo that is taken alone makes no post, and goes when it or its story is taken back', async () => {
    const [killed, other, refused] = [photo({ aciklama: 'Pelikanlar gölde.' }), photo(), photo()];
    refused.adres = 'ftp://ajans.example/foto.jpg';
    const item = story({ medya: [killed, other, refused] });
    await send(created(item));
    const take = async ({ id }: { id: string }) => {
      expect(await desk('photos/take', { no: item.no, version: 1, id })).toEqual({ obstacle: null });
      await bridge.idle();
    };
    const { photos } = await desk('photos/search', { search: 'pelikan' });
    expect(photos).toMatchObject([{ id: killed.id, story: { no: item.no } }]);
    for (const asset of [killed, other, refused]) await take(asset);
    expect([await stageOf(killed), await stageOf(refused), await site.posts(item)]).toEqual([
      'in_library',
      'failed',
      [],
    ]);

    await send(assetWithdrawn(killed));
    expect([await stageOf(killed), await library.all(killed)]).toEqual(['withdrawn', []]);
    await send(cancelled(item));
    expect(await library.all(other)).toEqual([]);
  });
});

describe('questions', () => {
  async function copies(text: string) {
    const items = [story({ govde: paragraphs(text) }), story({ govde: paragraphs(text) })] as const;
    await send(...items.map((item) => created(item)));
    return items;
  }

  test('of two near-copies that are ticked together, the second asks, and again once the first is live', async () => {
    const [first, second] = await copies(
      'Çarşıdaki tarihi çeşmenin onarımı üç ay süren çalışmanın ardından tamamlandı ve çeşme yeniden akmaya başladı.',
    );
    const [taken, asked] = await act(desk, 'pick', [first, second]);
    expect([taken.outcome, asked.questions]).toMatchObject([
      'underway',
      [{ kind: 'copy', no: first.no, by: 'editor' }],
    ]);
    await bridge.idle();
    await site.as('administrator').rest(`/wp/v2/posts/${(await site.post(first)).id}`, { status: 'publish' });

    const [again] = await act(desk, 'pick', [second], { answered: idsOf(asked) });
    expect(again.questions).toMatchObject([{ kind: 'copy', state: 'published' }]);
    expect(await site.posts(second)).toEqual([]);
  });

  test('two editors who publish a draft of each copy at once publish one', async () => {
    const [first, second] = await copies(
      'Göl kıyısındaki yürüyüş yolu, su seviyesinin yükselmesi üzerine ikinci bir duyuruya kadar ziyarete kapatıldı.',
    );
    await pick(first);
    await actAnyway(colleague, 'pick', second);
    await bridge.idle();
    const verdicts = await Promise.all([act(desk, 'publish', [first]), act(colleague, 'publish', [second])]);
    expect(verdicts.map(([{ outcome }]) => outcome).sort()).toEqual(['published', 'question']);
  });

  test("a colleague's draft is neither published nor trashed before they are named", async () => {
    const item = story();
    await send(created(item));
    await pick(item, 'draft', { by: colleague });
    for (const action of ['publish', 'dismiss']) {
      expect(await act(desk, action, [item])).toMatchObject([
        { questions: [{ kind: 'colleagues', names: ['administrator'] }] },
      ]);
    }
    expect((await site.post(item)).status).toBe('draft');
    expect(await act(colleague, 'dismiss', [item])).toMatchObject([{ outcome: 'dismissed' }]);
    expect(await act(desk, 'pick', [item])).toMatchObject([
      { questions: [{ kind: 'dismissed', by: 'administrator' }] },
    ]);
  });

  test('a story that changed since it was read shows how, each time that it does', async () => {
    const item = story({ spot: '12 yaralı var.' });
    await send(created(item), corrected(nextVersion(item, { spot: '2 yaralı var.' })));
    const [asked] = await act(desk, 'dismiss', [item]);
    expect(asked.questions).toMatchObject([
      {
        kind: 'changed',
        was: '12 yaralı var.',
        now: '2 yaralı var.',
      },
    ]);
    await send(corrected({ ...item, surum_no: 3, spot: '3 yaralı var.' }));
    expect(await act(desk, 'dismiss', [item], { answered: idsOf(asked) })).toMatchObject([
      { questions: [{ kind: 'changed' }] },
    ]);
  });

  test('a cancelled story is not put back, and one that stays a draft is not called published', async () => {
    const [withdrawn, overtaken] = [story(), story()];
    await send(created(withdrawn), created(overtaken));
    await act(desk, 'dismiss', [withdrawn]);
    await send(cancelled(withdrawn));
    expect(await act(desk, 'restore', [withdrawn])).toMatchObject([
      { outcome: 'refused', reason: 'cancelled' },
    ]);

    // A correction that cannot be read may say anything.
    await send(corrected(nextVersion(overtaken, { baslik: '' })));
    expect(await actAnyway(desk, 'publish', overtaken)).toMatchObject({ outcome: 'underway' });
    await bridge.idle();
    expect(await outcomesOf('publish', overtaken)).toMatchObject([
      { outcome: 'stays_draft', reason: 'newer_version' },
    ]);
  });
});

describe('what is kept', () => {
  test('stays within the disk limit, and is fetched again when it is picked', async () => {
    withSettings({ deskDiskMegabytes: 0 });
    const item = story({ medya: [agency.photo()] });
    await send(created(item));
    expect(fs.readdirSync(path.join(bridge.env.YHA_DATA_DIR!, 'desk'))).toEqual([]);
    await pick(item);
    expect((await site.post(item)).featuredImage).toBeGreaterThan(0);
  });

  test('is pruned when nobody picks it, and a late copy brings back neither it nor a cancelled story', async () => {
    const [unpicked, withdrawn, embargoed] = [
      story({ spot: 'Zürafa.' }),
      story(),
      story({ ambargo: inSeconds(30 * 86_400) }),
    ];
    await send(created(unpicked), created(withdrawn), cancelled(withdrawn), created(embargoed));
    expect(await found('zürafa')).toEqual([unpicked.no]);
    Array.from(prune(store, Date.now() + 15 * 86_400_000));
    expect([store.versions.of(unpicked.no), store.versions.of(withdrawn.no), await found('zürafa')]).toEqual([
      [],
      [],
      [],
    ]);

    await send(created(unpicked), created(withdrawn));
    const states = await Promise.all(
      [unpicked, withdrawn, embargoed].map(async (item) => (await rowOf(item)).state),
    );
    expect(states).toEqual(['skipped', 'cancelled', 'desk']);
  });
});

test('a near-copy is named, and with holdDuplicates stays a draft', async () => {
  withSettings({ newStoryStatus: 'publish', holdDuplicates: true });
  const text =
    'Limandaki vinç sabah saatlerinde devrildi. Kazada yaralanan olmazken rıhtım bir süre yüklemeye kapatıldı.';
  const [first, second] = [
    story({ govde: paragraphs(text) }),
    story({ govde: paragraphs(`Rize - ${text}`) }),
  ];
  await send(created(first), created(second));
  expect(await rowOf(second)).toMatchObject({
    state: 'draft',
    copies: [{ no: first.no, state: 'published' }],
  });
});

test("an editor's own headline is found", async () => {
  const item = story();
  await send(created(item));
  await pick(item);
  await site
    .as('editor')
    .rest(`/wp/v2/posts/${(await site.post(item)).id}`, { title: 'Martılar & yolcular' });
  await expect.poll(() => found('martilar')).toEqual([item.no]);
  expect((await rowOf(item)).ownTitle).toBe('Martılar & yolcular');
});

test("a saved search is one person's, and counts what is new until it is opened", async () => {
  await send(created(story({ spot: 'Çığ düştü.' })));
  await found('çığ');
  await desk('searches/save', { name: 'Çığ', filter: { search: 'cig' }, notifies: false });
  await send(created(story({ spot: 'Çığ yolu kapattı.' })), created(story()));
  await expect.poll(() => desk('searches/list')).toMatchObject([{ name: 'Çığ', unseen: 1 }]);
  expect(await colleague('searches/list')).toEqual([]);
  await desk('searches/open', { id: (await desk('searches/list'))[0].id });
  expect(await desk('searches/list')).toMatchObject([{ unseen: 0 }]);
});

test('the report counts what came, and what each editor used', async () => {
  const [used, revised, withdrawn] = [1, 2, 3].map(() => story({ kategori: 'Rapor' })) as [
    Story,
    Story,
    Story,
  ];
  await send(created(used), created(revised), corrected(nextVersion(revised, {})), created(withdrawn));
  await pick(used, 'publish');
  await pick(withdrawn, 'publish');
  await send(cancelled(withdrawn));
  const rows = await desk('report', {
    days: [-2, -1, 1].map((hours) => new Date(Date.now() + hours * 3_600_000).toISOString()),
  });
  expect(rows.filter(({ category }: { category: string }) => category === 'Rapor')).toMatchObject([
    { editor: '', received: 1, used: 0, corrected: 1, withdrawn: 0 },
    { editor: 'editor', received: 2, used: 2, corrected: 0, withdrawn: 1 },
  ]);
});

test('a dismissed story shows its newest version, and Undo schedules it again', async () => {
  const item = story({ ambargo: inSeconds(3600) });
  await send(created(item));
  await pick(item, 'publish');
  expect(await act(desk, 'dismiss', [item])).toMatchObject([{ questions: [{ kind: 'scheduled' }] }]);
  await actAnyway(desk, 'dismiss', item);
  await send(corrected(nextVersion(item, { spot: 'Yeni spot.' })));
  expect(await desk('stories/read', { no: item.no })).toMatchObject({
    postText: null,
    text: { excerpt: 'Yeni spot.' },
  });
  expect(await act(desk, 'restore', [item])).toMatchObject([{ outcome: 'scheduled' }]);
  expect((await site.post(item)).status).toBe('future');
});

test('a draft whose correction could not be read is marked as behind', async () => {
  const item = story();
  await send(created(item));
  await pick(item);
  expect(isBehind(store.stories.find(item.no)!)).toBe(false);
  await send(corrected(nextVersion(item, { baslik: '' })));
  expect(isBehind(store.stories.find(item.no)!)).toBe(true);
});

test('the log finds a number in any case, and marks what it ignored and what no story shows', async () => {
  const item = story();
  await send(created(item), { surum: 1, olay_turu: 'bulten.yeni', veri: {} }, Buffer.from('{ bozuk'));
  expect((await desk('deliveries/list', { search: item.no.toLowerCase() })).rows).toMatchObject([
    { subject: item.no, ignored: false },
  ]);
  expect((await desk('deliveries/list')).rows[1]).toMatchObject({ type: 'bulten.yeni', ignored: true });
  expect(await desk('summary')).toMatchObject({ namelessFailures: 1 });
});
