import pino from 'pino';
import { describe, expect, test } from 'vitest';
import { availableOf, take } from '../../bridge/src/carried/excerpt.ts';
import { judge } from '../../bridge/src/carried/judge.ts';
import { carrierLane } from '../../bridge/src/carried/lane.ts';
import { Lookups } from '../../bridge/src/carried/lookups.ts';
import { findCarriers, recordJudgement } from '../../bridge/src/carried/records.ts';
import { indexNewest } from '../../bridge/src/desk/indexing.ts';
import { Gate } from '../../bridge/src/model/gate.ts';
import type { Story } from '../../bridge/src/model/story.ts';
import type { CarrierFlag, SavedPost } from '../../bridge/src/protocol/link.ts';
import { Attempts } from '../../bridge/src/queue/attempts.ts';
import { acceptCancellation, acceptVersion } from '../../bridge/src/stories/accept.ts';
import { acknowledge } from '../../bridge/src/stories/actions.ts';
import { paragraphs } from '../support/agency/stories.ts';
import { sampleStory } from './render/sample.ts';
import { DAY, newStore } from './upkeep/store.ts';

const CLAIM = 'Dükkân sahibinin yangını sigortadan para almak için çıkardığı öne sürüldü.';
const toll = (count: number | string) =>
  `Çarşıda ${count} dükkânın çatısı tamamen yanarak sabaha karşı çöktü.`;
const OWN = 'Muhabirimiz sabah esnafla uzun uzun konuştu.';
const marked = (text: string, version = 1) =>
  `<!-- wp:paragraph {"metadata":{"yhaStory":{"no":"H-1","version":${version}}}} --><p>${text}</p><!-- /wp:paragraph -->`;

const storyOf = (version: number, texts: string[], fields: Partial<Story> = {}) =>
  sampleStory({ no: 'H-1', version, lead: '', body: paragraphs(...texts), ...fields });
const fromWebhook = () => ({ source: 'webhook', sentAt: Date.now(), archiveOnly: false }) as const;

const savedPost = (content: string, fields: Partial<SavedPost>): SavedPost => ({
  id: 1,
  no: null,
  ageMs: 0,
  texts: ['', '', content],
  photos: [],
  translates: [],
  seen: [],
  hasFlags: false,
  ...fields,
});

/** The real store and jobs. The posts are given as the site would read them. */
function newsroom() {
  const store = newStore();
  const posts = new Map<number, SavedPost & { savedAt: number }>();
  const flags = new Map<number, CarrierFlag[]>();

  async function check(id: number) {
    const post = { ...posts.get(id)!, ageMs: Date.now() - posts.get(id)!.savedAt };
    const judgement = await judge(new Lookups(store), post);
    recordJudgement(store, post, judgement);
    flags.set(id, judgement.flags);
  }
  async function work() {
    while (indexNewest(store));
    for (const job of store.jobs.due('carriers', 'yha', 100))
      if (job.kind === 'find-carriers') findCarriers(store, job);
    for (const job of store.jobs.due('carriers', 'yha', 100)) {
      await check(Number(job.payload));
      store.jobs.complete(job);
    }
    // What comes next has a later time.
    await new Promise((resolve) => setTimeout(resolve, 3));
  }
  return {
    store,
    flags: (id = 1) => flags.get(id)!,
    reasons: (no = 'H-1') => store.stories.find(no)!.attentionReasons,
    send(version: number, texts: string[], fields: Partial<Story> = {}) {
      acceptVersion(store, storyOf(version, texts, fields), fromWebhook());
      return work();
    },
    cancel(no = 'H-1') {
      acceptCancellation(store, { no, id: 'c1', version: null }, 'webhook');
      return work();
    },
    async save(content: string, fields: Partial<SavedPost> = {}) {
      const post = savedPost(content, fields);
      posts.set(post.id, { ...post, savedAt: Date.now() - post.ageMs });
      await check(post.id);
      await work();
    },
  };
}

