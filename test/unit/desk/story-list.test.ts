import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { indexNewest } from '../../../bridge/src/desk/indexing.ts';
import { EVERY_STORY } from '../../../bridge/src/model/story-filter.ts';
import { storyFilter } from '../../../bridge/src/protocol/admin/route.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';

const folder = newFolder('desk');
const store = openStore(folder);
afterAll(() => {
  store.close();
  removeFolder(folder);
});

// Story n is the nth to arrive. Every tenth is held, and the odd ones are drafts.
store.transaction(() => {
  for (let n = 1; n <= 60; n++) {
    const title = n === 7 ? 'IĞDIR’da ışık gösterisi' : 'Vapur seferleri';
    store.db.run(
      `INSERT INTO stories (id, no, first_seen_at, updated_at, version, title, category, flash, post_status, held)
       VALUES (@n, @no, @n, @n, 1, @title, iif(@n <= 4, 'Spor', 'Gündem'), @n = 3, iif(@n % 2, 'draft', 'publish'), @n % 10 = 0)`,
      { n, no: `H-${n}`, title },
    );
    const lead = n === 9 ? 'İzmir’de sağlık taraması başladı.' : 'Sis dağıldı.';
    const body = n === 11 ? '<p>Isparta’da gül <b>hasadı</b> bitti.</p>' : '<p>İskele açık.</p>';
    const fields = n <= 2 ? { city: n === 1 ? 'İzmir' : 'İZMİR' } : {};
    const embargo = { kind: 'none' };
    const media = n === 5 ? [{ id: 'V-1', kind: 'photo', title: '', caption: '', credit: '', embargo }] : [];
    const category = n <= 4 ? 'Spor' : 'Gündem';
    store.versions.add(
      { no: `H-${n}`, version: 1, title, lead, body, category, tags: [], fields, media, embargo },
      n,
    );
  }
});
while (indexNewest(store));

const serials = (records) => records.map(({ no }) => Number(no.slice(2)));
const walk = (filter: object, stretch: object) => store.storyList.walk(storyFilter.parse(filter), stretch);
const listed = (filter: object) => serials(walk(filter, { limit: 100 }).map(({ record }) => record));

test('the newest come first, and those that need attention are found apart', () => {
  expect(listed({}).slice(0, 3)).toEqual([60, 59, 58]);
  expect(serials(store.storyList.needingAttention(EVERY_STORY, 3))).toEqual([60, 50, 40]);
  expect(listed({ view: 'attention' })).toEqual([60, 50, 40, 30, 20, 10]);
});

test.each([1, 2, 5, 6, 7, 25])('stretches of %i leave none out and repeat none', (limit) => {
  const rows = [];
  for (let more; (more = walk({}, { after: rows.at(-1)?.place, limit })).length > 0;) rows.push(...more);
  expect(serials(rows.map(({ record }) => record))).toEqual(listed({}));
  expect(new Set(listed({})).size).toBe(60);
});

test('a filter takes several values', () => {
  expect(listed({ category: ['SPOR', 'Gündem'] })).toHaveLength(60);
  expect(listed({ city: ['Kars', 'izmir'], source: ['kuzey', 'yha'] })).toEqual([2, 1]);
  expect(listed({ source: ['kuzey', 'guney'] })).toEqual([]);
});

test('filters combine', () => {
  expect(listed({ category: 'Spor' })).toEqual([4, 3, 2, 1]);
  expect(listed({ category: 'Spor', view: 'draft' })).toEqual([3, 1]);
  expect(listed({ category: 'Spor', view: 'draft', flashOnly: true, search: 'vapur' })).toEqual([3]);
});

test('a filter takes every spelling of a name, a photo and a time', () => {
  expect(listed({ category: 'SPOR' })).toEqual([4, 3, 2, 1]);
  expect(listed({ city: 'izmir' })).toEqual([2, 1]);
  expect(listed({ photoOnly: true })).toEqual([5]);
  expect(listed({ from: new Date(7).toISOString(), until: new Date(9).toISOString() })).toEqual([8, 7]);
});

test.each<[string, number[]]>([
  ['ISPARTA', [11]],
  ['izmir', [9, 2, 1]],
  ["İzmir'in", [9, 2, 1]],
  ['saglik', [9]],
  ['"gül hasadı"', [11]],
  ['“gül hasadı”', [11]],
  ['"hasadı gül"', []],
  ['"seferleri sis"', []],
  ['vapur -sis', [9]],
  ['-vapur', [7]],
  ['-"iskele açık"', [11]],
])('%s finds %j', (search, found) => expect(listed({ search })).toEqual(found));

test.each(['ığdır', 'igdir', 'Iğdır IŞIK', 'göster', 'h-7', 'ışık"*'])(
  'a search for %s finds the story',
  (search) => {
    expect(listed({ search })).toEqual([7]);
  },
);

test.each(['"', '*', 'vapur OR ışık', 'NEAR(', "'; --", '😀'])('%s is searched for as text', (search) => {
  expect(listed({ search })).toEqual([]);
});

test('an editor’s delivery log leaves the shop out', () => {
  for (const source of ['webhook', 'woocommerce'] as const)
    store.deliveries.add({ source, webhookId: null, body: Buffer.of() });
  const sources = (withPersonal: boolean) =>
    store.deliveryLog.slice({ failedOnly: false, key: '', withPersonal }, 0, 10).map(({ source }) => source);
  expect([sources(true), sources(false)]).toEqual([['woocommerce', 'webhook'], ['webhook']]);
});

test('no list of stories is sorted or read without an index', () => {
  const queries = vi.spyOn(store.db, 'all');
  onTestFinished(() => queries.mockRestore());
  listed({});
  listed({ view: 'draft', category: 'Spor', flashOnly: true });
  listed({ search: 'vapur' });
  listed({ view: 'attention' });
  walk({}, { before: `${'0'.repeat(16)}.${'0'.repeat(16)}`, limit: 5 });
  store.copies.of('H-1');
  store.storyList.latest(20);

  const steps = [...queries.mock.calls].flatMap(([sql, ...values]) =>
    store.db.all<{ detail: string }>(`EXPLAIN QUERY PLAN ${sql}`, ...values).map(({ detail }) => detail),
  );
  expect(steps.length).toBeGreaterThan(6);
  expect(steps.filter((step) => /TEMP B-TREE|SCAN stories$/.test(step))).toEqual([]);
});
