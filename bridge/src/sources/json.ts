import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../model/limits.ts';
import { cleanLine } from '../model/text.ts';

export type JsonObject = Record<string, unknown>;

export interface ParsedJson {
  /** Given in spite of a fault whenever it parses, since a cancellation applies regardless. */
  value: unknown;
  /** The rest of a sentence about the bytes, such as "is not UTF-8 text". */
  fault: string | null;
}

export function parseJson(bytes: Uint8Array): ParsedJson {
  const encodingFault = isUtf8(bytes) ? null : 'is not UTF-8 text';
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes));
  } catch (thrown) {
    const cause = cleanLine((thrown as SyntaxError).message);
    return { value: undefined, fault: encodingFault ?? `is not valid JSON (${cause})` };
  }
  const tooDeep = isDeeperThan(LIMITS.jsonDepth, value);
  return { value, fault: tooDeep ? `is nested more than ${LIMITS.jsonDepth} levels deep` : encodingFault };
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (!isContainer(value)) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}

export function isContainer(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null;
}

export function isObject(value: unknown): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}

/** Follows a dotted path such as `yayin.ambargo`. Undefined means that there is no such field. */
export function valueAt(root: unknown, path: string): unknown {
  let value = root;
  for (const name of path.split('.')) {
    if (!isContainer(value) || !Object.hasOwn(value, name)) return undefined;
    value = value[name];
  }
  return value;
}

/** The first of the paths that holds something. */
export function filledPath(root: unknown, paths: string[]): string | undefined {
  return paths.find((path) => !isEmpty(valueAt(root, path)));
}

export function pick(root: unknown, paths: string[]): unknown {
  const path = filledPath(root, paths);
  return path === undefined ? undefined : valueAt(root, path);
}

/** Senders write "nothing" in many ways: null, false, blank text, or lists and objects of those. */
export function isEmpty(value: unknown, levels: number = LIMITS.jsonDepth): boolean {
  if (typeof value === 'string') return value.trim() === '';
  if (!isContainer(value)) return value === undefined || value === null || value === false;
  return levels > 0 && Object.values(value).every((child) => isEmpty(child, levels - 1));
}
