import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import querystring from 'node:querystring';
import type { Wire } from '../../config/sources.ts';
import { type FileSource, MediaSource } from '../../media/source.ts';
import { BridgeError } from '../../model/errors.ts';
import type { WireMedia } from '../formats/item.ts';
import type { WireClient } from '../transports/http.ts';
import type { Uploads } from '../transports/uploads.ts';
import type { Secrets } from './secrets.ts';

const UPLOADED = 'uploaded:';

/** Where one wire's photos and videos come from. */
export class WireFiles implements FileSource {
  readonly #remote: MediaSource;

  constructor(
    private readonly wire: Wire,
    private readonly secrets: Secrets,
    private readonly client: WireClient | null,
    private readonly uploads: Uploads | null,
  ) {
    this.#remote = new MediaSource(client, wire.mediaHosts, `"mediaHosts" of the source ${wire.id}`);
  }

  addressOf({ address, uploadId }: WireMedia): string {
    const upload = uploadId && this.uploads?.nameOf(uploadId);
    return upload ? UPLOADED + upload : address;
  }

  async open(address: string, signal: AbortSignal) {
    if (this.uploads && address.startsWith(UPLOADED))
      return openInside(this.uploads.folder, address.slice(UPLOADED.length));
    if (this.wire.transport === 'folder' && !/^(https?:)?\/\//i.test(address)) {
      return openInside(this.wire.folder, querystring.unescape(address.replace(/^file:\/*/i, '')));
    }
    await this.client?.pace.turn(signal);
    try {
      return await this.#remote.open(this.secrets.unmask(address), signal);
    } catch (thrown) {
      if (thrown instanceof Error) thrown.message = this.secrets.maskText(thrown.message);
      throw thrown;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#remote.close(), this.client?.close()]);
  }
}

async function openInside(folder: string, name: string) {
  const root = await fs.realpath(folder);
  const file = await fs.realpath(path.join(root, name)).catch(() => null);
  const stats = file?.startsWith(root + path.sep) ? await fs.stat(file) : null;
  if (file && stats?.isFile()) return { bytes: stats.size, body: createReadStream(file) };
  // A photo is often dropped a moment after its story.
  const message = `The file ${name} is not in the source's folder. If it does not come, ask the sender for it.`;
  throw new BridgeError('media_missing', 'retryable', message);
}
