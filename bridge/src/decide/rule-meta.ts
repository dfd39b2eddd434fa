import type { RuleMeta } from '../model/post.ts';

const MINUTE = 60_000;

export interface MetaNow {
  /** By key. */
  values: Record<string, string>;
  expired: string[];
  /** When the next value expires, in minutes after the post's date. */
  nextExpiryMinutes: number | null;
}

/** A value's time runs from the post's date, so that none of it is spent under an embargo or as a draft. */
export function ruleMetaAt(meta: RuleMeta, postDate: number | null, now: number): MetaNow {
  const entries = Object.entries(meta).map(([key, given]) =>
    typeof given === 'string' ? { key, value: given, minutes: Infinity } : { key, ...given },
  );
  const lasting = entries.filter(({ minutes }) => postDate === null || now < postDate + minutes * MINUTE);
  const next = Math.min(...lasting.map(({ minutes }) => minutes));
  return {
    values: Object.fromEntries(lasting.map(({ key, value }) => [key, value])),
    expired: entries.filter((entry) => !lasting.includes(entry)).map(({ key }) => key),
    nextExpiryMinutes: Number.isFinite(next) ? next : null,
  };
}
