/** How a rendered body says where one of the story's photos stands. */

const MARK = /^<!-- yha:photo ([0-9a-f]*) -->$(?:\n\n)?/gm;

/** A top-level block of its own. The id is in hex, since it may hold any characters. */
export function inlinePhoto(assetId: string): string {
  return `<!-- yha:photo ${Buffer.from(assetId).toString('hex')} -->`;
}

/** The body without its marks, and for each asset the offset in UTF-8 bytes at which it first stood. */
export function takeInlinePhotos(marked: string): { body: string; offsets: Map<string, number> } {
  const offsets = new Map<string, number>();
  let [body, bytes] = ['', 0];
  for (const [index, piece] of marked.split(MARK).entries()) {
    if (index % 2 === 0) {
      body += piece;
      bytes += Buffer.byteLength(piece);
      continue;
    }
    const id = Buffer.from(piece, 'hex').toString();
    if (!offsets.has(id)) offsets.set(id, bytes);
  }
  return { body: offsets.size === 0 ? body : body.trimEnd(), offsets };
}
