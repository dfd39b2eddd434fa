import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clock } from '../../../bridge/src/model/clock.ts';
import { MIGRATIONS } from '../../../bridge/src/store/migrations/index.ts';
import { removeRules } from '../../../bridge/src/store/rule-columns.ts';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { acceptVersion } from '../../../bridge/src/stories/accept.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { sampleStory } from '../render/sample.ts';
import { fire, numbers, openDesk } from './wire.ts';

const events = ({ rows }) => rows.map((row) => numbers([row, ...row.under]));

test('a copy is under its story however many of the same formula came between', () => {
  const { arrive, editor } = openDesk();
  arrive('first', fire('Kars’ta'));
  for (let n = 4; n < 64; n++) arrive(`other-${n}`, fire(n % 2 ? 'Kars’ta' : 'Rize’de', n));
  arrive('copy', `KARS (KZA) - ${fire('Kars’ta')} FOTOĞRAFLI`, { source: 'kuzey' });

  const all = events(editor('stories/list', { limit: 100 }));
  expect([all.length, all.at(-1)]).toEqual([61, ['first', 'copy']]);
  expect(events(editor('stories/list', { source: 'kuzey' }))).toEqual([['copy', 'first']]);
  expect(events(editor('stories/list', { search: '"3 araçla"' }))).toEqual([['copy', 'first']]);
});

test.each([
  ['in the text', ['Kars’ta', {}], ['Rize’de', {}]],
  ['of a district', ['Zara ilçesinde', {}], ['Hafik ilçesinde', {}]],
  ['in a dateline', ['KARS - Dün', {}], ['RİZE - Dün', {}]],
  ['in the headline', ['Dün', { title: 'Kars’ta yangın' }], ['Dün', { title: 'Rize’de yangın' }]],
  ['in the city’s field', ['Dün', { fields: { city: 'Kars' } }], ['Dün', { fields: { city: 'RİZE' } }]],
])(
  'a formula with another place %s is another event, and a text with no place does not tie them',
  (_, ...both) => {
    const { arrive, editor } = openDesk();
    for (const [at, [place, fields]] of both.entries()) arrive(`own-${at}`, fire(place), fields);
    expect(events(editor('stories/list'))).toEqual([['own-1'], ['own-0']]);
    arrive('placeless', fire('Dün'));
    expect(events(editor('stories/list'))).toHaveLength(2);
  },
);

test('a long statement is one event from whichever bureau it comes', () => {
  const { arrive, editor } = openDesk();
  const statement = Array.from(
    { length: 150 },
    (_, at) => `söz${'abcçdefgh'[at % 9]}${'klmnoprstuvyzağıü'[at % 17]}`,
  ).join(' ');
  arrive('one', statement, { fields: { city: 'Ankara' } });
  arrive('two', statement, { fields: { city: 'İstanbul' }, source: 'kuzey' });
  expect(events(editor('stories/list'))).toEqual([['one', 'two']]);
});

test('a corrected story stays in its event, and one that is rewritten leaves the rest together', () => {
  const { arrive, editor } = openDesk();
  for (const source of ['a', 'b', 'c']) arrive(source, fire('Kars’ta'), { source });
  arrive('a', fire('Kars’ta', 5), { source: 'a', version: 2 });
  expect(events(editor('stories/list'))).toEqual([['a', 'b', 'c']]);
  arrive('a', 'Göl kıyısındaki kış koşusuna bu yıl çevre okullardan çok sayıda öğrenci katıldı.', {
    source: 'a',
    version: 3,
  });
  expect(events(editor('stories/list')).sort()).toEqual([['a'], ['b', 'c']]);
});

