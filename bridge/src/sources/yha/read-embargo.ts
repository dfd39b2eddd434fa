import type { Doubt, Embargo, Instant } from '../../model/story.ts';
import { instantInZone } from '../../model/time-zone.ts';
import { describe, readInstant } from '../values.ts';
import { isEmbargoName } from './doubts/names.ts';
import type { Sent } from './sent.ts';

const TURKISH_DATE = /^\s*(\d\d)\.(\d\d)\.(\d{4})\b/;

/** What the profile's own embargo fields say of a story or an asset. */
export interface MappedEmbargo {
  item: Sent;
  isPresent: boolean;
  at: Instant | null;
  /** The first field whose value is not a time. */
  unreadable: Sent | undefined;
  /** Objects that are all about the embargo, as `ambargo` is when the path is `ambargo.bitis`. */
  holders: Sent[];
}

/** When several of the profile's fields are filled, the strictest decides. */
export function takeEmbargo(item: Sent, paths: string[], timeZone: string | null): MappedEmbargo {
  const places = paths.flatMap((path) => item.at(path));
  const filled = item.pick(paths, true);
  const times = filled.map((place) => readTime(place.take(), timeZone));
  return {
    item,
    isPresent: places.length > 0,
    at: times.filter(Boolean).sort().at(-1) ?? null,
    unreadable: filled.find((_place, index) => times[index] === null),
    holders: places.flatMap(({ name, holder }) =>
      holder && holder !== item && (isEmbargoName(holder.name) || !isEmbargoName(name)) ? holder : [],
    ),
  };
}

export function embargoOf({ at, unreadable }: MappedEmbargo, doubts: Doubt[]): Embargo {
  if (unreadable) return { kind: 'unreadable', text: describe(unreadable.value) };
  const doubt = doubts.find(({ kind }) => kind === 'embargo');
  if (doubt) return { kind: 'unreadable', text: `${doubt.field}: ${doubt.value}` };
  return at === null ? { kind: 'none' } : { kind: 'until', at };
}

function readTime(value: unknown, timeZone: string | null): Instant | null {
  if (typeof value !== 'string') return null;
  const iso = value.replace(TURKISH_DATE, '$3-$2-$1');
  return readInstant(iso) ?? (timeZone === null ? null : instantInZone(iso, timeZone));
}
