import type { IncomingMessage } from 'node:http';
import { LIMITS } from '../model/limits.ts';

/**
 * Reads raw bodies, which cannot be verified until they are whole, within one allowance of memory.
 * Past it, the request that has been arriving for longest is cut off: a real sender is quick, and retries.
 */
export class BodyReader {
  /** Oldest first. */
  readonly #arriving = new Map<IncomingMessage, Buffer[]>();
  #heldBytes = 0;

  read(request: IncomingMessage): Promise<Buffer | 'too_large' | 'cut_off'> {
    if (Number(request.headers['content-length']) > LIMITS.deliveryBytes) return Promise.resolve('too_large');
    const chunks: Buffer[] = [];
    let size = 0;

    return new Promise((resolve) => {
      const finish = (result: Buffer | 'too_large' | 'cut_off') => {
        request.off('data', keep);
        this.#release(request);
        resolve(result);
      };
      const keep = (chunk: Buffer) => {
        size += chunk.length;
        if (size > LIMITS.deliveryBytes) return finish('too_large');
        if (request.destroyed) return;
        chunks.push(chunk);
        this.#arriving.set(request, chunks);
        this.#heldBytes += chunk.length;
        this.#makeRoom();
      };
      request.on('data', keep);
      request.once('end', () => finish(request.readableAborted ? 'cut_off' : Buffer.concat(chunks)));
      request.once('close', () => finish('cut_off'));
    });
  }

  #makeRoom(): void {
    for (const request of this.#arriving.keys()) {
      if (this.#heldBytes <= LIMITS.unverifiedBytes) return;
      this.#release(request);
      request.destroy();
    }
  }

  #release(request: IncomingMessage): void {
    for (const chunk of this.#arriving.get(request)?.splice(0) ?? []) this.#heldBytes -= chunk.length;
    this.#arriving.delete(request);
  }
}
