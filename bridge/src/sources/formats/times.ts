import { searchKey } from '../../model/casing.ts';
import type { Instant } from '../../model/story.ts';
import { instantInZone } from '../../model/time-zone.ts';

const CLOCK = /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))?/.source;
const ZONE = / ?(?<zone>[a-z+-].*)?$/.source;

/** ISO 8601 with and without separators, RFC 822, and the dotted form, in which the day always comes first. */
const SPELLINGS = [
  /^(?<year>\d{4})-?(?<month>\d\d)-?(?<day>\d\d)[t ](?<hour>\d\d):?(?<minute>\d\d)(?::?(?<second>\d\d(?:[.,]\d+)?))?/
    .source,
  /^(?:[a-z]+,? ?)?(?<day>\d\d?) (?<month>[a-z]+) (?<year>\d{4}|\d\d),? /.source + CLOCK,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4}) /.source + CLOCK,
].map((spelling) => new RegExp(spelling + ZONE));

const MONTHS = [
  'jan feb mar apr may jun jul aug sep oct nov dec'.split(' '),
  'oca sub mar nis may haz tem agu eyl eki kas ara'.split(' '),
];

/** RFC 822's names, and the European ones that have one meaning. */
const ZONE_HOURS = new Map(
  Object.entries({
    ...{ z: 0, ut: 0, utc: 0, gmt: 0, cet: 1, cest: 2, eet: 2, eest: 3, trt: 3 },
    ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
  }),
);

/** Null for a date alone, and for a time that has no zone when the source has none either. */
export function readTime(text: string, timeZone: string | null): Instant | null {
  const plain = text.length > 100 ? '' : searchKey(text);
  const parts = SPELLINGS.map((spelling) => spelling.exec(plain)?.groups).find(Boolean);
  if (!parts) return null;
  const { year = '', month = '', day = '', hour = '', minute = '', second = '00', zone } = parts;
  const date = `${year.padStart(4, '20')}-${twoDigits(monthNumber(month))}-${twoDigits(day)}`;
  const local = `${date}T${twoDigits(hour)}:${minute}:${second}`;
  if (zone === undefined) return timeZone === null ? null : instantInZone(local, timeZone);

  const minutes = minutesAhead(zone);
  const clock = instantInZone(local, 'UTC');
  if (minutes === null || clock === null) return null;
  const time = new Date(Date.parse(clock) - minutes * 60_000).toISOString();
  return /^\d{4}-/.test(time) ? time : null;
}

const twoDigits = (figure: string) => figure.padStart(2, '0');

function monthNumber(month: string): string {
  if (/^\d/.test(month)) return month;
  return String(Math.max(...MONTHS.map((names) => names.indexOf(month.slice(0, 3)))) + 1);
}

function minutesAhead(zone: string): number | null {
  const named = ZONE_HOURS.get(zone);
  if (named !== undefined) return named * 60;
  const offset = /^(?:gmt|utc)?([+-])([01]?\d)(?::?([0-5]\d))?(?: \([a-z]+\))?$/.exec(zone);
  if (!offset) return null;
  const [, sign, hours, minutes = 0] = offset;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
