import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { disguisedEmbargo } from '../support/agency/disguises.ts';
import { drawPhoto } from '../support/agency/photos.ts';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../support/agency/stories.ts';
import { runJson, saveFile } from '../support/commands.ts';
import { deskOf } from '../support/desk.ts';
import { listen } from '../support/net.ts';
import { advance, advanceTo, liveThrough } from '../support/time.ts';
import { useRig } from '../support/use.ts';
import { inSeconds } from '../support/wait.ts';

const { site, bridge, deliver, send } = await useRig({
  settings: { profileConfirmed: true },
  env: { YHA_LOG_LEVEL: 'INFO', YHA_MEDIA_HOSTS: '127.0.0.1' },
});
const desk = deskOf(site.as('administrator'));
const save = async (changes: object) =>
  expect((await desk('settings/save', { changes })).problems).toEqual([]);
const detail = ({ no }: Story) => desk('stories/read', { no });
const misread = (fields = {}) =>
  story({ govde: undefined, icerik_html: paragraphs('İskelede yoğunluk var.'), ...fields });
const MENDED = { profile: { story: { body: ['govde', 'icerik_html'] } } };

afterEach(() => save({ profile: {}, rules: [], taxonomyMap: [] }));

test('a disguised embargo is never public early, on a new story or a correction', async () => {
  const cases = fc.sample(disguisedEmbargo, { seed: 20_260_314, numRuns: 40 });
  await send(...cases.slice(0, 10).map(({ no }) => created(story({ no }))));
  for (const { payload } of cases) {
    Object.assign((payload.veri as { haber: object }).haber, { surum_no: 2 });
    await deliver(payload, { to: bridge });
  }
  await bridge.idle();

  for (const { no, time } of cases) {
    const { status, date } = await site.post({ no });
    expect(status === 'draft' || (status === 'future' && date === time.toISOString()), no).toBe(true);
  }
});

test.for([
  ['a replay', ({ no }: Story) => bridge.run(['replay', '--story', no])],
  ['a resend', (item: Story) => deliver(created(item))],
  ['a re-import', ({ no }: Story) => bridge.admin('stories/import', { no })],
] as const)('%s reads a misread story again', async ([, mend]) => {
  const item = misread();
  await send(created(item));
  expect((await detail(item)).story).toMatchObject({
    state: 'draft',
    attention: 'doubtful_reading',
    doubt: { field: 'icerik_html' },
  });
  await save(MENDED);
  await mend(item);
  await bridge.idle();

  expect(await site.post(item)).toMatchObject({
    status: 'draft',
    content: expect.stringContaining('İskelede'),
  });
  expect((await detail(item)).story.attention).toBeNull();
});

test('reading again respects edits, cancellations, embargoes and skips', async () => {
  await save({ rules: [{ name: 'Magazin', when: { categories: ['Magazin'] }, then: { skip: true } }] });
  const [edited, killed, embargoed, skipped] = [
    misread(),
    misread(),
    misread({ ambargo: inSeconds(3600) }),
    misread({ kategori: 'Magazin' }),
  ];
  await send(...[edited, killed, embargoed, skipped].map((item) => created(item)), cancelled(killed));
  await site
    .as('editor')
    .rest(`/wp/v2/posts/${(await site.post(edited)).id}`, { title: `Bizim başlık ${edited.no}` });
  await save({ ...MENDED, rules: [] });

  const { differences } = await desk('profile/differences');
  expect(differences.map(({ no }: Story) => no)).toEqual([skipped.no, embargoed.no, edited.no]);
  await desk('profile/read-again', {
    deliveries: differences.map(({ delivery }: { delivery: number }) => delivery),
  });
  await bridge.idle();

  expect(await site.post(edited)).toMatchObject({
    title: `Bizim başlık ${edited.no}`,
    content: expect.stringContaining('İskelede'),
  });
  expect([
    (await site.post(killed)).status,
    await site.isPublic(embargoed),
    await site.posts(skipped),
  ]).toEqual(['trash', false, []]);
  expect((await desk('profile/differences')).differences).toEqual([]);
});