describe('after a cancellation', () => {
  test.for([
    ['as sent', paragraphs(OWN, CLAIM)],
    ['in the classic editor', `${OWN}\r\n\r\n${CLAIM}`],
    [
      'inside a paragraph, with markup',
      paragraphs(`${OWN} ${CLAIM.replace('para ', '<b>para</b>&nbsp;')} ${OWN}`),
    ],
    ['in capitals', paragraphs(CLAIM.toLocaleUpperCase('tr'))],
    [
      'lightly reworded',
      paragraphs('Ajansa göre dükkân sahibinin yangını sigortadan para almak için çıkardığı iddia edildi.'),
    ],
  ])('a sentence pasted %s is flagged', async ([, content]) => {
    const { send, save, cancel, flags, reasons } = newsroom();
    await send(1, [toll(12), CLAIM]);
    await save(content);
    expect([flags(), reasons()]).toEqual([[], []]);
    await cancel();
    const passages = [{ text: expect.stringMatching(/^[^.]*S?[iİ]gortadan[^.]*\.$/i) }];
    expect(flags()).toMatchObject([{ reason: 'cancelled', passages, title: null, change: null }]);
    expect(reasons()).toEqual(['carried_elsewhere']);
  });

  test.for([
    'Olay yerine çok sayıda polis ve sağlık ekibi sevk edildi.',
    'İhbar üzerine bölgeye itfaiye, jandarma ve sağlık ekipleri sevk edildi.',
    'Cumhuriyet Başsavcılığı olayla ilgili geniş çaplı soruşturma başlattı.',
    'Yaralılar, ilk müdahalenin ardından ambulansla hastaneye kaldırılarak tedavi altına alındı.',
    'Emniyetteki işlemlerinin ardından adliyeye sevk edilen şüpheli, çıkarıldığı mahkemece tutuklandı.',
    'Bu haberin tüm hakları saklıdır, kaynak gösterilmeden alıntı yapılamaz.',
    'Kaynak: Yazar Haber Ajansı (YHA)',
    'The company did not immediately respond to a request for comment.',
  ])('the stock sentence "%s" raises nothing', async (stock) => {
    const { send, save, cancel, flags } = newsroom();
    await send(1, [CLAIM, stock]);
    await save(paragraphs(OWN, stock));
    await cancel();
    expect(flags()).toEqual([]);
  });

  test("a sentence that the wire's other stories repeat raises nothing", async () => {
    const { send, save, cancel, flags } = newsroom();
    const formula = 'Nöbetçi eczanelerin listesi belediyenin sitesinde her akşam yenileniyor.';
    for (const no of ['H-2', 'H-3', 'H-4']) await send(1, [`${no} ${no.repeat(9)}.`, formula], { no });
    await send(1, [CLAIM, formula]);
    await save(paragraphs(formula));
    await cancel();
    expect(flags()).toEqual([]);
  });

  test('a post that had the words before the story came is left alone, and a late paste is not', async () => {
    const { send, save, cancel, flags } = newsroom();
    await save(paragraphs(CLAIM), { ageMs: DAY });
    await send(1, [CLAIM]);
    await cancel();
    await save(paragraphs(CLAIM), { id: 2 });
    expect([flags(1).length, flags(2).length]).toEqual([0, 1]);
  });

  test('an added block is flagged however it was rewritten, until it is deleted', async () => {
    const { send, save, cancel, flags, reasons } = newsroom();
    await send(1, [CLAIM]);
    await save(marked('Kundaklama kuşkusu var.') + paragraphs(OWN));
    await cancel();
    expect(flags()).toMatchObject([{ passages: [{ text: 'Kundaklama kuşkusu var.' }] }]);
    await save(paragraphs(OWN));
    expect([flags(), reasons()]).toEqual([[], []]);
  });

  test('a translation is flagged, though it has none of the words', async () => {
    const { send, save, cancel, flags } = newsroom();
    await send(1, [CLAIM]);
    await save('', { texts: ['Arson is suspected', '', paragraphs('A shop burned.')], translates: ['H-1'] });
    expect(flags()).toEqual([]);
    await send(2, [CLAIM, toll(2)]);
    expect(flags()).toMatchObject([{ reason: 'corrected' }]);
    await cancel();
    expect(flags()).toMatchObject([{ reason: 'cancelled', passages: [{ text: 'Arson is suspected' }] }]);
  });

  test('what was seen stays settled through edits, and a further passage does not', async () => {
    const { send, save, cancel, flags, reasons } = newsroom();
    await send(1, [toll(12), CLAIM]);
    await save(paragraphs(CLAIM));
    await cancel();
    const seen = flags()[0].passages.map(({ id }) => id);
    await save(paragraphs(OWN, CLAIM), { seen });
    expect(reasons()).toEqual([]);
    await save(paragraphs(toll(12), CLAIM), { seen });
    expect(flags()).toMatchObject([{ passages: [{ text: toll(12) }] }]);
  });

  test("another story's post is flagged for what a person pasted, not for its agency's own words", async () => {
    const { send, save, cancel, flags } = newsroom();
    await send(1, [toll(12), CLAIM]);
    await send(1, [toll(12)], { no: 'H-2' });
    await save(paragraphs(toll(12)), { no: 'H-2' });
    await cancel();
    expect(flags()).toEqual([]);
    await save(paragraphs(toll(12), CLAIM), { no: 'H-2' });
    expect(flags()).toMatchObject([{ passages: [{ text: CLAIM }] }]);
  });
});

