import { expect, test } from 'vitest';
import { instantInZone, isTimeZone } from '../../bridge/src/model/time-zone.ts';

test.each([
  ['2026-03-14T09:30', 'Europe/Istanbul', '2026-03-14T06:30:00.000Z'],
  ['2015-01-14 09:30:05.25', 'Europe/Istanbul', '2015-01-14T07:30:05.250Z'],
  ['2026-07-01T00:00:00', 'America/St_Johns', '2026-07-01T02:30:00.000Z'],
  ['2026-07-01T00:00:00', 'UTC', '2026-07-01T00:00:00.000Z'],
  ['2026-10-25T01:30', 'Europe/Berlin', '2026-10-24T23:30:00.000Z'],
  ['2026-10-25T02:30', 'Europe/Berlin', '2026-10-25T01:30:00.000Z'],
  ['2026-03-29T02:30', 'Europe/Berlin', '2026-03-29T01:30:00.000Z'],
  ['2026-03-29T03:30', 'Europe/Berlin', '2026-03-29T01:30:00.000Z'],
  ['2026-03-14', 'Europe/Istanbul', null],
  ['2026-02-30T10:00', 'Europe/Istanbul', null],
  ['2026-03-14T25:00', 'Europe/Istanbul', null],
  ['2026-03-14T09:30Z', 'Europe/Istanbul', null],
])('%s in %s is %s', (local, zone, instant) => {
  expect(instantInZone(local, zone)).toBe(instant);
});

test('a zone is known by its IANA name', () => {
  const names = ['Europe/Istanbul', 'UTC', 'Europe/Ankara', '+03:00', ''];
  expect(names.filter(isTimeZone)).toEqual(['Europe/Istanbul', 'UTC']);
});