test('one field that holds three stories raises one alert, which ends when it is marked harmless', async () => {
  const alerts = async () => (await runJson(bridge, ['status'])).alerts;
  const items = [1, 2, 3].map(() => story({ durum: 'yayında' }));
  await send(...items.map((item) => created(item)));
  await advance(5);
  await expect.poll(alerts).toMatchObject([{ kind: 'misread_stories', cause: 'durum' }]);

  await desk('profile/harmless', { doubt: (await detail(items[0]!)).doubts[0] });
  await advance(5);
  await expect.poll(alerts).toEqual([]);
  const [accepted, withdrawn] = [story({ durum: 'yayında' }), story({ durum: 'geri çekildi' })];
  await send(created(accepted), created(withdrawn));
  expect([await site.isPublic(accepted), await site.isPublic(withdrawn)]).toEqual([true, false]);
});

test('a doubted correction keeps a scheduled story from being released', async () => {
  const item = story({ ambargo: inSeconds(600) });
  await send(created(item), corrected(nextVersion(item, { durum: 'geri çekildi' })));
  await advanceTo(item.ambargo);
  await liveThrough(3);

  expect(await site.isPublic(item)).toBe(false);
});

test("own fields file a story in a taxonomy, and a rule's meta goes off when its time is up", async () => {
  const remove = site.muPlugin(`add_action('init', fn () => register_taxonomy('sehir', 'post'));`);
  const then = { setMeta: { son_dakika: { value: 'on', minutes: 1 }, bolge: 'ege' } };
  await save({
    profile: { fields: { city: 'konum.il' } },
    taxonomyMap: [{ field: 'city', taxonomy: 'sehir' }],
    rules: [{ name: 'Ege', when: { fields: { city: ['İzmir'] }, sources: ['yha'] }, then }],
  });
  const item = story({ konum: { il: 'İZMİR' } });
  await send(created(item));
  const { id } = await site.post(item);
  const facts = () =>
    site.php(
      `return [wp_get_object_terms($id, 'sehir', ['fields' => 'names']), get_post_meta($id, 'son_dakika'), get_post_meta($id, 'bolge')];`,
      { id },
    );

  expect(await facts()).toEqual([['İZMİR'], ['on'], ['ege']]);
  await advance(60);
  await expect.poll(facts).toEqual([['İZMİR'], [], ['ege']]);
  remove();
});

test('an image in the text becomes a photo in its place, and other losses are flagged and listed', async () => {
  const cdn = await listen((_request, response) => response.end(drawPhoto('iskele')));
  const figure = `<figure><img src="${cdn.url}/iskele.jpg"><figcaption>İskele</figcaption></figure>`;
  const item = story({
    govde: `<p>Önce</p>${figure}<p>Sonra</p><iframe src="https://harita.example/1"></iframe>`,
    muhabir: 'Masa',
  });
  await send(created(item));
  await cdn.close();

  expect((await site.post(item)).content).toMatch(
    /Önce<\/p>\n<!-- \/wp:paragraph -->\n\n<!-- wp:image[^]*İskele[^]*wp:image -->\n\n<!-- wp:paragraph -->\n<p>Sonra/,
  );
  expect(await detail(item)).toMatchObject({
    story: { state: 'published', attention: 'content_removed' },
    removed: [{ kind: 'embed', text: 'https://harita.example/1' }],
    unused: expect.arrayContaining([{ path: 'muhabir', value: 'Masa' }]),
  });
});

test('set-up and doctor name a photo host that is not allowed, and doctor a secret that "#" cuts short', async () => {
  await send(
    created(story({ medya: [{ id: 'V-1', tur: 'foto', adres: 'https://cdn.ajans.example/1.jpg' }] }), {
      deneme: true,
    }),
  );
  saveFile(bridge, '.env', "WC_WEBHOOK_SECRET=ab#cd\nA='ab#cd'\nB=ab # not\n");
  const { checks } = await runJson(bridge, ['doctor']);

  expect((await desk('setup/sample')).hostsToAllow).toEqual(['cdn.ajans.example']);
  expect(checks).toContainEqual({
    name: 'media hosts',
    status: 'warning',
    message: expect.stringContaining('cdn.ajans.example'),
  });
  expect(checks[0]).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('cuts WC_WEBHOOK_SECRET short'),
  });
});
