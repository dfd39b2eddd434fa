import { json } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { cancelled, corrected, created, nextVersion, story } from '../../support/agency/stories.ts';
import { deskOf } from '../../support/desk.ts';
import { listen } from '../../support/net.ts';
import { startTelegram } from '../../support/telegram.ts';
import { hurry, liveThrough } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const telegram = await startTelegram();
const hooked: Record<string, string>[] = [];
const hook = await listen(async (request, response) => {
  hooked.push((await json(request)) as Record<string, string>);
  response.end();
});
afterAll(() => Promise.all([telegram.close(), hook.close()]));
const { site, bridge, send } = await useRig({ env: { ...telegram.env, YHA_NOTIFY_WEBHOOK_URL: hook.url } });
const [desk, colleague] = [deskOf(site.as('editor')), deskOf(site.as('administrator'))];
const flash = (fields = {}) => story({ oncelik: 'flas', ...fields });

beforeEach(() => {
  for (const list of [telegram.texts, telegram.refusals, hooked]) list.length = 0;
});

test('nothing is sent until a setting asks for it, and nothing from before that', async () => {
  await send(created(flash()));
  await liveThrough(4);
  const kinds = ['flash', 'search', 'held', 'withdrawn'];
  await bridge.set({ notifyTelegram: kinds, notifyWebhook: kinds });
  await liveThrough(2);
  expect([telegram.texts, hooked]).toEqual([[], []]);
});

test("each kind of event is sent once, within Telegram's limits", async () => {
  for (const person of [desk, colleague]) {
    await person('searches/save', { name: 'Heyelan', filter: { search: 'heyelan' }, notifies: true });
  }
  const [breaking, match] = [
    flash({ baslik: `<b>Flaş</b> ${'uzun '.repeat(190)}` }),
    story({ spot: 'Heyelan oldu.' }),
  ];
  await send(created(breaking), created(breaking), created(match));
  await hurry(expect.poll(() => telegram.texts.length).toBe(2));
  await site.as('editor').rest(`/wp/v2/posts/${(await site.post(match)).id}`, { excerpt: 'Bizim spot.' });
  await send(
    corrected(nextVersion(breaking, {})),
    corrected(nextVersion(match, { spot: 'Heyelan durdu.' })),
    cancelled(breaking),
  );

  await hurry(expect.poll(() => telegram.texts.length).toBe(4));
  await bridge.restart();
  await liveThrough(5);
  expect(hooked.map(({ kind }) => kind).sort()).toEqual(['flash', 'held', 'search', 'withdrawn']);
  expect(telegram.texts).toHaveLength(4);
  expect(telegram.texts.find((text) => text.startsWith('Flaş ('))).toContain('<b>Flaş</b> uzun');
  expect(telegram.refusals).toEqual([]);
  const inBrowser = await desk('notifications/list', { after: 1 });
  expect(inBrowser.notifications.map(({ kind }: { kind: string }) => kind).sort()).toEqual([
    'flash',
    'held',
    'search',
    'withdrawn',
  ]);
});

test('embargoed text and usage notes never leave', async () => {
  const secret = { baslik: 'Gizli başlık', spot: 'Gizli spot' };
  await send(
    created(flash({ ...secret, ambargo: inSeconds(3600) })),
    created(flash({ ...secret, ambargo: 'Gizli saat' })),
    created(flash({ kullanim_notu: 'Gizli not' })),
  );
  await hurry(expect.poll(() => telegram.texts.length).toBe(3));
  expect(
    JSON.stringify([telegram.texts, hooked, await desk('notifications/list', { after: 0 })]),
  ).not.toContain('Gizli');
});

test('a refused token raises an alert and loses nothing, and a group is followed when it becomes a supergroup', async () => {
  const alerts = async () => (await bridge.admin('health')).body.result.alerts;
  telegram.isTokenRevoked = true;
  await send(created(flash()));
  await hurry(expect.poll(alerts).toMatchObject([{ kind: 'telegram_failing', cause: 'status 401' }]));

  Object.assign(telegram, { isTokenRevoked: false, chat: '-1001234567890' });
  await hurry(expect.poll(() => telegram.texts.length).toBe(1));
  await send(created(flash()));
  await hurry(expect.poll(() => telegram.texts.length).toBe(2));
  expect(telegram.refusals.filter((status) => status !== 401)).toEqual([400]);
  await hurry(expect.poll(alerts).toEqual([]));
});

test('it waits when Telegram says so, and a send that hangs delays no story and is not repeated', async () => {
  Object.assign(telegram, { floodWaits: 1, hangs: true });
  await send(created(flash()));
  await hurry(expect.poll(() => telegram.texts.length).toBe(1));
  expect(telegram.refusals).toEqual([429]);

  const next = story();
  await send(created(next));
  expect(await site.isPublic(next)).toBe(true);
  await bridge.restart();
  await liveThrough(15);
  expect(telegram.texts).toHaveLength(1);
  expect(bridge.log()).not.toContain(telegram.env.YHA_TELEGRAM_BOT_TOKEN);
});
