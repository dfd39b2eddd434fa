import type { MappedField, Mapping, SentField } from '../../model/mapping.ts';
import { filledPath, isContainer, isEmpty, isObject, type JsonObject, parseJson, valueAt } from '../json.ts';
import { describe } from '../values.ts';
import { Envelope } from './envelope.ts';
import type { Profile } from './profile.ts';
import { readDelivery } from './read-event.ts';

const MOST_LEFT_OVER = 200;

/** Field by field, what the profile makes of a payload. A story's first asset stands for all of its media. */
export function explainMapping(bytes: Uint8Array, profile: Profile): Mapping {
  const event = readDelivery(bytes, profile);
  const { value, fault } = parseJson(bytes);
  const envelope = new Envelope(fault === null && isObject(value) ? value : {});
  // The API's answer to a fetch may be the bare story.
  const isBare = envelope.type === '' && !isEmpty(envelope.event);
  const type = isBare ? 'story' : envelope.meaning.about;
  const item = type && (envelope.item(type) ?? (isBare ? envelope.event : null));
  if (!type || !item) return { event, fields: [], leftOver: [] };

  const parts = [explainItem(item, type, profile, '')];
  const mediaPath = type === 'story' ? filledPath(item, profile.story.media) : undefined;
  for (const path of mediaPath === undefined ? [] : [mediaPath, `${mediaPath}.0`]) {
    const asset = valueAt(item, path);
    if (isObject(asset)) parts.push(explainItem(asset, 'asset', profile, `${path}.`));
  }
  return {
    event,
    fields: parts.flatMap((part) => part.fields),
    leftOver: parts.flatMap((part) => part.leftOver).slice(0, MOST_LEFT_OVER),
  };
}

function explainItem(item: JsonObject, type: 'story' | 'asset', profile: Profile, prefix: string) {
  const sentField = (path: string, value: unknown): SentField => ({
    path: describe(prefix + path),
    value: describe(value),
  });
  const fields = Object.entries(profile[type]).map(([name, lookedFor]): MappedField => {
    const path = filledPath(item, lookedFor) ?? lookedFor.find((path) => valueAt(item, path) !== undefined);
    const found = path === undefined ? null : sentField(path, valueAt(item, path));
    return { field: `${type}.${name}`, lookedFor, found };
  });
  const unmapped = unmappedEntries(item, Object.values(profile[type]).flat(), '');
  return { fields, leftOver: unmapped.map(([path, value]) => sentField(path, value)) };
}

function unmappedEntries(holder: JsonObject, mapped: string[], prefix: string): [string, unknown][] {
  return Object.entries(holder).flatMap(([name, value]): [string, unknown][] => {
    const path = prefix + name;
    if (mapped.includes(path)) return [];
    const partlyMapped = isContainer(value) && mapped.some((other) => other.startsWith(`${path}.`));
    return partlyMapped ? unmappedEntries(value, mapped, `${path}.`) : [[path, value]];
  });
}
