import { expect, test, vi } from 'vitest';
import { foldedCopiesOf } from '../../../admin-ui/src/dashboard/stories/folded-copies.ts';
import { linesOf } from '../../../admin-ui/src/dashboard/stories/lines.ts';
import {
  atTop,
  MOST_ROWS,
  refreshed,
  rowsOf,
  withNewer,
  withOlder,
} from '../../../admin-ui/src/dashboard/stories/list-window.ts';
import { clock } from '../../../bridge/src/model/clock.ts';
import { Dice } from '../../soak/dice.ts';
import { fire, numbers, openDesk } from './wire.ts';

vi.mock('../../../admin-ui/src/dashboard/site.ts', () => ({ site: {} }));

test.each([{ view: 'desk' }, { view: 'desk', search: 'depo' }])(
  'going down %j and up again among arrivals, copies and dismissals shows each event once',
  (filter) => {
    const { arrive, editor, store } = openDesk();
    const dice = new Dice('window');
    const list = (from = {}) => editor('stories/list', { ...filter, limit: 20, ...from });
    const start = clock.now() - 1000;
    // Several come in one millisecond.
    for (let n = 0; n < 220; n++) arrive(`H-${n}`, `Depo ${n}.`, {}, start + Math.floor(n / 7));
    for (let n = 0; n < 20; n++) arrive(`H-${n * 11}`, fire('Kars’ta', n), { version: 2 }, start + n);
    for (let n = 0; n < 20; n++) arrive(`K-${n}`, fire('Kars’ta', n), { source: 'kuzey' }, start + 40);

    let held = atTop(list());
    const seen = [...held.rows];
    const late: string[] = [];
    while (held.hasOlder) {
      for (const { no } of seen.slice(-20).filter(() => dice.chance(0.2)))
        store.stories.setImportMode(no, 'passed');
      late.push(`late-${late.length}`);
      arrive(late.at(-1)!, 'Depo.');
      const before = held.rows;
      held = withOlder(refreshed(held, list(), []), list({ after: held.last }));
      seen.push(...held.rows.filter(({ no }) => !numbers(before).includes(no)));
      expect(held.rows.length).toBeLessThanOrEqual(MOST_ROWS);
    }
    expect(new Set(seen.flatMap((row) => numbers([row, ...row.under]))).size).toBe(240);
    expect(seen).toHaveLength(220);
    expect(held).toMatchObject({ hasNewer: true, arrivals: late.length });

    while (held.hasNewer) held = withNewer(held, list({ before: held.first }));
    expect(numbers(held.rows.slice(0, late.length))).toEqual(late.reverse());
    expect(held).toMatchObject({ rows: { length: MOST_ROWS }, hasOlder: true, arrivals: 0 });
  },
);

test('a row keeps its place when it is corrected, flagged or found to be a copy', () => {
  const { arrive, editor, store } = openDesk();
  const start = clock.now() - 1000;
  arrive('a', fire('Kars’ta'), {}, start);
  arrive('b', 'Kısa.', { source: 'kuzey' }, start + 1);
  arrive('c', 'Kısa.', {}, start + 2);
  const held = atTop(editor('stories/list'));
  arrive('b', fire('Kars’ta'), { source: 'kuzey', version: 2 });
  store.stories.setFlag('a', 'legal_warning', true);

  const also = numbers(held.rows);
  const later = refreshed(held, editor('stories/list', { also }), also);
  expect(linesOf(rowsOf(later), [1], '').map(({ story }) => [story.no, story.version])).toEqual([
    ['c', 1],
    ['b', 2],
    ['a', 1],
  ]);
  expect([later.arrivals, numbers(rowsOf(atTop(editor('stories/list'))))]).toEqual([0, ['a', 'c']]);
});

test('a late copy is announced while the row of the dismissed story is still held', () => {
  const { arrive, editor, store } = openDesk();
  const list = () => editor('stories/list', { view: 'desk', also: ['first'] });
  arrive('first', fire('Kars’ta'), {}, clock.now() - 1000);
  const held = atTop(list());
  store.stories.setImportMode('first', 'passed');
  arrive('late', fire('Kars’ta'), { source: 'kuzey' });
  expect(refreshed(held, list(), ['first'])).toMatchObject({ rows: [{ no: 'first' }], arrivals: 1 });
});

test('dismissing a folded row takes the copies that wait under it, and an unfolded one goes alone', () => {
  const { arrive, editor, store } = openDesk();
  for (const source of ['first', 'waiting', 'picked']) arrive(source, fire('Kars’ta'), { source });
  store.stories.setImportMode('picked', 'requested');
  const { rows } = editor('stories/list');
  const copies = (named, unfolded: number[]) =>
    numbers(foldedCopiesOf(rows[0], linesOf(rows, unfolded, ''), named));
  expect(copies(rows, [])).toEqual(['waiting']);
  expect(copies([rows[0], rows[0].under[0]], [])).toEqual([]);
  expect(copies(rows, [rows[0].event])).toEqual([]);
});