describe('after a correction', () => {
  test('the old figure is flagged with the change, until the post has the new one', async () => {
    const { send, save, flags } = newsroom();
    await send(1, [toll(12), CLAIM]);
    await save(paragraphs(CLAIM, toll(12)));
    await send(2, [toll(2), CLAIM]);
    const passages = [
      { text: toll(12), isOutdated: true },
      { text: CLAIM, isOutdated: false },
    ];
    expect(flags()).toMatchObject([
      { reason: 'corrected', passages, change: { was: toll(12), now: toll(2) } },
    ]);
    await save(paragraphs(CLAIM, toll(2)));
    expect(flags()).toEqual([]);
    await save(paragraphs(CLAIM, toll(12)));
    expect(flags()).toHaveLength(1);
  });

  test('a figure that the editor spelled out is not taken for the corrected one', async () => {
    const { send, save, flags } = newsroom();
    await send(1, [toll(12)]);
    await save(paragraphs(toll('on iki')));
    await send(2, [toll(2)]);
    expect(flags()).toMatchObject([{ change: { now: toll(2) } }]);
  });

  test('a change elsewhere flags a post that had the words, and not one that takes them later', async () => {
    const { send, save, flags } = newsroom();
    await send(1, [CLAIM]);
    await save(paragraphs(CLAIM));
    await send(2, [CLAIM, 'Dükkân sahibi iddiayı yalanladı.']);
    await save(paragraphs(CLAIM), { id: 2 });
    await save(paragraphs(OWN, CLAIM));
    expect(flags(1)).toMatchObject([{ change: { was: '', now: 'Dükkân sahibi iddiayı yalanladı.' } }]);
    expect(flags(2)).toEqual([]);
  });

  test('a new tag raises nothing, and having seen one correction does not cover the next', async () => {
    const { send, save, flags } = newsroom();
    await send(1, [toll(12)]);
    await save(paragraphs(toll(12)));
    await send(2, [toll(12)], { tags: ['yangın'] });
    expect(flags()).toEqual([]);
    await send(3, [toll(2)]);
    await save(paragraphs(toll(12)), { seen: [flags()[0].passages[0].id] });
    await send(4, [toll(2)], { tags: ['çarşı'] });
    expect(flags()).toEqual([]);
    await send(5, [toll(3)]);
    expect(flags()).toHaveLength(1);
  });

  test.for(['H-1', 'H-9'])('a note without text, under %s, flags the post until that is seen', async (no) => {
    const { store, send, save, flags } = newsroom();
    const title = 'Çarşıda yangın çıktı';
    const note = (version: number, count: number) =>
      send(version, [`"${title}" başlıklı haberimizdeki sayı ${count} olarak düzeltilmiştir.`], {
        no,
        title: 'DÜZELTME',
      });
    await send(1, [toll(12)], { title });
    await save(paragraphs(toll(12)));
    await note(2, 2);
    expect(flags()).toMatchObject([{ reason: 'corrected', passages: [{ text: toll(12) }] }]);
    acknowledge(store, 'H-1', 'Deniz');
    await save(paragraphs(OWN, toll(12)));
    expect(flags()).toHaveLength(1);
    await save(paragraphs(toll(12)), { seen: [flags()[0].passages[0].id] });
    expect(flags()).toEqual([]);
    await note(3, 3);
    expect(flags()).toHaveLength(1);

    await send(4, [toll(3)], { title });
    await save(paragraphs(toll(3)));
    expect(flags()).toEqual([]);
  });

  test('a post that carries the corrected text is not flagged for the note that came with it', async () => {
    const { send, save, flags } = newsroom();
    await send(1, [toll(2)], { title: 'DÜZELTME: Çarşıda yangın çıktı' });
    await save(marked(toll(2)));
    expect(flags()).toEqual([]);
  });

  test("a mark that was typed by hand does not bring the story's words to its writer", async () => {
    const { store, send, save, flags } = newsroom();
    await send(1, [toll(2)]);
    await send(2, [toll(3)]);
    await save(marked(OWN));
    expect(flags()).toMatchObject([{ reason: 'corrected', title: null, change: null }]);

    take(store, store.stories.find('H-1')!, { no: 'H-1', version: 2, parts: [0], photos: [] }, 'editor');
    await save(marked(OWN));
    expect(flags()).toMatchObject([{ change: { now: toll(3) } }]);
  });

  test('what only a withheld version said is not shown as the change', async () => {
    const { send, save, flags } = newsroom();
    await send(1, [CLAIM]);
    await send(2, [CLAIM, 'Gizli kalacak cümle.'], { embargo: { kind: 'withheld' } });
    await save(paragraphs(CLAIM));
    await send(3, [CLAIM, toll(2)]);
    expect(flags()).toMatchObject([{ reason: 'corrected' }]);
    expect(JSON.stringify(flags())).not.toContain('Gizli');
  });
});

