import { expect, test } from 'vitest';
import { matchingRules } from '../../bridge/src/decide/rules.ts';
import { sameName, searchKey } from '../../bridge/src/model/casing.ts';
import { mappingOf, type Rule } from '../../bridge/src/model/settings.ts';
import { sampleStory } from './render/sample.ts';

const NOON = { at: Date.parse('2026-10-07T12:00Z'), timeZone: 'UTC' };
const holds = (when: Rule['when'], fields = {}, moment = NOON) =>
  matchingRules(sampleStory(fields), [{ name: 'rule', when, then: {} }], moment).length > 0;

test('the first rule that matches decides', () => {
  const rules: Rule[] = [
    { name: 'magazine', when: { categories: ['Magazin'] }, then: { skip: true } },
    { name: 'flash', when: { priority: 'flash' }, then: { status: 'publish' } },
    { name: 'sport', when: { categories: ['Spor'] }, then: { status: 'publish' } },
  ];
  const decidedBy = (fields: object) => matchingRules(sampleStory(fields), rules, NOON).at(-1)?.name;
  expect(decidedBy({ category: 'MAGAZİN', flash: true })).toBe('magazine');
  expect(decidedBy({ category: 'Spor', flash: true })).toBe('flash');
  expect(decidedBy({ category: 'spor' })).toBe('sport');
  expect(decidedBy({ category: null })).toBeUndefined();
});

test.each<[Rule['when'], boolean]>([
  [{}, true],
  [{ tags: [] }, true],
  [{ tags: ['yağmur', 'KAR'] }, true],
  [{ tags: ['kar'], priority: 'flash' }, false],
  [{ tags: ['yağmur, kar'] }, true],
  [{ tags: ['yağmur, çamur'] }, false],
  [{ categories: ['Magazin, Yurt'] }, true],
  [{ titleWords: ['deprem; yollar'] }, true],
  [{ titleWords: ['KARS'] }, true],
  [{ titleWords: ['kar'] }, false],
  [{ titleWords: ['YOLLAR  AÇILDI'] }, true],
  [{ titleWords: ['açıldı yollar'] }, false],
  [{ titleWords: ['.*'] }, false],
])(`%j matches "Kars'ta yollar açıldı": %s`, (when, matches) => {
  expect(holds(when)).toBe(matches);
});

test.each<[Rule['when'], boolean]>([
  [{ textWords: ['ISPARTA'] }, true],
  [{ textWords: ['ırmak taştı'] }, true],
  [{ textWords: ['irmak'.normalize('NFD'), 'yok'] }, true],
  [{ textWords: ['İSPARTA’DA sel'] }, false],
  [{ textWords: ['EKİPLER'.normalize('NFD')] }, true],
  [{ textWords: ['açıldı ekipler'] }, false],
  [{ textWords: ['strong'] }, false],
  [{ textWords: ['köprü'] }, false],
  [{ textWords: ['KÖPRÜ*'] }, true],
  [{ textWords: ['kopru*'] }, false],
  [{ titleWords: ['yol*'] }, true],
  [{ withoutWords: [] }, true],
  [{ withoutWords: ['deprem'] }, true],
  [{ withoutWords: ['deprem, KARS'] }, false],
  [{ withoutWords: ['deprem', 'YIKIL*'] }, false],
  [{ hasPhoto: false }, true],
  [{ hasPhoto: true }, false],
])('%j holds of a text about a flood: %s', (when, matches) => {
  const body = '<p>Isparta’da <strong>Irmak</strong>&nbsp;taştı, köprüler yıkıldı.</p>';
  expect(holds(when, { body, media: [{ kind: 'video' }] })).toBe(matches);
});

test.each<[Rule['when'], string, string, boolean]>([
  [{ hours: ['23:00-07:00'] }, '2026-10-09T20:00Z', 'Europe/Istanbul', true],
  [{ hours: ['23:00-07:00'] }, '2026-10-09T19:59:59Z', 'Europe/Istanbul', false],
  [{ hours: ['23.00 – 7'] }, '2026-10-10T03:59:59Z', 'Europe/Istanbul', true],
  [{ hours: ['23:00-07:00'] }, '2026-10-10T04:00Z', '+03:00', false],
  [{ hours: ['12-13', '18:30-24:00'] }, '2026-10-10T03:29Z', '-03:30', true],
  [{ hours: ['18:30-00:00'] }, '2026-10-10T03:30Z', '-03:30', false],
  [{ hours: ['00:00-24:00'] }, '2026-10-10T00:00Z', 'UTC', true],
  [{ hours: ['06:00-07:00'] }, '2026-07-01T04:30Z', 'Europe/Berlin', true],
  [{ hours: ['06:00-07:00'] }, '2026-12-01T04:30Z', 'Europe/Berlin', false],
  // The 9th is a Friday, and a night counts as the day on which it begins.
  [{ days: ['sat'] }, '2026-10-09T21:00Z', 'Europe/Istanbul', true],
  [{ days: ['fri'], hours: ['23-07'] }, '2026-10-10T01:00Z', 'Europe/Istanbul', true],
  [{ days: ['sat'], hours: ['23-07'] }, '2026-10-10T01:00Z', 'Europe/Istanbul', false],
  [{ days: ['sat'], hours: ['23-07'] }, '2026-10-11T01:00Z', 'Europe/Istanbul', true],
])('%j holds at %s in %s: %s', (when, time, timeZone, matches) => {
  expect(holds(when, {}, { at: Date.parse(time), timeZone })).toBe(matches);
});

test.each([
  ['SAĞLIK', 'Sağlık', true],
  ['FIFA', 'Fifa', true],
  ['FIFA DÜNYA KUPASI', 'Fifa Dünya Kupası', true],
  ['İZMİR'.normalize('NFD'), ' izmir', true],
  ['Şam', 'Sam', false],
  ['Çin', 'Cin', false],
  ['sık', 'sik', false],
])('%j and %j are the same name: %s', (a, b, same) => {
  expect(sameName(a, b)).toBe(same);
});

test('a search ignores case and accents', () => {
  expect(['IĞDIR', 'Iğdır', 'İĞDİR', 'igdir'].map(searchKey)).toEqual(Array(4).fill('igdir'));
});

test('a row of the category map may list several names, and a row with the name alone comes first', () => {
  const map = ['Magazin, Yaşam', 'Kültür, Sanat', 'Yaşam'].map((name, index) => ({
    name,
    termId: index + 1,
  }));
  const termOf = (category: string) => mappingOf(category, map)?.termId;
  expect(['MAGAZİN', 'Kültür, Sanat', 'Yaşam', 'Spor'].map(termOf)).toEqual([1, 2, 3, undefined]);
});
