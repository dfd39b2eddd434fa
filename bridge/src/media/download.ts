import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { freeingChunks } from '../config/memory.ts';
import { BridgeError, networkCause } from '../model/errors.ts';
import { allowedExtension } from './file-type.ts';
import { checkSize } from './size-limit.ts';
import type { FileSource } from './source.ts';

const LONGEST_DOWNLOAD_MS = 30 * 60_000;

export interface DownloadedFile {
  path: string;
  bytes: number;
  sha256: string;
  extension: string;
  /** When the sender wrote it, for a file in a folder. */
  writtenAt?: number;
}

export interface DownloadOptions {
  /** The caller deletes this file, also after a failure. */
  path: string;
  siteLimit: number;
  signal: AbortSignal;
}

/** Streams a file to disk, since its hash has to be signed before the upload starts. */
export async function download(
  source: FileSource,
  address: string,
  { path, siteLimit, signal }: DownloadOptions,
): Promise<DownloadedFile> {
  const hash = createHash('sha256');
  const deadline = performance.now() + LONGEST_DOWNLOAD_MS;
  let bytes = 0;
  let writtenAt: number | undefined;
  try {
    const { bytes: announcedBytes, body, ...about } = await source.open(address, signal);
    ({ writtenAt } = about);
    const measure = async function* (chunks: AsyncIterable<Buffer>) {
      for await (const chunk of freeingChunks(chunks)) {
        if (bytes === 0) checkSize(announcedBytes, siteLimit);
        bytes += chunk.length;
        checkSize(bytes, siteLimit, { whole: false });
        if (performance.now() > deadline)
          throw new Error(`not done in ${LONGEST_DOWNLOAD_MS / 60_000} minutes`);
        hash.update(chunk);
        yield chunk;
      }
    };
    await pipeline(body, measure, createWriteStream(path));
  } catch (thrown) {
    throw thrown instanceof BridgeError ? thrown : interrupted(thrown);
  }
  checkSize(bytes, siteLimit);
  return { path, bytes, sha256: hash.digest('hex'), extension: await allowedExtension(path), writtenAt };
}

function interrupted(thrown: unknown): BridgeError {
  const text = `The file could not be downloaded (${networkCause(thrown)}). If this lasts, check the network and the disk.`;
  return new BridgeError('media_unreachable', 'retryable', text, { cause: thrown });
}
