import { describe, expect, test } from 'vitest';
import { settingsSchema } from '../../../bridge/src/model/settings.ts';
import { metaFor } from '../../../bridge/src/render/meta.ts';
import { slugFor } from '../../../bridge/src/render/slug.ts';
import { renderStory } from '../../../bridge/src/render/text.ts';
import { sampleStory, withoutDelimiters } from './sample.ts';

const render = (fields: object, settings = {}) =>
  renderStory(sampleStory(fields), settingsSchema.parse(settings)).text;

test.each([
  ['3 < 5 > 2', '3 &lt; 5 &gt; 2'],
  ['Ar&Ge', 'Ar&amp;Ge'],
  ['<script>x()</script>', '&lt;script&gt;x()&lt;/script&gt;'],
  ['[gallery ids="1"] [VİDEO]', '&#091;gallery ids="1"] [VİDEO]'],
])('the title and lead %j stay text', (text, html) => {
  expect(render({ title: text, lead: text })).toMatchObject({ title: html, excerpt: html });
});

describe('the lead', () => {
  test.each([
    ['excerpt', '&lt;b&gt;Özet', '<p>Metin</p>'],
    ['paragraph', '', '<p>&lt;b&gt;Özet</p><p>Metin</p>'],
    ['both', '&lt;b&gt;Özet', '<p>&lt;b&gt;Özet</p><p>Metin</p>'],
  ])('as %s', (lead, excerpt, body) => {
    const text = render({ lead: '<b>Özet', body: 'Metin' }, { lead });
    expect([text.excerpt, withoutDelimiters(text.body)]).toEqual([excerpt, body]);
  });

  test('is not repeated when the body opens with it', () => {
    const { body } = render({ lead: 'Özet', body: 'Özet\nMetin' }, { lead: 'both' });
    expect(withoutDelimiters(body)).toBe('<p>Özet</p><p>Metin</p>');
  });
});

test('the credit line closes the story, unless it is empty', () => {
  expect(withoutDelimiters(render({}, { creditLine: 'YHA <2026>' }).closing)).toBe('<p>YHA &lt;2026&gt;</p>');
  expect(render({}, { creditLine: '' }).closing).toBe('');
});

test.each([
  ["IĞDIR'da İŞÇİ şöleni", 'igdirda-isci-soleni'],
  ['İğne’nin ucu'.normalize('NFD'), 'ignenin-ucu'],
  ['🔴 Benzin 50 ₺, zam %3,5!', 'benzin-50-tl-zam-yuzde-3-5'],
  ['Kâğıt — Straße, Əli', 'kagit-strasse-eli'],
  ['🔴 عاجل', 'haber-h-7'],
  ['uzunca '.repeat(40), Array(17).fill('uzunca').join('-')],
])('%j has the slug %s', (title, slug) => {
  expect(slugFor(sampleStory({ title }))).toBe(slug);
});

test("story fields go to the theme's meta keys, escaped", () => {
  const metaMap = [
    { field: 'lead', key: 'spot' },
    { field: 'flash', key: '_son_dakika' },
    { field: 'version', key: 'surum' },
  ];
  expect(
    metaFor(sampleStory({ lead: '<img src=x>', flash: true }), settingsSchema.parse({ metaMap })),
  ).toEqual({
    spot: '&lt;img src=x&gt;',
    _son_dakika: '1',
    surum: '2',
  });
});
