import fc from 'fast-check';
import { created, story } from './stories.ts';

const inIstanbul = (time: Date) => new Date(time.getTime() + 3 * 3_600_000).toISOString().slice(0, 19);
const MONTHS = 'Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık'.split(' ');

const SPELLINGS: ((time: Date) => unknown)[] = [
  (time) => time.toISOString(),
  (time) => `${inIstanbul(time)}+03:00`,
  (time) => inIstanbul(time).replace('T', ' '),
  (time) => inIstanbul(time).replace(/(\d+)-(\d+)-(\d+)T/, '$3.$2.$1 '),
  (time) =>
    inIstanbul(time).replace(
      /(\d+)-(\d+)-(\d+)T(.{5}).*/,
      (_, y, m, d, clock) => `${d} ${MONTHS[m - 1]} ${y}, ${clock}`,
    ),
  (time) => time.toUTCString(),
  (time) => time.getTime(),
  (time) => Math.floor(time.getTime() / 1000),
  (time) => String(Math.floor(time.getTime() / 1000)),
  (time) => [time.toISOString()],
  (time) => ({ tarih: inIstanbul(time).slice(0, 10), saat: inIstanbul(time).slice(11, 16) }),
];

const name = fc.oneof(
  fc.constantFrom(
    'ambargo',
    'Ambargo',
    'embargoUntil',
    'yayin_zamani',
    'serbest',
    'tarih',
    'zaman',
    'bitis',
    'meta',
    'detay',
  ),
  fc.stringMatching(/^x[a-z_]{2,10}$/),
);

/** A story under an embargo, whose fields are renamed, nested and retyped. The time is always somewhere in it. */
export const disguisedEmbargo = fc
  .record({
    minutes: fc.integer({ min: 20, max: 600_000 }),
    spelling: fc.nat(SPELLINGS.length - 1),
    path: fc.array(fc.oneof(name, fc.constant('[]')), { maxLength: 3 }),
    top: name,
    place: fc.constantFrom('story', 'story', 'event', 'envelope'),
    left: fc.constantFrom(undefined, null, '', false),
    renamed: fc.dictionary(
      fc.constantFrom('spot', 'govde', 'kategori', 'etiketler', 'oncelik', 'medya'),
      fc.stringMatching(/^y[a-z]{5}$/),
    ),
  })
  .map(({ minutes, spelling, path, top, place, left, renamed }) => {
    const time = new Date(Math.ceil(Date.now() / 60_000 + minutes) * 60_000);
    const value = path.reduce(
      (inner, key) => (key === '[]' ? [inner] : { [key]: inner }),
      SPELLINGS[spelling]!(time),
    );
    const item = story({ ambargo: left });
    const fields = Object.entries(item).map(([key, held]) => [renamed[key] ?? key, held]);
    const payload = created(Object.fromEntries(fields));
    const event = payload.veri as { haber: object };
    const holder = { story: event.haber, event, envelope: payload }[place];
    // The envelope's own time is documented, so an embargo is never under that name there.
    Object.assign(holder, { [place !== 'story' && top === 'zaman' ? 'zaman_2' : top]: value });
    return { no: item.no, time, payload };
  });
