import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { freeingChunks } from '../config/memory.ts';
import { BridgeError } from '../model/errors.ts';
import type { AssetResult, AssetWrite } from '../protocol/link/assets.ts';
import type { Site } from '../wordpress/site.ts';
import type { DownloadedFile } from './download.ts';
import { refusedByWebServer } from './size-limit.ts';
import type { MadeSizes } from './sizes/sizes.ts';

/** WordPress answers only when it has made every size of a photo. */
const REPLY_MS = 120_000;

export async function upload(
  site: Site,
  write: AssetWrite,
  file: DownloadedFile,
  { siteLimit, signal, sizes }: { siteLimit: number; signal: AbortSignal; sizes: MadeSizes | null },
): Promise<AssetResult> {
  const { sha256, extension } = file;
  const payload = {
    ...write,
    sha256,
    extension,
    sizes: sizes && { sha256: sizes.sha256, parts: sizes.parts },
  };
  const files = [
    { field: 'file', name: `asset.${extension}`, ...file },
    ...(sizes ? [{ field: 'sizes', name: 'sizes.bin', ...sizes }] : []),
  ];
  const wrap = (envelope: string) => multipart(envelope, files);
  try {
    return await site.call('asset/upload', payload, { timeoutMs: REPLY_MS, signal, wrap });
  } catch (thrown) {
    if (!(thrown instanceof BridgeError) || !['too_large', 'site_blocks'].includes(thrown.code)) throw thrown;
    // The web server or a firewall may accept the smaller request, without the sizes.
    if (sizes) return upload(site, write, file, { siteLimit, signal, sizes: null });
    throw thrown.code === 'too_large' ? refusedByWebServer(file.bytes, siteLimit) : thrown;
  }
}

/** A stream with a known length, because many hosts do not pass a chunked body on to PHP. */
function multipart(envelope: string, files: { field: string; name: string; path: string; bytes: number }[]) {
  const boundary = randomUUID();
  const part = (name: string) => `--${boundary}\r\nContent-Disposition: form-data; ${name}\r\n\r\n`;
  const pieces = [
    Buffer.from(`${part('name="envelope"')}${envelope}`),
    ...files.flatMap((file) => [
      Buffer.from(`\r\n${part(`name="${file.field}"; filename="${file.name}"`)}`),
      file,
    ]),
    Buffer.from(`\r\n--${boundary}--\r\n`),
  ];

  async function* chunks() {
    for (const piece of pieces)
      yield* 'path' in piece ? freeingChunks(createReadStream(piece.path)) : [piece];
  }
  const headers = {
    'content-type': `multipart/form-data; boundary=${boundary}`,
    'content-length': String(
      pieces.reduce((sum, piece) => sum + ('path' in piece ? piece.bytes : piece.length), 0),
    ),
  };
  return { headers, body: Readable.from(chunks(), { objectMode: false }) };
}
