/** A day's stories from several agencies. The places are real, and every event is invented. */
import { indexNewest } from '../../bridge/src/desk/indexing.ts';
import type { Story } from '../../bridge/src/model/story.ts';
import type { Store } from '../../bridge/src/store/store.ts';
import { Dice } from '../soak/dice.ts';
import { sampleStory } from '../unit/render/sample.ts';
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

/** Stores a version as the bridge does in desk mode, with no delivery and no job. */
export function putOnDesk(store: Store, version: Story, at: number) {
  store.stories.findOrAdd(version.no);
  store.stories.setSource(version.no, version.source);
  store.versions.add(version, at);
  store.stories.showNewestVersion(version, at);
  store.stories.setImportMode(version.no, 'desk');
}

/**
 * Fills the store with the stories of the hours before `until`. Every tenth is another source's copy of one of the
 * three hundred before it. Gives the numbers of each event's stories, the oldest event first.
 */
export function fillWireDay(store: Store, sourceIds: string[], count: number, until: number, hours = 16) {
  const dice = new Dice('whole day');
  const events: { news: ReturnType<typeof invent>; source: string; nos: string[] }[] = [];
  store.transaction(() => {
    for (let serial = 1; serial <= count; serial++) {
      const original = serial % 10 === 0 ? dice.pick(events.slice(-300)) : undefined;
      const source = dice.pick(sourceIds.filter((id) => id !== original?.source));
      const event = original ?? { news: invent(dice), source, nos: [] };
      if (!original) events.push(event);
      const { city, category, title, lead, lines, hasPhoto } = event.news;
      const no = source === 'yha' ? `H-${200_000 + serial}` : `${source}:${serial}`;
      event.nos.push(no);
      const kinds = [
        ...Array(hasPhoto ? dice.between(1, 4) : 0).fill('photo'),
        ...(dice.chance(0.15) ? ['video'] : []),
      ];
      const file = { version: 1, url: '', title: '', caption: lead, credit: '', embargo: { kind: 'none' } };
      const version = sampleStory({
        ...{ no, source, version: 1, title, lead, category, body: paragraphs(...lines), fields: { city } },
        flash: dice.chance(0.02),
        media: kinds.map((kind, at) => ({ ...file, id: `${no}:${at}`, kind })),
      });
      putOnDesk(store, version, Math.round(until - ((count - serial) / count) * hours * 3_600_000));
    }
  });
  while (indexNewest(store));
  return events.map(({ nos }) => nos);
}