test('a story costs no more after hundreds like it, and the one that is on the site is named first', () => {
  const { arrive, editor, store } = openDesk();
  const queries = vi.spyOn(store.db, 'all');
  function rowsRead(no: string) {
    queries.mockClear();
    arrive(no, fire('Kars’ta'));
    return queries.mock.results.flatMap(({ value }) => value).length;
  }
  const costs = Array.from({ length: 200 }, (_, n) => rowsRead(`H-${n}`));
  expect(costs[199]).toBe(costs[20]);

  store.db.run("UPDATE stories SET post_status = 'publish', had_post = 1 WHERE no = 'H-90'");
  expect(store.copies.of('H-199')[0]?.no).toBe('H-90');
  expect(editor('stories/list').rows).toMatchObject([{ no: 'H-0', moreCopies: 189 }]);
  expect(editor('stories/list', { copiesOf: 'H-0', limit: 100 })).toMatchObject({
    rows: { length: 100 },
    hasMore: true,
  });
});

test('the same words are another event after two days, and after a week of daily repeats', () => {
  const { arrive, editor } = openDesk();
  for (const day of [0, 3, 4, 5, 6, 7, 8, 9, 10]) {
    clock.advance((day === 3 ? 3 : 1) * 86_400_000 + 1000);
    arrive(`day-${day}`, fire('Kars’ta'));
  }
  expect(numbers(editor('stories/list').rows)).toEqual(['day-10', 'day-3', 'day-0']);
});

test.each([
  ['picked', (store) => store.stories.setImportMode('first', 'requested')],
  ['dismissed', (store) => store.stories.setImportMode('first', 'passed')],
  ['killed', (store) => store.cancellations.add('first', 'iptal', 1)],
])('a late copy of a story that was %s is new on the desk, and no action moves it again', (_, dealWith) => {
  const { arrive, editor, store } = openDesk();
  const desk = (from = {}) => editor('stories/list', { view: 'desk', ...from }).rows;
  const next = (no: string, text: string) => {
    clock.advance(1000);
    arrive(no, text, { source: no });
  };
  next('first', fire('Kars’ta'));
  dealWith(store);
  next('other', 'Kısa.');
  const [top] = desk();
  next('late', fire('Kars’ta'));
  expect(events({ rows: desk({ before: top.place }) })).toEqual([['late', 'first']]);

  const [{ place }] = desk();
  next('newest', 'Kısa.');
  next('later', fire('Kars’ta'));
  store.stories.setImportMode('late', 'passed');
  store.storyIndex.outdate('later');
  expect(desk()).toMatchObject([{ no: 'newest' }, { no: 'later', place }, { no: 'other' }]);
});

test.each(['before', 'after'])(
  'a late copy that is indexed %s its draft is made is new under Drafts',
  (when) => {
    const { editor, store } = openDesk();
    const drafts = (from = {}) => editor('stories/list', { view: 'draft', ...from }).rows;
    const setStatus = (no: string, status: string) =>
      store.db.run('UPDATE stories SET post_status = ?, had_post = 1 WHERE no = ?', status, no);
    function draft(no: string, text: string) {
      clock.advance(1000);
      const story = sampleStory({ no, source: no, version: 1, lead: '', body: `<p>${text}</p>` });
      acceptVersion(store, story, { source: 'webhook', sentAt: clock.now(), archiveOnly: false });
      if (when === 'before') drafts();
      setStatus(no, 'draft');
      drafts();
    }
    draft('first', fire('Kars’ta'));
    setStatus('first', 'publish');
    draft('other', 'Kısa.');
    const [top] = drafts();
    draft('late', fire('Kars’ta'));
    expect(events({ rows: drafts({ before: top.place }) })).toEqual([['late', 'first']]);

    draft('later', fire('Kars’ta'));
    const [{ place }] = drafts();
    setStatus('late', 'trash');
    expect(drafts()).toMatchObject([{ no: 'later', place }, { no: 'other' }]);
  },
);

test('under a filter, an event stands where the first story that the filter is about does', () => {
  const { arrive, editor, author } = openDesk();
  const start = clock.now() - 1000;
  arrive('first', fire('Kars’ta'), { embargo: { kind: 'withheld' } }, start);
  arrive('other', 'Kısa.', { source: 'kuzey' }, start + 1);
  arrive('copy', fire('Kars’ta'), { source: 'kuzey' }, start + 2);
  const shown = (filter: object) => numbers(editor('stories/list', filter).rows);
  expect(shown({})).toEqual(['other', 'first']);
  expect(shown({ source: 'kuzey' })).toEqual(['copy', 'other']);
  expect(shown({ view: 'desk', from: new Date(start + 1).toISOString() })).toEqual(['copy', 'other']);
  expect(numbers(author('stories/list').rows)).toEqual(['copy', 'other']);
});

