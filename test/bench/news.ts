import { paragraphs, story, type Story } from '../support/agency/stories.ts';

export const CATEGORIES = ['Gündem', 'Ekonomi', 'Spor', 'Sağlık', 'Kültür'];
export const TAGS = Array.from({ length: 40 }, (_, index) => `konu ${index + 1}`);

const SENTENCES =
  'İlçedeki vapur seferleri, sisin öğleye doğru dağılmasının ardından yeniden başladı. İskelede bekleyen yolcular için ' +
  'ek sefer konuldu, akşam tarifesinde ise değişiklik yapılmadı. Yetkililer, hafta sonuna kadar görüş mesafesinin ' +
  'zaman zaman düşebileceğini, duyuruların izlenmesi gerektiğini bildirdi.';

let written = 0;

/** Eight paragraphs, about 3 KB, with a category and three tags that the site already has. */
export function typicalStory(fields: Partial<Story> = {}): Story {
  const serial = written++;
  return story({
    govde: paragraphs(...Array.from({ length: 8 }, (_, index) => `${index + 1}. ${SENTENCES}`)),
    kategori: CATEGORIES[serial % CATEGORIES.length],
    etiketler: [0, 7, 19].map((step) => TAGS[(serial + step) % TAGS.length]),
    ...fields,
  });
}
