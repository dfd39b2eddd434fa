import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { BridgeError } from '../model/errors.ts';
import type { AssetResult, AssetWrite } from '../protocol/asset-link.ts';
import type { Site } from '../wordpress/site.ts';
import type { DownloadedFile } from './download.ts';
import { refusedByWebServer } from './size-limit.ts';

/** WordPress answers only when it has made every size of a photo. */
const REPLY_MS = 120_000;

export async function upload(
  site: Site,
  write: AssetWrite,
  file: DownloadedFile,
  { siteLimit, signal }: { siteLimit: number; signal: AbortSignal },
): Promise<AssetResult> {
  const payload = { ...write, sha256: file.sha256, extension: file.extension };
  const wrap = (envelope: string) => multipart(envelope, file);
  try {
    return await site.call('asset/upload', payload, { timeoutMs: REPLY_MS, signal, wrap });
  } catch (thrown) {
    const isTooLarge = thrown instanceof BridgeError && thrown.code === 'too_large';
    throw isTooLarge ? refusedByWebServer(file.bytes, siteLimit) : thrown;
  }
}

/** A stream with a known length, because many hosts do not pass a chunked body on to PHP. */
function multipart(envelope: string, file: DownloadedFile) {
  const boundary = randomUUID();
  const part = (name: string) => `--${boundary}\r\nContent-Disposition: form-data; ${name}\r\n\r\n`;
  const head = Buffer.from(
    `${part('name="envelope"')}${envelope}\r\n${part(`name="file"; filename="asset.${file.extension}"`)}`,
  );
  const tail = Buffer.from(`\r\n--${boundary}--\r\n`);
  async function* chunks() {
    yield head;
    yield* createReadStream(file.path);
    yield tail;
  }
  const headers = {
    'content-type': `multipart/form-data; boundary=${boundary}`,
    'content-length': String(head.length + file.bytes + tail.length),
  };
  return { headers, body: Readable.from(chunks(), { objectMode: false }) };
}
