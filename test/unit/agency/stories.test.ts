import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../bridge/src/model/limits.ts';
import { contentOf, delivery, haber, storyWith, varlik } from './payloads.ts';

test('a full story is read field by field', () => {
  expect(storyWith({ oncelik: 'flas', kullanim_notu: 'Yalnızca internet', medya: [varlik()] })).toEqual({
    no: 'H-7',
    source: 'yha',
    version: 2,
    unused: [{ path: 'id', value: '0191-a' }],
    doubts: [],
    notes: [],
    expiresAt: null,
    fields: {},
    title: 'Kars’ta yollar açıldı',
    lead: 'Ekipler gece boyu çalıştı.',
    body: '<p>Köy yolları ulaşıma açıldı.</p>',
    category: 'Yurt',
    tags: ['kar'],
    flash: true,
    embargo: { kind: 'none' },
    embargoFieldSeen: true,
    usageNote: 'Yalnızca internet',
    media: [
      {
        id: 'V-1',
        version: 1,
        kind: 'photo',
        url: 'https://medya.example/v1',
        title: 'Kar küreme',
        caption: 'Köy yolunda bir iş makinesi',
        credit: 'YHA',
        embargo: { kind: 'none' },
      },
    ],
    leftOff: { tags: 0, media: 0 },
  });
});

test.each([
  [{ surum_no: '10' }, { version: 10 }],
  [{ surum_no: ' 03 ' }, { version: 3 }],
  [{ no: 1230 }, { no: '1230' }],
  [{ no: ' H-7\n' }, { no: 'H-7' }],
  [{ baslik: ' İki\r\n  satır\u0000 ' }, { title: 'İki satır' }],
  [{ baslik: 'İğdır'.normalize('NFD') }, { title: 'İğdır' }],
  [{ baslik: 'Yarım \ud83d' }, { title: 'Yarım \ufffd' }],
  [{ baslik: 2027 }, { title: '2027' }],
  [
    { spot: null, govde: null, kategori: null, etiketler: null, medya: null },
    { lead: '', body: '', category: null, tags: [], media: [] },
  ],
  [{ govde: ['Bir.', 'İki.'] }, { body: 'Bir.\nİki.' }],
  [{ kategori: { id: 4, ad: 'Spor' } }, { category: 'Spor' }],
  [{ kategori: ['Spor', 'Futbol'] }, { category: 'Spor' }],
  [{ etiketler: 'faiz, kur;borsa,' }, { tags: ['faiz', 'kur', 'borsa'] }],
  [{ etiketler: [{ ad: 'faiz' }, 2027, ' ', null] }, { tags: ['faiz', '2027'] }],
  [{ oncelik: 'FLAŞ' }, { flash: true }],
  [{ oncelik: null }, { flash: false }],
  [{ kullanim_notu: ' ' }, { usageNote: null }],
  [{ kullanim_notu: { kisit: 'basılı' } }, { usageNote: '{"kisit":"basılı"}' }],
  [{ medya: varlik({ id: 9, tur: 'Fotoğraf', surum_no: undefined }) }, { media: [{ id: '9', version: 1 }] }],
])('%j is read as %j', (sent, read) => {
  expect(storyWith(sent)).toMatchObject({ ...read, leftOff: { tags: 0, media: 0 } });
});

test('tags that differ only in case are one, and tags that differ in a letter are two', () => {
  const etiketler = ['SAĞLIK', 'Sağlık', 'FIFA', 'Fifa', 'Kültür & Sanat', 'Kültür & Sanat', 'Şam', 'Sam'];
  expect(storyWith({ etiketler }).tags).toEqual(['SAĞLIK', 'FIFA', 'Kültür & Sanat', 'Şam', 'Sam']);
});

test('tags and media past the limit, or unreadable, are left off and counted', () => {
  const sixty = Array.from({ length: 60 }, (_, index) => `e${index}`);
  const story = storyWith({
    etiketler: ['x'.repeat(201), ...sixty],
    medya: ['V-0', varlik({ tur: 'ses' }), varlik({ adres: '' }), ...sixty.map((id) => varlik({ id }))],
  });
  expect(story.tags).toEqual(sixty.slice(0, LIMITS.tagsPerStory));
  expect(story.media.map(({ id }) => id)).toEqual(sixty.slice(0, LIMITS.mediaPerStory));
  expect(story.leftOff).toEqual({ tags: 11, media: 13 });
});

test('a photo listed twice is one photo', () => {
  expect(storyWith({ medya: [varlik(), varlik()] })).toMatchObject({ media: [{}], leftOff: { media: 0 } });
});

describe('a story that cannot be read', () => {
  const read = (fields: object) => contentOf(delivery('haber.yeni', { haber: haber(fields) }));

  test('names the fields that it had in place of a title', () => {
    expect(read({ baslik: undefined, manset: 'Başlık' })).toEqual({
      kind: 'unreadable',
      code: 'no_title',
      message: expect.stringMatching(/"baslik".*manset.*story\.title.*YHA_PROFILE/),
      subject: { type: 'story', key: 'H-7' },
      version: 2,
    });
  });

  test.each([
    [{ baslik: '  ' }, 'no_title'],
    [{ baslik: { tr: 'Başlık' } }, 'no_title'],
    [{ govde: { html: '<p>Metin</p>' } }, 'no_body'],
    [{ no: '' }, 'no_no'],
    [{ no: 2 ** 60 }, 'no_no'],
    [{ no: 'ş'.repeat(96) }, 'no_no'],
    ...[undefined, 'iki', 0, -1, 1.5, '1e3'].map((version) => [{ surum_no: version }, 'no_version'] as const),
  ])('%j fails as %s', (fields, code) => {
    expect(read(fields)).toMatchObject({ kind: 'unreadable', code });
  });
});
