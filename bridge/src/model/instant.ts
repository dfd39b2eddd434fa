import type { Instant } from './story.ts';

export const instant = (time: number): Instant => new Date(time).toISOString();

export const instantOrNull = (time: number | null | undefined) => (time ? instant(time) : null);
