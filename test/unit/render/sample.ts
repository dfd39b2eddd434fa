import type { Story } from '../../../bridge/src/model/story.ts';
import { renderStory } from '../../../bridge/src/render/text.ts';

export const sampleStory = (fields: Partial<Story> = {}): Story => ({
  no: 'H-7',
  source: 'yha',
  version: 2,
  title: "Kars'ta yollar açıldı",
  lead: 'Ekipler gece boyu çalıştı.',
  body: '<p>Köy yolları ulaşıma açıldı.</p>',
  category: 'Yurt',
  tags: ['kar'],
  flash: false,
  embargo: { kind: 'none' },
  embargoFieldSeen: true,
  usageNote: null,
  notes: [],
  expiresAt: null,
  fields: {},
  media: [],
  leftOff: { tags: 0, media: 0 },
  ...fields,
});

export const blocksOf = (body: string) =>
  renderStory(sampleStory({ body }), { lead: 'excerpt', creditLine: '', embeds: true }).text.body;

export const withoutDelimiters = (blocks: string) =>
  blocks.replace(/<!-- \/?wp:.*?-->|\n| class="wp-.*?"/g, '');

export const htmlOf = (body: string) => withoutDelimiters(blocksOf(body));
