import { expect, test } from 'vitest';
import { acceptWithdrawal } from '../../../bridge/src/media/accept.ts';
import { clock } from '../../../bridge/src/model/clock.ts';
import { instant } from '../../../bridge/src/model/instant.ts';
import { BRIDGE_ROUTES } from '../../../bridge/src/protocol/admin.ts';
import { fire, numbers, openDesk } from './wire.ts';

const inAnHour = () => ({ kind: 'until', at: instant(clock.now() + 3_600_000) });
const photo = (id: string, embargo = { kind: 'none' }) => ({
  id,
  kind: 'photo',
  title: '',
  caption: id,
  credit: '',
  embargo,
});
const sql = (change: string) => (store) => store.db.run(`UPDATE stories SET ${change} WHERE no = 'gizli'`);

test('the routes that are tried here are all that answer an author', () => {
  const routes = Object.entries(BRIDGE_ROUTES).filter(([, route]) => route.forReaders);
  expect(
    routes
      .map(([path]) => path)
      .sort()
      .join(' '),
  ).toBe(
    'searches/list searches/open searches/remove searches/save sources/list stories/categories stories/cities ' +
      'stories/list summary wire/photo wire/read',
  );
});

test.each([
  ['embargoed', () => ({ embargo: inAnHour() })],
  ['withheld', () => ({ embargo: { kind: 'withheld' } })],
  ['under an unreadable embargo', () => ({ embargo: { kind: 'unreadable', text: 'yarın' } })],
  [
    'withheld before the site has heard',
    () => ({ embargo: { kind: 'withheld' } }),
    sql(`embargo = '{"kind":"none"}'`),
  ],
  ['embargoed by an editor', () => ({}), sql(`embargo = '{"kind":"until","at":"2099-01-01T00:00:00.000Z"}'`)],
  ['killed in words', () => ({}), (store) => store.stories.setFlag('gizli', 'kill_in_words', true)],
  ['cancelled', () => ({}), (store) => store.cancellations.add('gizli', 'iptal', 1)],
  ['behind an unread version', () => ({}), sql('unreadable_version = 2')],
  ['perhaps misread', () => ({}), sql(`doubt = '{}'`)],
  ['a notice', () => ({}), sql("import_mode = 'notice'")],
  ['perhaps the rest of another', () => ({}), sql("import_mode = 'undecided'")],
])('an author learns nothing of a story that is %s', (_, fields, then = () => {}) => {
  const { arrive, author, editor, store } = openDesk();
  author('searches/save', { name: 'Yangın', filter: { search: 'yangın' }, notifies: true });
  const own = { category: 'gizli', fields: { city: 'gizli' }, flash: true, media: [photo('gizli')] };
  arrive('gizli', fire('Kars’ta'), { ...own, ...fields() });
  arrive('open', fire('Kars’ta'), { source: 'kuzey' });
  then(store);

  const filters = [
    {},
    { search: 'yangın' },
    { search: 'gizli' },
    { copiesOf: 'open' },
    { copiesOf: 'gizli' },
  ];
  const lists = filters.map((filter) => author('stories/list', { ...filter, also: ['gizli'] }));
  const rest = ['summary', 'stories/categories', 'stories/cities'].map((route) => author(route));
  expect(JSON.stringify([lists, rest, author('wire/read', { no: 'open' })])).not.toContain('gizli');
  expect(lists.map(({ rows }) => numbers(rows).join())).toEqual(['open', 'open', '', 'open', '']);
  expect([lists[0].rows[0].moreCopies, rest[0].attention]).toEqual([0, 0]);
  expect(author('searches/list')).toMatchObject([{ unseen: 1, notifies: false }]);
  for (const route of ['wire/read', 'wire/photo'])
    expect(() => author(route, { no: 'gizli', id: 'gizli' })).toThrow('No story with this number');
  expect(author('wire/photo', { no: 'open', id: 'gizli' })).toBeNull();
  expect(editor('stories/list').rows).toMatchObject([{ no: 'gizli', under: [{ no: 'open' }] }]);
});

test('a story opens when its embargo ends, and its photo when that one’s does', () => {
  const { arrive, author } = openDesk();
  arrive('later', 'Kısa.', {
    embargo: inAnHour(),
    media: [photo('iskele'), photo('gizli', { kind: 'withheld' })],
  });
  expect(author('stories/list').rows).toEqual([]);
  clock.advance(3_600_001);
  expect(author('stories/list').rows).toMatchObject([{ no: 'later', photos: 1, opening: 'Kısa.' }]);
  expect(author('stories/list', { search: 'gizli' }).rows).toEqual([]);
  expect(author('wire/read', { no: 'later' }).media).toMatchObject([{ id: 'iskele' }]);
  expect(['iskele', 'gizli'].map((id) => author('wire/photo', { no: 'later', id }))).toEqual([
    'data:iskele',
    null,
  ]);
});

test('only an editor finds a story by the caption of a photo that was withdrawn since', () => {
  const { arrive, author, editor, store } = openDesk();
  arrive('open', 'Kısa.', { media: [photo('gizli')] });
  const found = (ask, search: string) => numbers(ask('stories/list', { search }).rows).join();
  expect(found(editor, 'kısa gizli')).toBe('open');
  acceptWithdrawal(store, 'gizli');
  expect(
    ['gizli', 'kısa gizli', 'kısa -gizli', '-gizli', '"'].map((search) => found(author, search)),
  ).toEqual(['', '', 'open', 'open', '']);
});

test('an author is not told who picked a story', () => {
  const { arrive, author, editor, store } = openDesk();
  for (const source of ['first', 'copy']) {
    arrive(source, fire('Kars’ta'), { source });
    store.stories.setPick(source, { by: 'Gece editörü', status: 'draft', version: 1, categoryId: null });
  }
  const told = [author('stories/list'), author('wire/read', { no: 'first' })];
  expect(told).toMatchObject([{ rows: [{ under: [{ no: 'copy' }] }] }, { story: { no: 'first' } }]);
  expect(JSON.stringify(told)).not.toContain('Gece editörü');
  expect(editor('stories/list').rows).toMatchObject([{ pickedBy: 'Gece editörü' }]);
});
