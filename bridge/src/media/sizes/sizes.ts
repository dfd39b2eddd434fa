import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { BridgeError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import type { AssetUpload, PhotoShape } from '../../protocol/asset-link.ts';
import type { DownloadedFile } from '../download.ts';
import type { Moving } from '../moving.ts';
import { ENVELOPE_BYTES } from '../size-limit.ts';
import { Slots } from '../slots.ts';
import { Resizer } from './resizer.ts';

const PHOTOS_AT_ONCE = 2;

export interface MadeSizes extends NonNullable<AssetUpload['sizes']> {
  path: string;
  bytes: number;
}

/** Makes the sizes that the site wants of a photo. Whenever it does not, PHP makes them. */
export class PhotoSizes {
  readonly resizer = new Resizer();
  readonly #slots = new Slots(PHOTOS_AT_ONCE);

  constructor(private readonly moving: Pick<Moving, 'store' | 'site' | 'log'>) {}

  get isOn(): boolean {
    return this.moving.store.settings.readOne('photoSizes') === 'bridge';
  }

  /** The caller deletes the file at `path`. Throws for a photo that is over the limit. */
  async of(file: DownloadedFile, path: string): Promise<MadeSizes | null> {
    const shape = await this.#unlessFailing(this.resizer.run('shapeOf', file.path));
    if (!shape) return null;
    checkPixels(shape);
    const order = await this.moving.site.call('asset/sizes', shape);
    if ('declined' in order) return null;
    const parts = await this.#unlessFailing(
      this.#slots.run(() => this.resizer.run('makeSizes', file.path, order.recipes, path)),
    );
    if (!parts?.length) return null;

    const bundle = await fs.readFile(path);
    const isOver = (bytes: number, limit: number) => limit > 0 && bytes > limit;
    const requestBytes = file.bytes + bundle.length + ENVELOPE_BYTES + JSON.stringify(parts).length;
    if (isOver(bundle.length, order.maxFileBytes) || isOver(requestBytes, order.maxRequestBytes)) return null;
    return { path, bytes: bundle.length, parts, sha256: createHash('sha256').update(bundle).digest('hex') };
  }

  #unlessFailing<Result>(work: Promise<Result>): Promise<Result | void> {
    return work.catch(({ message }: Error) =>
      this.moving.log.warn(`PHP makes this photo's sizes. ${message}`),
    );
  }
}

function checkPixels({ width, height }: PhotoShape): void {
  if (width * height <= LIMITS.photoMegapixels * 1e6) return;
  const message = `The image is ${width}×${height} pixels, over the limit of ${LIMITS.photoMegapixels} megapixels. Add a smaller copy by hand.`;
  throw new BridgeError('media_too_many_pixels', 'permanent', message, {
    values: { size: `${width}×${height}`, limit: `${LIMITS.photoMegapixels} MP` },
  });
}
