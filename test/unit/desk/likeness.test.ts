import { expect, test } from 'vitest';
import { openDesk } from './wire.ts';

const FIRE =
  'Çarşıdaki bir depoda gece yarısı yangın çıktı. İtfaiye ekipleri alevleri 3 araçla kısa sürede söndürdü. ' +
  'Depodaki malzemeler kullanılamaz hâle gelirken yaralanan olmadı. Yangının nedeni araştırılıyor.';
const market = (index: string, change: string) =>
  `Borsa güne ${index} puandan başladı. Açılışta endeks önceki kapanışa göre yüzde ${change} değer kazandı. ` +
  'Sektörler arasında en çok bankacılık yükseldi, en çok ulaştırma geriledi. Analistler gün içinde veri gündeminin izleneceğini belirtti.';

test.each<[string, string, string, boolean]>([
  ['a dateline and a sign-off', FIRE, `KARS (KZA) - ${FIRE} 29.12.2026 FOTOĞRAFLI`, true],
  ['capitals', FIRE, FIRE.toLocaleUpperCase('tr'), true],
  ['one reworded phrase', FIRE, FIRE.replace('kısa sürede', 'çabucak'), true],
  ['another way to write a figure', market('9.870', '1,2'), market('9.870', '1.2'), true],
  ["another day's figures", market('9.870', '1,2'), market('9.910', '0,4'), false],
  ['figures in words', FIRE.replace('3', 'iki'), FIRE.replace('3', 'beş'), false],
  ['another story', FIRE, market('9.870', '1,2'), false],
  [
    'a long round-up that quotes it',
    FIRE,
    [FIRE, ...Array.from({ length: 80 }, (_, at) => `konu ${at}`)].join(' '),
    false,
  ],
])('%s', (_, one, other, isCopy) => {
  const { arrive, store } = openDesk();
  arrive('one', one);
  arrive('other', other, { source: 'kuzey' });
  expect(store.copies.of('one')).toHaveLength(Number(isCopy));
});
