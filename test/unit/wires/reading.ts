import { readDocument } from '../../../bridge/src/sources/formats/document.ts';
import type { ReadOptions } from '../../../bridge/src/sources/formats/item.ts';

export function read(document: string | Uint8Array, options: Partial<ReadOptions> = {}) {
  const bytes = typeof document === 'string' ? Buffer.from(document) : document;
  return readDocument(bytes, { preset: null, timeZone: null, emptyEmbargo: 'hold', ...options });
}

export const contentsOf = (...given: Parameters<typeof read>) =>
  read(...given).entries.map(({ content }) => content);

/** Throws unless the document holds one story and nothing else. */
export function itemOf(...given: Parameters<typeof read>) {
  const contents = contentsOf(...given);
  if (contents.length !== 1 || contents[0]?.kind !== 'story')
    throw new Error(`Read ${JSON.stringify(contents)}`);
  return contents[0].item;
}
