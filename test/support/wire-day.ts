/** A day's stories from three agencies. The places are real, and every event is invented. */
import { Dice } from '../soak/dice.ts';
import { drawPhoto } from './agency/photos.ts';
import { created, paragraphs, story } from './agency/stories.ts';
import type { Rig } from './rig.ts';
import { ninjs1 } from './wires/documents.ts';
import type { listSources } from './wires/sources.ts';

export const WIRES = [
  { id: 'kuzey', name: 'Kuzey Ajansı', folder: 'kuzey' },
  { id: 'guney', name: 'Güney Ajansı', folder: 'guney' },
];
export const DESK_SETTINGS = { newStoryStatus: 'desk', profile: { fields: { city: 'il' } } };

const CITIES = ['İzmir', 'Isparta', 'Kars', 'Rize', 'Muğla', 'Sivas', 'Edirne', 'Mardin', 'Bolu', 'Niğde'];
const TOPICS = [
  ['Gündem', 'kar yağışı # köy yolunu kapattı', 'Ekipler yolları açmak için gece boyunca çalıştı.'],
  ['Gündem', 'depo yangını # dakikada söndürüldü', 'Yangının nedeni araştırılıyor.'],
  ['Gündem', 'su kesintisi # sokağı etkileyecek', 'Ana boru hattı yenileniyor.'],
  ['Ekonomi', 'elma hasadı yüzde # arttı', 'Üreticiler sezondan memnun.'],
  ['Ekonomi', 'yeni sanayi sitesine # işyeri taşındı', 'Taşınma bahara kadar sürecek.'],
  ['Sağlık', 'sağlık taramasına # okul katıldı', 'Öğrencilere göz ve diş muayenesi yapıldı.'],
  ['Spor', 'kış koşusunda # takım yarıştı', 'Parkur bu yıl göl kıyısına alındı.'],
  ['Kültür', 'kitap günlerinde # yayınevi okurla buluştu', 'Fuar pazar akşamı kapanacak.'],
  ['Kültür', 'kazıda # yeni sikke bulundu', 'Buluntular müzede sergilenecek.'],
] as const;

function invent(dice: Dice) {
  const [city, [category, headline, lead]] = [dice.pick(CITIES), dice.pick(TOPICS)];
  const title = `${city}: ${headline.replace('#', String(dice.between(3, 60)))}`;
  const lines = [
    `${title}. ${lead}`,
    `Yetkililer çalışmalara ${dice.between(61, 300)} kişinin katıldığını, ${dice.between(301, 999)} başvuru alındığını bildirdi.`,
  ];
  return { city, category, title, lead, lines, hasPhoto: dice.chance(0.7) };
}

/** Every tenth story is the one before it, as another agency carries it. */
export async function sendWireDay(
  { agency, bridge, deliver }: Rig,
  sources: ReturnType<typeof listSources>,
  count: number,
) {
  const dice = new Dice('day');
  let news = invent(dice);
  for (let serial = 1; serial <= count; serial++) {
    if (serial % 10 !== 0) news = invent(dice);
    const { city, category, title, lead, lines, hasPhoto } = news;
    const wire = WIRES[serial % 3];
    if (wire) {
      const photo = hasPhoto ? { address: `${serial}.jpg`, caption: lead, credit: wire.name } : undefined;
      if (photo) sources.drop(wire.folder, drawPhoto(photo.address, 600, 400), photo.address);
      const item = ninjs1({ id: String(4000 + serial), title, lead, paragraphs: lines, category, photo });
      sources.drop(wire.folder, JSON.stringify({ ...item, located: city }), `${serial}.json`);
    } else {
      const medya = hasPhoto ? [agency.photo({ aciklama: lead }, { width: 600, height: 400 })] : [];
      const fields = {
        baslik: title,
        spot: lead,
        govde: paragraphs(...lines),
        kategori: category,
        il: city,
        medya,
      };
      await deliver(created(story({ no: `H-${100_300 + serial}`, ...fields })), { to: bridge });
    }
  }
}
