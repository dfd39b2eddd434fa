import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../bridge/src/store/store.ts';
import { drawPhoto } from '../../support/agency/photos.ts';
import { created, story } from '../../support/agency/stories.ts';
import { runJson, saveFile } from '../../support/commands.ts';
import { advanceTo, liveThrough } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds, until } from '../../support/wait.ts';
import { newsmlG2, rssItem, rssOf, wireStory, WRITERS } from '../../support/wires/documents.ts';
import { listSources } from '../../support/wires/sources.ts';

const sources = listSources([
  { id: 'kuzey', name: 'Kuzey Ajansı', folder: 'kuzey' },
  { id: 'guney', name: 'Güney Ajansı', folder: 'guney' },
]);
afterAll(sources.remove);
const old = wireStory({ updated: inSeconds(-86_400) });
const undated = wireStory({ updated: undefined });
const recent = wireStory({ updated: inSeconds(-600) });
for (const item of [old, undated, recent]) sources.drop('kuzey', newsmlG2(item));
const { site, bridge, send } = await useRig({ env: sources.env });

const inFolder = (name: string) => path.join(sources.root, 'kuzey', name);
const drop = (content: string | Uint8Array, name?: string) => sources.drop('kuzey', content, name);
const posted = (item: { no: string }) => until('there is a post', async () => (await site.posts(item))[0]);
const statusOf = (item: { no: string }) => async () =>
  (await site.posts(item)).map(({ status }) => status).join();
const failedNames = async () =>
  (await runJson(bridge, ['status'])).failedDeliveries.map(({ name }: { name: string }) => name);

test.for(Object.entries(WRITERS))(
  "a %s file becomes a post with its source's credit line",
  async ([, write]) => {
    const item = wireStory({ note: 'Teyit bekleniyor.' });
    drop(write(item));
    const { status, excerpt, content } = await posted(item);

    expect([status, excerpt]).toEqual(['publish', item.lead]);
    expect(content).toMatch(/Ekipler yolu[^]*Zincir[^]*Kaynak: Kuzey Ajansı/);
    expect(content).not.toContain('Teyit');
  },
);

test('of the files that were there at the start, old and undated ones are archived, and all are left', async () => {
  await posted(recent);
  for (const item of [old, undated]) {
    expect((await runJson(bridge, ['story', `kuzey:${item.id}`])).state).toBe('archived');
    expect(await site.posts(item)).toEqual([]);
  }
  expect(fs.readdirSync(inFolder('')).length).toBeGreaterThan(Object.keys(WRITERS).length);
});

test('a half-written file is not read, and a file that changes is read again', async () => {
  const item = wireStory();
  const document = newsmlG2(item);
  fs.writeFileSync(inFolder('yavas.xml'), document.slice(0, -60));
  await liveThrough(3);
  // On a busy machine a command can take so long that the file counts as stalled.
  const store = openStore(bridge.env.YHA_DATA_DIR!);
  onTestFinished(store.close);
  expect([store.vitals.failedDeliveries(), await site.posts(item)]).toEqual([[], []]);

  fs.appendFileSync(inFolder('yavas.xml'), document.slice(-60));
  await posted(item);
  fs.writeFileSync(inFolder('yavas.xml'), newsmlG2({ ...item, version: 2, lead: 'Yol yeniden kapandı.' }));
  await expect.poll(async () => (await site.post(item)).excerpt).toBe('Yol yeniden kapandı.');
});

test('an upload that stalls for long is listed as failed until its end comes', async () => {
  const document = newsmlG2(wireStory());
  fs.writeFileSync(inFolder('kesik.xml'), document.slice(0, 300));
  await liveThrough(10);
  await expect.poll(failedNames).toEqual(['kesik.xml']);
  fs.writeFileSync(inFolder('kesik.xml'), document);
  await expect.poll(failedNames).toEqual([]);
});

test('a withheld story leaves the site, nobody can publish it, and a usable version puts it back', async () => {
  const item = wireStory();
  drop(newsmlG2(item));
  const { id, url, date } = await posted(item);
  drop(newsmlG2({ ...item, version: 2, status: 'withheld' }));
  await expect.poll(() => site.isPublic(item)).toBe(false);
  await site.as('editor').rest(`/wp/v2/posts/${id}`, { status: 'publish' });
  expect(await site.isPublic(item)).toBe(false);

  drop(newsmlG2({ ...item, version: 3 }));
  await expect.poll(() => site.post(item)).toMatchObject({ status: 'publish', url, date });
});

