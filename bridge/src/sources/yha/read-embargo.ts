import type { Embargo } from '../../model/story.ts';
import { isContainer, isEmpty, type JsonObject, valueAt } from '../json.ts';
import { describe, readInstant } from '../values.ts';

const EMBARGO_NAME = /[ae]mbargo/i;

/** An object, and the paths in it that the profile maps. */
export type MappedPaths = [holder: unknown, paths: string[]];

/** When several of the profile's fields are filled, the strictest decides. */
export function readEmbargo(item: JsonObject, paths: string[], unmapped: string | null): Embargo {
  let latest = '';
  for (const value of paths.map((path) => valueAt(item, path))) {
    if (isEmpty(value)) continue;
    const at = readInstant(value);
    if (at === null) return { kind: 'unreadable', text: describe(value) };
    if (at > latest) latest = at;
  }
  if (unmapped !== null) return { kind: 'unreadable', text: unmapped };
  return latest === '' ? { kind: 'none' } : { kind: 'until', at: latest };
}

/** Describes the first filled field, at any depth, that is named like an embargo and is not mapped. */
export function findUnmappedEmbargo(
  payload: unknown,
  mapped: MappedPaths[],
  ignored: string[],
): string | null {
  const mappedNames = namesByHolder(mapped);

  function search(holder: unknown): string | null {
    if (!isContainer(holder)) return null;
    for (const [name, value] of Object.entries(holder)) {
      if (ignored.includes(name)) continue;
      const suspect = EMBARGO_NAME.test(name) && !mappedNames.get(holder)?.has(name);
      if (suspect && !isEmpty(value)) return `${describe(name)}: ${describe(value)}`;
      const found = suspect ? null : search(value);
      if (found !== null) return found;
    }
    return null;
  }
  return search(payload);
}

/** A path such as `ambargo.bitis` accounts for `ambargo` only when `bitis` is really there. */
function namesByHolder(mapped: MappedPaths[]): Map<unknown, Set<string>> {
  const names = new Map<unknown, Set<string>>();
  for (const [root, paths] of mapped) {
    for (const path of paths.filter((path) => valueAt(root, path) !== undefined)) {
      let holder = root;
      for (const name of path.split('.')) {
        names.set(holder, (names.get(holder) ?? new Set<string>()).add(name));
        holder = valueAt(holder, name);
      }
    }
  }
  return names;
}
