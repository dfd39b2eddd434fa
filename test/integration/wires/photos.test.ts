import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { copyDatabase } from '../../../bridge/src/store/backup.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { drawPhoto } from '../../support/agency/photos.ts';
import { listen } from '../../support/net.ts';
import { hurry } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { until } from '../../support/wait.ts';
import { ninjs1, rss, wireStory, type WireStory } from '../../support/wires/documents.ts';
import { listSources } from '../../support/wires/sources.ts';

const draw = (seed: string) => drawPhoto(seed, 320, 200);
const listed = wireStory();
const asked = { feed: 0, photo: 0 };
const server = await listen(({ url }, response) => {
  if (url?.startsWith('/foto.jpg')) return void (asked.photo++, response.end(draw('imzalı')));
  const address = `${server.url}/foto.jpg?Expires=${++asked.feed}&Signature=s${asked.feed}`;
  response.end(rss({ ...listed, photo: { address, caption: 'Yol', credit: '' } }));
});
const sources = listSources([
  { id: 'kuzey', folder: 'kuzey' },
  { id: 'akis', url: `${server.url}/rss`, everySeconds: 1 },
]);
afterAll(() => Promise.all([sources.remove(), server.close()]));
const { site, bridge, proxy } = await useRig({ env: sources.env });

const drop = (document: object) =>
  sources.drop('kuzey', JSON.stringify(document), `${crypto.randomUUID()}.json`);
const picture = (uri: string | undefined, href: string) => ({
  ...{ uri, type: 'picture' },
  renditions: { original: { href, mimetype: 'image/jpeg' } },
});
const read = async ({ id }: WireStory) =>
  (await bridge.admin('stories/read', { no: `kuzey:${id}` })).body.result;

async function send(item: WireStory, featuremedia: object) {
  drop({ ...ninjs1(item), associations: { featuremedia } });
  await until('the story is read', () => read(item));
}

async function leadOf(item: { no: string }) {
  const id = await hurry(until('it has a photo', async () => (await site.posts(item))[0]?.featuredImage));
  const url: string = await site.php('return wp_get_attachment_url($id);', { id });
  return { id, url, bytes: Buffer.from(await (await fetch(url)).arrayBuffer()) };
}

test('a photo that is signed anew at each poll makes one version and one download', async () => {
  await leadOf(listed);
  const from = asked.feed;
  await hurry(until('it is polled again', () => asked.feed >= from + 3));
  await bridge.idle();
  const { versions } = (await bridge.admin('stories/read', { no: `akis:${listed.id}` })).body.result;
  expect([versions.length, asked.photo]).toEqual([1, 1]);
});

test('each story has the bytes that came with it, though its file is overwritten while WordPress is down', async () => {
  const [first, second, third] = [wireStory(), wireStory(), wireStory()];
  const store = openStore(bridge.env.YHA_DATA_DIR!);
  onTestFinished(store.close);
  const comeBack = proxy.goDown();
  for (const [item, seed] of [
    [first, 'vapur'],
    [second, 'köprü'],
    [third, 'vapur'],
  ] as const) {
    sources.drop('kuzey', draw(seed), 'foto1.jpg');
    await send(item, picture(undefined, 'foto1.jpg'));
    await hurry(until('the photo is fetched', () => !store.jobs.sourcesIn('keep').includes('kuzey')));
  }
  comeBack();

  const leads = [await leadOf(first), await leadOf(second), await leadOf(third)] as const;
  expect([leads[0].bytes.equals(draw('vapur')), leads[1].bytes.equals(draw('köprü'))]).toEqual([true, true]);
  expect(leads[2].id).toBe(leads[0].id);
});

test('a withheld picture leaves its story until it is usable again, and a killed one for good', async () => {
  const [item, photo] = [wireStory(), picture('urn:foto:7', 'foto7.jpg')];
  sources.drop('kuzey', draw('yedi'), 'foto7.jpg');
  await send(item, { ...photo, version: '1' });
  async function leavesWith(fields: object) {
    const { url } = await leadOf(item);
    drop({ ...photo, ...fields });
    await until('its address is gone', async () => (await site.visitor.get(url)).status === 404);
    await hurry(bridge.idle());
    expect(await site.post(item)).toMatchObject({ status: 'publish', featuredImage: 0 });
  }
  await leavesWith({ version: '2', pubstatus: 'withheld' });
  drop({ ...photo, version: '3', pubstatus: 'usable' });
  await leavesWith({ version: '4', pubstatus: 'canceled' });
  expect((await read(item)).media).toEqual([]);
});

test("a picture's own withholding outlasts a restore of the bridge, until the wire lifts it", async () => {
  const [item, another, photo] = [wireStory(), wireStory(), picture('urn:foto:9', 'foto9.jpg')];
  sources.drop('kuzey', draw('dokuz'), 'foto9.jpg');
  await send(item, { ...photo, version: '1' });
  const { url } = await leadOf(item);
  await hurry(bridge.idle());
  const inData = (name: string) => path.join(bridge.env.YHA_DATA_DIR!, name);
  copyDatabase(inData('yha-bridge.sqlite'), inData('restore.sqlite'));
  sources.drop('kuzey', JSON.stringify({ ...photo, version: '2', pubstatus: 'withheld' }), 'durum.json');
  await until('its address is gone', async () => (await site.visitor.get(url)).status === 404);
  await bridge.stop();
  fs.rmSync(path.join(sources.root, 'kuzey/durum.json'));
  // These are waiting as the bridge starts, so they are read before it has compared the ledgers.
  for (const story of [
    { ...item, title: `Yeniden: ${item.title}`, updated: new Date().toISOString() },
    another,
  ])
    drop({ ...ninjs1(story), associations: { featuremedia: photo } });
  await bridge.start();

  await hurry(until('both are written', async () => (await site.posts(another)).length > 0));
  await hurry(bridge.idle());
  expect([await site.post(item), await site.post(another)]).toMatchObject([
    { title: expect.stringContaining('Yeniden'), featuredImage: 0 },
    { featuredImage: 0 },
  ]);
  drop({ ...photo, version: '3', pubstatus: 'usable' });
  await leadOf(item);
});

test('a kill reaches its picture though the bridge has lost its data', async () => {
  const [item, photo] = [wireStory(), picture('urn:foto:8', 'foto8.jpg')];
  sources.drop('kuzey', draw('sekiz'), 'foto8.jpg');
  await send(item, photo);
  const { url } = await leadOf(item);
  await bridge.stop();
  for (const folder of [bridge.env.YHA_DATA_DIR!, path.join(sources.root, 'kuzey')])
    for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name), { recursive: true });
  await bridge.start();
  drop({ ...photo, pubstatus: 'canceled' });

  await until('its address is gone', async () => (await site.visitor.get(url)).status === 404);
  expect(await site.post(item)).toMatchObject({ status: 'publish', featuredImage: 0 });
});