test('a story that is corrected in the middle of a batch is judged by its new words', async () => {
  const { store, send } = newsroom();
  const lookups = new Lookups(store);
  const flagsOf = async (id: number) => (await judge(lookups, savedPost(marked(toll(12)), { id }))).flags;
  await send(1, [toll(12)]);
  expect(await flagsOf(1)).toEqual([]);
  acceptVersion(store, storyOf(2, [toll(2)]), fromWebhook());
  expect(await flagsOf(2)).toMatchObject([{ reason: 'corrected', change: { was: toll(12), now: toll(2) } }]);
});

test("a withholding is flagged without the story's words, and ends with it", async () => {
  const { send, save, flags } = newsroom();
  await send(1, [CLAIM]);
  await save(paragraphs(CLAIM));
  await send(2, [CLAIM, 'Gizli kalacak cümle.'], { embargo: { kind: 'withheld' } });
  expect(flags()).toMatchObject([{ reason: 'withheld', title: null, change: null }]);
  await send(3, [CLAIM]);
  expect(flags()).toEqual([]);
});

test('a story is taken only as it stands now', async () => {
  const { store, send, cancel } = newsroom();
  const record = () => store.stories.find('H-1')!;
  const order = (version: number) =>
    take(store, record(), { no: 'H-1', version, parts: [1], photos: [], isRepeat: false }, 'Deniz');
  await send(1, [toll(12), CLAIM]);
  expect(order(1)).toMatchObject({
    body: expect.stringContaining(CLAIM),
    credit: expect.stringContaining('YHA'),
  });
  expect(JSON.stringify(order(1))).not.toContain('çatısı');
  await send(2, [CLAIM], { embargo: { kind: 'until', at: new Date(Date.now() + DAY).toISOString() } });
  expect([order(2), availableOf(store, record())]).toEqual([
    { outcome: 'refused', obstacle: 'embargoed' },
    'embargoed',
  ]);
  await send(3, [CLAIM], { embargo: { kind: 'withheld' } });
  expect(order(3)).toMatchObject({ obstacle: 'withheld' });
  await send(4, [CLAIM, toll(2)]);
  expect(order(1)).toMatchObject({ obstacle: 'changed' });
  await cancel();
  expect(order(4)).toMatchObject({ obstacle: 'cancelled' });
});

test('the search for carriers waits until the withdrawal is done', async () => {
  const { store, send } = newsroom();
  await send(1, [CLAIM]);
  acceptCancellation(store, { no: 'H-1', id: 'c1', version: null }, 'webhook');

  // The search reads only the store, so the site is never called.
  const [log, site] = [pino({ enabled: false }), { gate: new Gate() } as never];
  async function searchesLeftAfterOneTurn() {
    const lane = carrierLane({ store, log, site, attempts: new Attempts(store, log, site, () => {}) });
    lane.start();
    await lane.stop();
    return store.jobs.due('carriers', 'yha', 10).length;
  }
  expect(await searchesLeftAfterOneTurn()).toBe(1);
  store.jobs.complete(store.jobs.find('cancel', 'H-1')!);
  expect(await searchesLeftAfterOneTurn()).toBe(0);
});
