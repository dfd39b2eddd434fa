import type { Instant } from './story.ts';

const DAY_MS = 86_400_000;
const LOCAL_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?$/i;
const OFFSET = /GMT([+-])(\d\d):(\d\d)(?::(\d\d))?$/;
const FIXED_OFFSET = /^[+-]\d\d:\d\d$/;

/** Making a formatter costs far more than using it. */
const formatters = new Map<string, Intl.DateTimeFormat>();

/** An IANA name such as `Europe/Istanbul`. */
export function isTimeZone(name: string): boolean {
  // Newer versions of Node also take an offset, which would not follow summer time.
  if (!/^[a-z]/i.test(name)) return false;
  try {
    formatterFor(name);
    return true;
  } catch {
    return false;
  }
}

/**
 * The instant at which a zone's clocks show `2026-03-14T09:30[:00[.0]]`, or null for any other text, a date alone
 * included. An hour that the clocks repeat or skip gets the later reading, so that no embargo ends early.
 */
export function instantInZone(localIso: string, zone: string): Instant | null {
  const parts = LOCAL_TIME.exec(localIso.trim());
  if (!parts) return null;
  const [, day = '', minute, second = '00', fraction = '0'] = parts;
  const clock = Date.parse(`${day}T${minute}:${second}.${fraction.slice(0, 3)}Z`);
  // Date rolls 30 February over into March.
  if (Number.isNaN(clock) || !new Date(day).toJSON()?.startsWith(day)) return null;

  const readings = [clock - DAY_MS, clock + DAY_MS].map((near) => clock - offsetAt(near, zone));
  const shown = readings.filter((time) => time + offsetAt(time, zone) === clock);
  const time = new Date(Math.max(...(shown.length > 0 ? shown : readings)));
  return time.getUTCFullYear() >= 0 && time.getUTCFullYear() <= 9999 ? time.toISOString() : null;
}

/** WordPress may be set to a fixed offset, such as `+03:00`, in place of a zone's name. */
export const isSiteZone = (zone: string): boolean => FIXED_OFFSET.test(zone) || isTimeZone(zone);

/** A date whose UTC fields are what the zone's clocks show at that time. */
export const wallClock = (time: number, zone: string): Date => new Date(time + offsetAt(time, zone));

function offsetAt(time: number, zone: string): number {
  // Every time with a written offset is read in UTC, and formatting a date is slow.
  if (zone === 'UTC') return 0;
  const written = FIXED_OFFSET.test(zone) ? `GMT${zone}` : formatterFor(zone).format(time);
  const [, sign, hours = 0, minutes = 0, seconds = 0] = OFFSET.exec(written) ?? [];
  return (sign === '-' ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  const formatter =
    formatters.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formatters.set(timeZone, formatter);
  return formatter;
}
