/** Single values, in each spelling that has one meaning. Null stands for any other. */
import { searchKey } from '../model/casing.ts';
import type { Instant } from '../model/story.ts';
import { cleanLine, cleanText, shorten } from '../model/text.ts';
import { isEmpty } from './json.ts';

const YES = ['true', '1', 'evet', 'yes'];
const NO = ['false', '0', 'hayir', 'no'];
const ZONED_TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:Z|UTC|GMT|([+-]\d\d)(?::?(\d\d))?)$/i;

/** A list of lines is text too. */
export function readText(value: unknown): string | null {
  if (isEmpty(value)) return '';
  const lines: unknown[] = Array.isArray(value) ? value : [value];
  const readable = lines.every((line) => typeof line === 'string' || typeof line === 'number');
  return readable ? cleanText(lines.join('\n')).trim() : null;
}

export function readLine(value: unknown): string | null {
  const text = readText(value);
  return text === null ? null : cleanLine(text);
}

export function readFlag(value: unknown): boolean | null {
  if (isEmpty(value) || isOneOf(value, NO)) return false;
  return value === true || isOneOf(value, YES) ? true : null;
}

export function isOneOf(value: unknown, words: string[]): boolean {
  const key = searchKey(readLine(value) ?? '');
  return words.some((word) => searchKey(word) === key);
}

/** ISO 8601 with a zone. Without one the time could be three hours off, so it is not guessed. */
export function readInstant(value: unknown): Instant | null {
  const parts = typeof value === 'string' ? ZONED_TIME.exec(value.trim()) : null;
  if (!parts) return null;
  const [, day, minute, second = '00', fraction = '0', zoneHours = '+00', zoneMinutes = '00'] = parts;
  const time = new Date(`${day}T${minute}:${second}.${fraction.slice(0, 3)}${zoneHours}:${zoneMinutes}`);
  // Date rolls 30 February over into March.
  const dayExists = new Date(`${day}`).toJSON()?.startsWith(`${day}`);
  return dayExists && time.getUTCFullYear() >= 0 && time.getUTCFullYear() <= 9999 ? time.toISOString() : null;
}

/** Any value as a short line, for a person to read. */
export function describe(value: unknown): string {
  return shorten(cleanLine(typeof value === 'string' ? value : (JSON.stringify(value) ?? 'nothing')), 200);
}

export function fieldNames(holder: object): string {
  return Object.keys(holder).slice(0, 40).map(describe).join(', ') || 'none';
}
