import { sameName } from '../../../model/casing.ts';
import type { Profile } from '../profile.ts';
import type { Sent } from '../sent.ts';

/** Whether a person has said that this field, or this value of it, need hold no story. */
export function isHarmless(place: Sent, { harmless }: Profile): boolean {
  return harmless.some(({ field, value }) =>
    value === undefined
      ? `${place.field}.`.startsWith(`${field}.`)
      : field === place.field && sameName(value, place.shown.value),
  );
}