test('flashes that are only a headline are one event when they say the same', () => {
  const { arrive, editor } = openDesk();
  const flash = (no: string, title: string) => arrive(no, '', { title, body: '', flash: true, source: no });
  flash('a', 'Kars’ta okullar yarın 1 gün tatil edildi');
  flash('b', "KARS'TA OKULLAR YARIN 1 GÜN TATİL EDİLDİ");
  flash('c', 'Kars’ta okullar yarın 2 gün tatil edildi');
  flash('d', 'Rize’de okullar yarın 1 gün tatil edildi');
  for (const no of ['e', 'f']) flash(no, 'Korkutan bir deprem daha');
  expect(events(editor('stories/list')).sort()).toEqual([['a', 'b'], ['c'], ['d'], ['e'], ['f']]);
});

test('resends are under the row, each after its own story, and an author gets none', () => {
  const { arrive, editor, author, store } = openDesk();
  for (const no of ['first', 'copy']) {
    arrive(no, fire('Kars’ta'), { source: no });
    arrive(`${no}-again`, fire('Kars’ta'), { source: no });
    const joining = { story: no, use: 'resend', reason: 'repeat', isOpen: false, hadPost: false, at: 1 };
    store.joinings.save(`${no}-again`, joining);
    store.stories.setImportMode(`${no}-again`, 'joined');
    store.storyIndex.outdate(`${no}-again`);
  }
  expect(events(editor('stories/list'))).toEqual([['first', 'first-again', 'copy', 'copy-again']]);
  expect(events(author('stories/list'))).toEqual([['first', 'copy']]);
});

test('a story that an editor dismissed is under Dismissed, and one that nobody picked under Skipped', () => {
  const { arrive, editor, store } = openDesk();
  for (const no of ['dismissed', 'forgotten']) arrive(no, 'Kısa.');
  store.stories.setImportMode('dismissed', 'passed');
  expect(editor('summary').hasDesk).toBe(true);
  store.stories.passOverUnpicked(clock.now() + 1);
  expect(editor('summary').hasDesk).toBe(false);
  expect(['removed', 'skipped'].map((view) => numbers(editor('stories/list', { view }).rows))).toEqual([
    ['dismissed'],
    ['forgotten'],
  ]);
});

test('pairs of copies, dismissals and saved searches that were stored earlier are kept', () => {
  const folder = newFolder('upgrade');
  onTestFinished(() => removeFolder(folder));
  const earlier = new Sqlite(path.join(folder, 'yha-bridge.sqlite'));
  for (const [applied, migration] of MIGRATIONS.slice(0, 17).entries()) {
    if (applied === 9) removeRules(earlier);
    earlier.exec(migration);
  }
  earlier.exec(`
    PRAGMA user_version = 17;
    INSERT INTO stories (no, first_seen_at, updated_at, import_mode)
    VALUES ('a', 1, 1, 'passed'), ('b', 2, 2, 'passed'), ('c', 3, 3, 'desk'), ('d', 4, 4, 'desk');
    INSERT INTO copies VALUES ('a', 'b'), ('b', 'a'), ('b', 'c'), ('c', 'b');
    INSERT INTO history (no, at, action, detail) VALUES ('a', 1, 'passed_over', '{}');
    INSERT INTO saved_searches VALUES (1, 1, 'Spor', '{"category":"Spor","city":""}', 0, 0)`);
  earlier.close();

  const store = openStore(folder);
  onTestFinished(store.close);
  expect(store.copies.of('c').map(({ no, state }) => [no, state])).toEqual([
    ['a', 'dismissed'],
    ['b', 'skipped'],
  ]);
  expect(store.savedSearches.of(1)[0]?.filter).toMatchObject({ category: ['Spor'], city: [], source: [] });
});
