/** The hours and days at which a rule applies, by the site's clocks. */
import { z } from 'zod';
import { wallClock } from './time-zone.ts';

/** In the order of `Date.prototype.getUTCDay`. */
export const DAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;
export type Day = (typeof DAYS)[number];

export interface Moment {
  at: number;
  /** The site's. */
  timeZone: string;
}

const DAY_MINUTES = 24 * 60;
const RANGE = /^(\d\d?)(?:[:.]([0-5]\d))?\s*[-–—]\s*(\d\d?)(?:[:.]([0-5]\d))?$/;

/** In minutes after midnight. Null for text that is no range, and for a range that has no length. */
function readRange(text: string): [from: number, until: number] | null {
  const [, fromHour, fromMinute = 0, untilHour, untilMinute = 0] = RANGE.exec(text) ?? [];
  const from = Number(fromHour) * 60 + Number(fromMinute);
  const until = Number(untilHour) * 60 + Number(untilMinute);
  if (!(from <= DAY_MINUTES && until <= DAY_MINUTES)) return null;
  return from === until || from % DAY_MINUTES === until ? null : [from % DAY_MINUTES, until];
}

export const hourRange = z
  .string()
  .trim()
  .refine((text) => readRange(text) !== null, {
    error: 'Expected two different times of day, such as "23:00-07:00"',
    params: { code: 'bad_hours' },
  });

/** A range includes its start and not its end. One that passes midnight belongs to the day on which it begins. */
export function isWithin({ at, timeZone }: Moment, hours: string[] = [], days: Day[] = []): boolean {
  if (hours.length + days.length === 0) return true;
  const local = wallClock(at, timeZone);
  const minute = local.getUTCHours() * 60 + local.getUTCMinutes();
  const beganOnListedDay = (daysAgo: number) =>
    days.length === 0 || days.some((day) => day === DAYS.at(local.getUTCDay() - daysAgo));
  if (hours.length === 0) return beganOnListedDay(0);

  return hours.some((text) => {
    const [from, until] = readRange(text) ?? [0, 0];
    if (from <= until) return minute >= from && minute < until && beganOnListedDay(0);
    return minute >= from ? beganOnListedDay(0) : minute < until && beganOnListedDay(1);
  });
}