test('what came while the bridge was stopped is read together, so a killed story is never published', async () => {
  const [due, fresh] = [wireStory({ embargo: inSeconds(600) }), wireStory({ urgency: 1 })];
  drop(newsmlG2(due));
  await expect.poll(statusOf(due)).toBe('future');
  await bridge.kill();
  const remove = site.muPlugin(`add_action('publish_post', fn () => update_option('was_published', true));`);
  drop(newsmlG2(fresh));
  // A batch holds 1,000 files, so the flash is read well before its kill is stored.
  for (let count = 0; count < 2000; count++) drop('{"uri":"takvim","type":"event"}');
  for (const item of [due, fresh]) drop(newsmlG2({ ...item, version: 2, status: 'canceled' }));
  await advanceTo(due.embargo);
  await bridge.start();

  await expect.poll(statusOf(due), { timeout: 90_000, interval: 1000 }).toBe('trash');
  await bridge.idle();
  expect([await site.posts(fresh), await site.php(`return get_option('was_published');`)]).toEqual([
    [],
    false,
  ]);
  remove();
});

test('a photo is taken from beside its story, and from nowhere else on the machine', async () => {
  fs.writeFileSync(path.join(sources.root, 'disari.jpg'), drawPhoto('disari'));
  drop(drawPhoto('yol'), 'yol 1.jpg');
  const [inside, outside] = ['yol%201.jpg', '../disari.jpg'].map((address) =>
    wireStory({ photo: { address, caption: 'Yol', credit: 'Foto Servisi' } }),
  );
  drop(newsmlG2(inside!, outside!));

  await expect.poll(async () => (await posted(inside!)).featuredImage).toBeGreaterThan(0);
  expect((await posted(outside!)).featuredImage).toBe(0);
  drop(newsmlG2({ ...outside!, version: 2, status: 'canceled' }));
  await bridge.idle();
});

test('a bad file and a bad item are listed by name, place and cause, can be replayed, and lose no other', async () => {
  const good = wireStory();
  drop('Sayın abonemiz', 'mektup.txt');
  drop(rssOf('<item><guid>bos</guid></item>', rssItem(good)), 'akis.xml');
  await posted(good);
  await expect.poll(failedNames).toEqual(['akis.xml #1', 'mektup.txt']);

  const { items, exit } = await runJson(bridge, ['replay', '--failed']);
  expect(exit).toBe(1);
  expect(JSON.stringify(items)).toMatch(/Item 1 \(line \d+\) has no headline.*neither XML nor JSON/);
});

test('a folder that is gone is reported by status and doctor, delays no other source, and recovers', async () => {
  const standing = async () => (await runJson(bridge, ['status'])).sources.find(({ id }) => id === 'guney');
  fs.rmSync(path.join(sources.root, 'guney'), { recursive: true });
  await expect.poll(standing).toMatchObject({ standing: 'failing', lastError: { code: 'source_folder' } });
  const { checks } = await runJson(bridge, ['doctor']);
  expect(checks).toContainEqual({
    name: 'sources',
    status: 'failed',
    message: expect.stringContaining('guney: failing'),
  });
  const item = story();
  await send(created(item));
  expect(await site.isPublic(item)).toBe(true);

  fs.mkdirSync(path.join(sources.root, 'guney'));
  await expect.poll(standing).toMatchObject({ standing: 'working', lastError: { code: 'source_folder' } });
});

test('send shows what a file would become, and then gives it to the source', async () => {
  await bridge.set({ sourceCredits: [{ source: 'guney', line: 'Güney Haber Merkezi' }] });
  const [one, two] = [wireStory({ terms: 'Yalnız basılı.' }), wireStory()];
  const file = saveFile(bridge, 'iki.xml', newsmlG2(one, two));

  const { stdout } = await bridge.run(['send', file, '--source', 'guney', '--dry-run']);
  expect(stdout).toMatch(
    /newsml-g2, with 2 stories[^]*Yalnız basılı[^]*held back by: usage_note[^]*Güney Haber Merkezi/,
  );
  expect(await site.posts(two)).toEqual([]);

  const { items } = await runJson(bridge, ['send', file, '--source', 'guney']);
  expect(items).toContainEqual(expect.objectContaining({ name: `guney:${two.id}`, state: 'published' }));
  expect((await site.post(one)).status).toBe('draft');
  expect((await bridge.run(['send', file, '--source', 'yok'])).stderr).toContain(
    'The sources are: yha, kuzey, guney.',
  );
});
