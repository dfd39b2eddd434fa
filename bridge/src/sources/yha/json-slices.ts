/**
 * The bytes of each entry of the list at `path`, in a text that is known to be valid JSON. Writing the parsed
 * entries out again would hide a wrong encoding, and overflow the stack on one that is nested too deep.
 */
export function sliceList(bytes: Uint8Array, path: string): Uint8Array[] {
  const source = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = source.toString('latin1');
  const wanted = path.split('.');
  const names: string[] = [];
  const entries: Uint8Array[] = [];
  let depth = 0;
  let stringStart = 0;
  let entryStart: number | null = null;

  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    const endsEntry = depth === wanted.length + 1 && (character === ',' || character === ']');
    if (entryStart !== null && endsEntry) {
      entries.push(source.subarray(entryStart, at));
      entryStart = at + 1;
      if (character === ']') break;
    } else if (character === '"') {
      stringStart = at;
      at = endOfString(text, at);
    } else if (character === ':' && depth <= wanted.length) {
      names.length = depth;
      names[depth - 1] = JSON.parse(source.toString('utf8', stringStart, at));
    } else if (character === '[' || character === '{') {
      if (depth === wanted.length && wanted.every((name, level) => name === names[level]))
        entryStart = at + 1;
      depth++;
    } else if (character === ']' || character === '}') {
      depth--;
    }
  }
  return entries;
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}
