import { z } from 'zod';
import { searchKey } from './casing.ts';

/** One of a few fixed words, typed in any case: `Publish` and `PUBLİSH` are `publish`. */
export function wordAmong<const Words extends readonly string[]>(words: Words, error?: string) {
  const folded = (value: unknown) => (typeof value === 'string' ? searchKey(value) : value);
  return z.preprocess(folded, z.enum(words, error));
}
