import { expect, test } from 'vitest';
import { couldBeMissed } from '../../../bridge/src/desk/left-out.ts';

const isShown = (value: string) => couldBeMissed({ path: 'alan', value });

test('words, names and files that the post lacks are shown', () => {
  const values = ['Masa', 'İZMİR', 'yol trafiğe kapandı', '["Rize"]', 'https://cdn.example/klip.mp4?imza=1'];
  expect(values.filter((value) => !isShown(value))).toEqual([]);
});

test('ids, codes, counts and times are not', () => {
  const ids = ['0191-a', 'f81d4fae-7dec-11d0-a765-00a0c91e6bf6', 'H-BCDFG', '01J9ZK3Abc7Q'];
  const others = ['tr', 'TR', 'haber', 'false', '230', '2026-10-07T10:00:00Z', '2026-10-07 10:00'];
  expect([...ids, ...others].filter(isShown)).toEqual([]);
});
