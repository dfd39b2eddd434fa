import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import { freeingChunks } from '../../config/memory.ts';
import { BridgeError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import type { AssetUpload, PhotoShape, SizeRecipe } from '../../protocol/link/assets.ts';
import type { DownloadedFile } from '../download.ts';
import type { Moving } from '../moving.ts';
import { ENVELOPE_BYTES } from '../size-limit.ts';
import { Slots } from '../slots.ts';
import type { Detail } from './resize.ts';
import { Resizer } from './resizer.ts';

const PHOTOS_AT_ONCE = 2;
/** Up to this size, reducing a photo first saves less time than it takes. */
const DECODED_WHOLE_MEGAPIXELS = 5;
const WHOLE: Detail = { turned: false, scale: 1 };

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
    const pixels = `${path}.v`;
    const made = await this.#slots
      .run(() => this.#makeToOrder(file.path, shape, pixels, path))
      .finally(() => fs.rm(pixels, { force: true }));
    if (!made?.parts?.length) return null;

    const { order, parts } = made;
    const { size: bytes } = await fs.stat(path);
    const isOver = (size: number, limit: number) => limit > 0 && size > limit;
    const requestBytes = file.bytes + bytes + ENVELOPE_BYTES + JSON.stringify(parts).length;
    if (isOver(bytes, order.maxFileBytes) || isOver(requestBytes, order.maxRequestBytes)) return null;
    const hash = createHash('sha256');
    for await (const chunk of freeingChunks(createReadStream(path))) hash.update(chunk);
    return { path, bytes, parts, sha256: hash.digest('hex') };
  }

  async #makeToOrder(file: string, shape: PhotoShape, pixels: string, bundle: string) {
    const decode = (detail: Detail) => this.#unlessFailing(this.resizer.run('decode', file, detail, pixels));
    // A small upright photo is decoded whole while the site is asked for its sizes, since that serves any answer.
    const isSmall = shape.width * shape.height <= DECODED_WHOLE_MEGAPIXELS * 1e6;
    const early = isSmall && shape.orientation === 1 ? decode(WHOLE) : null;
    const order = await this.moving.site.call('asset/sizes', shape).finally(() => early);
    if ('declined' in order) return null;
    const recipes = order.recipes.filter(({ turned }) => turned === order.recipes[0]?.turned);
    if (recipes.length === 0) return null;
    const decoded = await (early ?? decode(detailNeeded(recipes)));
    if (!decoded) return null;
    return {
      order,
      parts: await this.#unlessFailing(this.resizer.run('makeSizes', decoded, recipes, bundle)),
    };
  }

  #unlessFailing<Result>(work: Promise<Result>): Promise<Result | void> {
    return work.catch(({ message }: Error) =>
      this.moving.log.warn(`PHP makes this photo's sizes. ${message}`),
    );
  }
}

/** How much of the photo to decode: no more pixels than the most detailed size needs. */
function detailNeeded(recipes: SizeRecipe[]): Detail {
  const scales = recipes.map(({ width, height, region }) =>
    Math.max(width / region.width, height / region.height),
  );
  return { turned: recipes.some(({ turned }) => turned), scale: Math.min(1, Math.max(...scales)) };
}

function checkPixels({ width, height }: PhotoShape): void {
  if (width * height <= LIMITS.photoMegapixels * 1e6) return;
  const message = `The image is ${width}×${height} pixels, over the limit of ${LIMITS.photoMegapixels} megapixels. Add a smaller copy by hand.`;
  throw new BridgeError('media_too_many_pixels', 'permanent', message, {
    values: { size: `${width}×${height}`, limit: `${LIMITS.photoMegapixels} MP` },
  });
}
