/** A photo may come in several sizes, as a list or as an object with a key for each. */
import { isObject } from '../json.ts';
import { isOneOf } from '../values.ts';
import type { Profile } from './profile.ts';
import type { Sent } from './sent.ts';

const WIDTH_NAMES = ['genislik', 'genişlik', 'en', 'width', 'w'];

export const isAddress = (value: unknown) =>
  typeof value === 'string' && /^\s*(https?:)?\/\S+\s*$/i.test(value);

export function renditionsOf(asset: Sent, profile: Profile): Sent[] {
  return asset.pick(profile.asset.renditions).flatMap(({ children }) => children);
}

/** Its key or, in a list, the words that describe it. */
export function namesOfRendition({ name, holder, children }: Sent): string[] {
  if (isObject(holder?.value)) return [name];
  return children.flatMap(({ value }) => (typeof value === 'string' && !isAddress(value) ? [value] : []));
}

/** The address of the first rendition that the profile names, or else of the widest. */
export function renditionAddress(asset: Sent, profile: Profile): Sent | undefined {
  const addressOf = (rendition: Sent) =>
    [...rendition.pick(profile.asset.url), rendition, ...rendition.children].find(({ value }) =>
      isAddress(value),
    );
  const widthOf = (rendition: Sent) => Number(rendition.pick(WIDTH_NAMES)[0]?.value) || 0;

  const offered = renditionsOf(asset, profile).filter(addressOf);
  const named = profile.rendition.flatMap((wanted) =>
    offered.filter((rendition) => isOneOf(wanted, namesOfRendition(rendition))),
  );
  const chosen = named[0] ?? offered.toSorted((one, other) => widthOf(other) - widthOf(one))[0];
  return chosen && addressOf(chosen);
}
