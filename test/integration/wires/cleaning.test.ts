import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../bridge/src/store/store.ts';
import { drawPhoto } from '../../support/agency/photos.ts';
import { runJson } from '../../support/commands.ts';
import { actAnyway, deskOf } from '../../support/desk.ts';
import { useRig } from '../../support/use.ts';
import { until } from '../../support/wait.ts';
import { newsmlG2, wireStory } from '../../support/wires/documents.ts';
import { listSources } from '../../support/wires/sources.ts';

const sources = listSources([{ id: 'kuzey', name: 'Kuzey', folder: 'kuzey' }]);
afterAll(sources.remove);
const { site, bridge } = await useRig({ env: sources.env });
const desk = deskOf(site.as('administrator'));

const DATELINE = 'Deniz ÖRNEK / SİVAS, (DHA) - ';
const paragraphs = (hurt: number) => [
  `${DATELINE}ZARA'da yol çöktü.`,
  'EKİPLER YOLDA',
  `Olayda ${hurt} kişi yaralandı. (DHA)`,
];
function sentItem(fields = {}) {
  const item = wireStory({
    title: 'Yol çöktü (FOTOĞRAFLI)',
    lead: '',
    version: 1,
    paragraphs: paragraphs(12),
    ...fields,
  });
  return { ...item, no: `kuzey:${item.id}` };
}
const textOf = ({ content }) =>
  content
    .replace(/<[^>]*>/g, '')
    .split(/\n+/)
    .filter(Boolean);

async function setCleaning(cleaning: object) {
  const { revision } = (await desk('sources/status')).find(({ id }) => id === 'kuzey');
  const entry = { id: 'kuzey', clean: true, replace: [], dropLines: [], ...cleaning };
  expect(await desk('sources/save', { entry, seen: revision })).toMatchObject({ problems: [] });
}

async function send(item) {
  sources.drop('kuzey', newsmlG2(item));
  const read = () => desk('stories/read', { no: item.no }).catch(() => null);
  await until('the version is stored', async () => (await read())?.story.version === item.version);
  await bridge.idle();
  return read();
}

async function edit(item, from: string, to: string) {
  const { id, content } = await site.post(item);
  expect(content).toContain(from);
  await site.as('editor').rest(`/wp/v2/posts/${id}`, { content: content.replace(from, to) });
}

test('the post is cleaned, and the desk has both the cleaned story and the item as it was sent', async () => {
  await setCleaning({});
  sources.drop('kuzey', drawPhoto('yol'), 'yol.jpg');
  const item = sentItem({ photo: { address: 'yol.jpg', caption: '', credit: '' } });
  const { story, asSent, versions } = await send(item);

  const post = await site.post(item);
  expect([post.title, post.slug]).toEqual(['Yol çöktü', expect.stringMatching(/^yol-coktu(-\d+)?$/)]);
  expect(textOf(post)).toEqual([
    "Zara'da yol çöktü.",
    'EKİPLER YOLDA',
    'Olayda 12 kişi yaralandı.',
    'Kaynak: Kuzey / Deniz Örnek',
  ]);
  const { featured_media } = (await site.as('editor').rest(`/wp/v2/posts/${post.id}`)).body;
  const photo = (await site.as('editor').rest(`/wp/v2/media/${featured_media}`)).body;
  expect([photo.title.rendered, photo.alt_text]).toEqual(['Yol çöktü', 'Yol çöktü']);

  expect(story).toMatchObject({ title: 'Yol çöktü', ownTitle: null, attention: null });
  expect((await desk('stories/list', { city: 'Sivas' })).rows.map(({ no }) => no)).toContain(story.no);
  expect(asSent).toMatchObject({
    sent: { title: item.title, body: item.paragraphs.join('\n\n') },
    markers: ['FOTOĞRAFLI'],
  });
  expect(versions).toMatchObject([{ title: item.title }]);
});

