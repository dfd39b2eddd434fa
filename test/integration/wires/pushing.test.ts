import { afterAll, expect, test } from 'vitest';
import { drawPhoto } from '../../support/agency/photos.ts';
import { created, story } from '../../support/agency/stories.ts';
import { webhookHeaders } from '../../support/agency/webhook.ts';
import { runJson } from '../../support/commands.ts';
import { listen } from '../../support/net.ts';
import { newSecret } from '../../support/signing.ts';
import { useRig } from '../../support/use.ts';
import { ninjs1, ninjs3, rss, wireStory } from '../../support/wires/documents.ts';
import { listSources, pushAsSuperdesk } from '../../support/wires/sources.ts';

const [SECRET, STANDARD_SECRET, PASSWORD] = ['merkez-sırrı', newSecret(), 'parola-7g4k2m9x'];
const withPhoto = wireStory({ photo: { address: `/foto?sifre=${PASSWORD}`, caption: 'Yol', credit: '' } });
const hanging = await listen(() => {});
const feed = await listen(({ url }, response) =>
  response.end(url === `/foto?sifre=${PASSWORD}` ? drawPhoto('yol') : rss(withPhoto)),
);
const sources = listSources([
  { id: 'merkez', name: 'Merkez', push: 'superdesk', secret: SECRET },
  { id: 'ortak', name: 'Ortak', push: 'standard-webhooks', secret: STANDARD_SECRET },
  { id: 'yavas', url: hanging.url },
  { id: 'kent', url: `${feed.url}/feed?sifre=${PASSWORD}` },
]);
afterAll(() => Promise.all([sources.remove(), hanging.close(), feed.close()]));
const env = { ...sources.env, YHA_WEBHOOK_SIRRI: undefined, YHA_API_URL: undefined, YHA_API_KEY: undefined };
const { site, bridge, deliver } = await useRig({ env });

async function push(sent: object, { route = 'merkez', secret = SECRET, to = site.url } = {}) {
  const status = await pushAsSuperdesk(to, route, secret, sent);
  await bridge.idle();
  return status;
}

test("Superdesk's push is published while another source hangs, and a replay revives nothing", async () => {
  const item = wireStory({ version: 1 });
  expect(await push(ninjs1(item))).toBe(200);
  expect(await site.isPublic(item)).toBe(true);

  await push(ninjs1({ ...item, version: 2, status: 'canceled' }));
  expect(await push(ninjs1(item))).toBe(200);
  expect((await site.post(item)).status).toBe('trash');
});

test('wrong signatures are refused, and show as the last error until a good push comes', async () => {
  const item = wireStory();
  const standing = async () => (await runJson(bridge, ['status'])).sources[0].standing;
  for (let tries = 0; tries < 3; tries++) expect(await push(ninjs1(item), { secret: 'yanlış' })).toBe(401);
  expect(await site.posts(item)).toEqual([]);
  await expect.poll(standing).toBe('failing');

  await push(ninjs1(item));
  expect(await standing()).toBe('working');
});

test('a source that is unknown or does not push is 404, and so is YHA when it is not set up', async () => {
  for (const route of ['yok', 'kent']) expect(await push(ninjs1(wireStory()), { route })).toBe(404);
  expect(await deliver(created(story()))).toBe(404);
  expect((await runJson(bridge, ['doctor'])).checks).toContainEqual(
    expect.objectContaining({ name: 'webhook audit', status: 'skipped' }),
  );
});

test("Superdesk's upload, once signed, becomes the story's photo", async () => {
  const lookUp = async () =>
    (await fetch(`${bridge.url}/wp-json/yha-haber/v1/sources/merkez/assets/2026/foto-1.jpg`)).status;
  const form = new FormData();
  form.append('media', new Blob([drawPhoto('merkez')]), 'foto.jpg');
  const upload = { route: 'merkez/assets', to: bridge.url };
  expect(await push(form, upload)).toBe(400);
  form.append('media_id', '2026/foto-1.jpg');
  expect([await push(form, { ...upload, secret: 'yanlış' }), await lookUp()]).toEqual([401, 404]);
  expect([await push(form, upload), await lookUp()]).toEqual([201, 200]);

  const item = wireStory();
  const original = {
    href: 'https://superdesk.example/foto.jpg',
    mimetype: 'image/jpeg',
    media: '2026/foto-1.jpg',
  };
  await push({
    ...ninjs1(item),
    associations: { featuremedia: { type: 'picture', renditions: { original } } },
  });
  expect((await site.post(item)).featuredImage).toBeGreaterThan(0);
});

test('a Standard Webhook is verified by its secret and time, and its id counts once', async () => {
  const [item, other] = [wireStory(), wireStory()];
  async function send(sent: typeof item, options: object) {
    const body = Buffer.from(JSON.stringify(ninjs3(sent)));
    const headers = webhookHeaders(body, STANDARD_SECRET, { id: 'msg_1', ...options });
    return (await fetch(`${site.url}/wp-json/yha-haber/v1/sources/ortak`, { method: 'POST', headers, body }))
      .status;
  }

  expect([await send(other, { secret: newSecret() }), await send(other, { timestamp: 1000 })]).toEqual([
    401, 401,
  ]);
  expect([await send(item, {}), await send(other, {})]).toEqual([200, 200]);
  await bridge.idle();
  expect([await site.isPublic(item), await site.posts(other)]).toEqual([true, []]);
});

test("a polled story's photo is fetched with the password that was kept out of the database", async () => {
  expect((await site.post(withPhoto)).featuredImage).toBeGreaterThan(0);
});
