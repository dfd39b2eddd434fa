/** Text and names, read from the paths that the profile gives. */
import { cleanLine } from '../../model/text.ts';
import { plainText } from '../../render/plain.ts';
import { isObject } from '../json.ts';
import { readLine, readText } from '../values.ts';
import type { Profile } from './profile.ts';
import type { Sent } from './sent.ts';

/** `key` is the profile's, such as `story.lead`. Null when the field holds something other than text. */
export function takeText(item: Sent, key: string, paths: string[], profile: Profile): string | null {
  const places = item.pick(paths, profile.join.includes(key));
  const texts = places.map(({ value }) => readText(value));
  if (texts.includes(null)) return null;
  for (const place of places) place.take();
  const text = texts.join('\n');
  return key !== 'story.body' && profile.html.includes(key) ? plainText(text).trim() : text;
}

export function takeLine(item: Sent, key: string, paths: string[], profile: Profile): string | null {
  const text = takeText(item, key, paths, profile);
  return text === null ? null : cleanLine(text);
}

/** Where the name of a category, a tag or a city is, whether it comes bare or inside an object. */
export function nameIn(entry: Sent, { termName }: Profile): Sent | undefined {
  const [place] = isObject(entry.value) ? entry.pick(termName) : [entry];
  return place && readLine(place.value) ? place : undefined;
}

/** The site's own fields that the story fills. Several values are joined with commas. */
export function takeOwnFields(item: Sent, profile: Profile): Record<string, string> {
  const values = Object.entries(profile.fields).map(([name, paths]) => {
    const key = `fields.${name}`;
    const text = item
      .pick(paths, profile.join.includes(key))
      .flatMap(({ entries }) => entries)
      .map((entry) =>
        entry.value === true ? String(entry.take()) : readLine(nameIn(entry, profile)?.take()),
      )
      .filter(Boolean)
      .join(', ');
    return [name, profile.html.includes(key) ? cleanLine(plainText(text)) : text] as const;
  });
  return Object.fromEntries(values.filter(([, text]) => text !== ''));
}