test('a change of the settings reaches new posts alone, until `replay --story` asks for it', async () => {
  await setCleaning({});
  const item = sentItem();
  await send(item);
  const before = await site.post(item);
  const replace = [{ find: 'kişi', with: 'yurttaş' }];
  const trial = await desk('cleaning/try', {
    source: 'kuzey',
    cleaning: { clean: true, replace },
    no: item.no,
  });
  expect(trial.tried.text.body).toContain('12 yurttaş');

  await setCleaning({ replace });
  const later = sentItem();
  await send(later);
  expect(textOf(await site.post(later))).toContain('Olayda 12 yurttaş yaralandı.');
  expect(await site.post(item)).toEqual(before);

  await send({ ...item, version: 2, paragraphs: paragraphs(2) });
  await actAnyway(desk, 'retry', item);
  await bridge.idle();
  expect(textOf(await site.post(item))).toContain('Olayda 2 kişi yaralandı.');
  await bridge.run(['replay', '--story', item.no]);
  await bridge.idle();
  expect(textOf(await site.post(item))).toContain('Olayda 2 yurttaş yaralandı.');
});

test("a correction of an earlier release's post, which an editor cleaned by hand, changes only what the agency did", async () => {
  await setCleaning({ clean: false });
  const item = sentItem();
  const { story } = await send(item);
  const store = openStore(bridge.env.YHA_DATA_DIR);
  onTestFinished(store.close);
  store.stories.setPresentation(story.no, { lead: 'excerpt', creditLine: 'Kaynak: Kuzey' });
  await edit(item, `${DATELINE}ZARA'da`, "Sivas'ın Zara ilçesinde");

  await setCleaning({});
  const corrected = await send({ ...item, version: 2, paragraphs: paragraphs(2) });
  const post = await site.post(item);
  expect(post.title).toBe(item.title);
  expect(textOf(post)).toEqual([
    "Sivas'ın Zara ilçesinde yol çöktü.",
    'EKİPLER YOLDA',
    'Olayda 2 kişi yaralandı. (DHA)',
    'Kaynak: Kuzey',
  ]);
  expect([corrected.story.attention, corrected.asSent]).toEqual(['unseen_change', null]);
});

test('a version that differs only in what cleaning takes out leaves the post as it is', async () => {
  await setCleaning({});
  const item = sentItem();
  await send(item);
  await edit(item, 'yol çöktü', 'köy yolu çöktü');
  const before = await site.post(item);

  const { story } = await send({
    ...item,
    version: 2,
    title: 'Yol çöktü (2)',
    paragraphs: [...paragraphs(12), 'GÖRÜNTÜLÜ'],
  });
  const after = await site.post(item);
  expect([after.title, after.content, story.attention]).toEqual([before.title, before.content, null]);
});

test('a story that waited on the desk is cleaned as the settings are when it is picked', async () => {
  await setCleaning({ clean: false });
  await bridge.set({ newStoryStatus: 'desk' });
  onTestFinished(() => bridge.set({ newStoryStatus: 'publish' }));
  const item = sentItem();
  const { story } = await send(item);

  await setCleaning({});
  expect((await desk('stories/list', { view: 'desk' })).rows).toMatchObject([
    { title: 'Yol çöktü', city: 'Sivas' },
  ]);
  await bridge.run(['replay', '--story', story.no]);
  await bridge.idle();
  expect((await site.post(item)).title).toBe('Yol çöktü');
  expect((await desk('stories/read', { no: story.no })).story).toMatchObject({
    title: 'Yol çöktü',
    ownTitle: null,
  });
});

test('rules see the markers, the city and the reporter, and the commands show what cleaning found', async () => {
  await setCleaning({});
  const when = { titleWords: ['fotoğraflı'], fields: { city: ['Sivas'], byline: ['Deniz Örnek'] } };
  await bridge.set({ rules: [{ name: 'Sivas', when, then: { status: 'pending' } }] });
  onTestFinished(() => bridge.set({ rules: [] }));
  const item = sentItem();
  sources.drop('kuzey', newsmlG2(item), 'deneme.tmp');
  const file = path.join(sources.root, 'kuzey', 'deneme.tmp');
  const { items } = await runJson(bridge, ['send', file, '--source', 'kuzey', '--dry-run']);
  expect(items[0].post).toMatchObject({
    status: 'pending',
    text: { title: 'Yol çöktü' },
    markers: ['FOTOĞRAFLI'],
  });

  await send(item);
  expect((await site.post(item)).status).toBe('pending');
  expect(await runJson(bridge, ['story', item.no])).toMatchObject({
    markers: ['FOTOĞRAFLI'],
    versions: [{ title: item.title }],
  });
});
