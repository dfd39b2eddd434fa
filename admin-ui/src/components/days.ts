import { date, getDate } from '@wordpress/date';
import type { Instant } from '../../../bridge/src/model/story.ts';

/** A day of the calendar, written as 2026-10-07. */
export type Day = string;

export const isDay = (text: string) => /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

/** These two go by the site's time zone, whatever the browser's. */
export const dayOf = (at: Instant | Date): Day => date('Y-m-d', at);
export const startOf = (day: Day): Instant => getDate(`${day}T00:00:00`).toISOString();

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}
