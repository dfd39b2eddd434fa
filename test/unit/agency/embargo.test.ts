import { describe, expect, test } from 'vitest';
import { builtIn, contentOf, delivery, haber, storyWith, varlik } from './payloads.ts';

const AT = '2026-10-07T14:00:00.000Z';

test.each([
  '2026-10-07T14:00:00Z',
  '2026-10-07T17:00:00+03:00',
  '2026-10-07T17:00:00+0300',
  '2026-10-07 17:00+03',
  '2026-10-07T14:00:00.0000000Z',
  ' 2026-10-07t14:00:00z ',
  '2026-10-07 14:00:00 UTC',
  '2026-10-07T09:30:00-04:30',
])('%j is the same instant', (ambargo) => {
  expect(storyWith({ ambargo }).embargo).toEqual({ kind: 'until', at: AT });
});

test.each([
  'yarın sabah',
  '2026-10-07T14:00:00',
  '2026-10-07',
  '07.10.2026 14:00',
  '2026-02-30T14:00:00Z',
  '2026-13-01T14:00:00Z',
  '2026-10-07T25:00:00Z',
  '9999-12-31T23:59:59-03:00',
  1791371942,
  0,
  true,
  { bitis: AT },
])('%j is unreadable, not guessed', (ambargo) => {
  const text = typeof ambargo === 'string' ? ambargo : JSON.stringify(ambargo);
  expect(storyWith({ ambargo }).embargo).toEqual({ kind: 'unreadable', text });
});

test.each([null, '', false])('%j is no embargo', (ambargo) => {
  expect(storyWith({ ambargo })).toMatchObject({ embargo: { kind: 'none' }, embargoFieldSeen: true });
});

test('a story with no embargo field at all says so', () => {
  expect(storyWith({ ambargo: undefined }).embargoFieldSeen).toBe(false);
});

test('of the two spellings, the stricter decides', () => {
  expect(storyWith({ ambargo: null, embargo: AT }).embargo).toEqual({ kind: 'until', at: AT });
  expect(storyWith({ ambargo: '2020-01-01T00:00Z', embargo: AT }).embargo).toEqual({ kind: 'until', at: AT });
  expect(storyWith({ ambargo: AT, embargo: 'akşam' }).embargo.kind).toBe('unreadable');
});

describe('a field that the profile does not map', () => {
  test.each([
    { embargo_zamani: AT },
    { AMBARGOLU: true },
    { yayin: { kosullar: [{ ambargoBitis: AT }] } },
    { yayin: { ambargo: AT } },
    { ambargo: AT, ambargo_notu: 'Saat değişebilir' },
    { medya: [varlik({ ambargo_saati: '14:00' })] },
  ])('%j makes the embargo unreadable', (fields) => {
    expect(storyWith(fields).embargo.kind).toBe('unreadable');
  });

  test('counts outside the story too, and is shown to the editor', () => {
    const beside = delivery('haber.yeni', { haber: haber(), ambargo: AT });
    const above = delivery('haber.yeni', { haber: haber() }, { ambargo: AT });
    expect(contentOf(beside)).toMatchObject({ story: { embargo: { text: `$event.ambargo: ${AT}` } } });
    expect(contentOf(above)).toMatchObject({ story: { embargo: { text: `$envelope.ambargo: ${AT}` } } });
  });

  test('does not count when it is empty, or the profile sets it aside', () => {
    const empty = { ambargolu: false, ambargo_notu: '', embargo_bilgisi: { bitis: null } };
    expect(storyWith(empty).embargo.kind).toBe('none');
    const profile = { ...builtIn, notEmbargo: ['ambargo_notu'] };
    expect(storyWith({ ambargo_notu: 'yok' }, profile).embargo.kind).toBe('none');
  });

  test('is not hidden by a mapped path that the payload lacks', () => {
    const profile = { ...builtIn, story: { ...builtIn.story, embargo: ['ambargo.bitis'] } };
    expect(storyWith({ ambargo: { bitis: AT, neden: 'tören' } }, profile).embargo.kind).toBe('until');
    expect(storyWith({ ambargo: { son: AT } }, profile).embargo.kind).toBe('unreadable');
    expect(storyWith({ ambargo: AT }, profile).embargo.kind).toBe('unreadable');
  });
});

test("a photo's own embargo is the photo's alone", () => {
  expect(storyWith({ medya: [varlik({ ambargo: AT })] })).toMatchObject({
    embargo: { kind: 'none' },
    media: [{ embargo: { kind: 'until', at: AT } }],
  });
});
