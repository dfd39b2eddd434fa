import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { searchKey } from '../../../bridge/src/model/casing.ts';
import type { StoryFilter } from '../../../bridge/src/protocol/admin.ts';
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
    store.db.run(
      'INSERT INTO story_search (rowid, text) VALUES (CAST(? AS INTEGER), ?)',
      n,
      searchKey(`H-${n} ${title}`),
    );
  }
});

function listed(filter: Partial<StoryFilter>, offset = 0, limit = 100) {
  const whole = { view: 'all' as const, search: '', category: '', flashOnly: false, ...filter };
  return store.storyList.slice(whole, offset, limit).map(({ no }) => Number(no.slice(2)));
}

test('stories that need attention come first, then the newest', () => {
  expect(listed({}, 0, 9)).toEqual([60, 50, 40, 30, 20, 10, 59, 58, 57]);
  expect(listed({ view: 'attention' })).toEqual([60, 50, 40, 30, 20, 10]);
});

test.each([1, 2, 5, 6, 7, 25])('pages of %i leave none out and repeat none', (size) => {
  const pages = Array.from({ length: Math.ceil(60 / size) + 1 }, (_, page) => listed({}, page * size, size));
  expect(pages.flat()).toEqual(listed({}));
  expect(new Set(pages.flat()).size).toBe(60);
});

test('filters combine', () => {
  expect(listed({ category: 'Spor' })).toEqual([4, 3, 2, 1]);
  expect(listed({ category: 'Spor', view: 'draft' })).toEqual([3, 1]);
  expect(listed({ category: 'Spor', view: 'draft', flashOnly: true, search: 'vapur' })).toEqual([3]);
});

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
  store.storyList.latest(20);

  const steps = [...queries.mock.calls].flatMap(([sql, ...values]) =>
    store.db.all<{ detail: string }>(`EXPLAIN QUERY PLAN ${sql}`, ...values).map(({ detail }) => detail),
  );
  expect(steps.length).toBeGreaterThan(6);
  expect(steps.filter((step) => /TEMP B-TREE|SCAN stories$/.test(step))).toEqual([]);
});
