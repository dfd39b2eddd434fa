import { loadProfile } from '../../../bridge/src/sources/yha/profile.ts';
import { readDelivery } from '../../../bridge/src/sources/yha/read-event.ts';

export const builtIn = loadProfile(null);

export const bytesOf = (payload: unknown) => Buffer.from(JSON.stringify(payload));

export const haber = (fields = {}) => ({
  id: '0191-a',
  no: 'H-7',
  surum_no: 2,
  baslik: 'Kars’ta yollar açıldı',
  spot: 'Ekipler gece boyu çalıştı.',
  govde: '<p>Köy yolları ulaşıma açıldı.</p>',
  kategori: 'Yurt',
  etiketler: ['kar'],
  oncelik: 'normal',
  ambargo: null,
  kullanim_notu: null,
  medya: [],
  ...fields,
});

export const varlik = (fields = {}) => ({
  id: 'V-1',
  surum_no: 1,
  tur: 'foto',
  adres: 'https://medya.example/v1',
  baslik: 'Kar küreme',
  aciklama: 'Köy yolunda bir iş makinesi',
  kredi: 'YHA',
  ambargo: null,
  ...fields,
});

export const delivery = (type: string, veri: object, fields = {}) => ({
  surum: 1,
  olay_turu: type,
  zaman: '2026-10-07T11:19:02Z',
  deneme: false,
  veri: { olay_id: 'olay-1', ...veri },
  ...fields,
});

export const contentOf = (payload: unknown, profile = builtIn) =>
  readDelivery(bytesOf(payload), profile).content;

export function storyWith(fields: object, profile = builtIn) {
  const content = contentOf(delivery('haber.yeni', { haber: haber(fields) }), profile);
  if (content.kind !== 'story') throw new Error(`Not read as a story: ${JSON.stringify(content)}`);
  return content.story;
}
