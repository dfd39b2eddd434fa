/** The plugin's routes for photos and video. */
import { z } from 'zod';
import { itemError, type LinkRoutes } from './route.ts';
import { embargo } from '../values.ts';

/** What a wire has said of a picture by itself. The site keeps the newest, for a bridge that is restored. */
const ownStatus = z.object({ id: z.string(), arrivedAt: z.number(), embargo, copy: z.string() });
export type OwnStatus = z.infer<typeof ownStatus>;

/** The state that an asset's attachment should reach. Sending it again is safe. */
const assetWrite = z.object({
  id: z.string(),
  version: z.int(),
  kind: z.enum(['photo', 'video']),
  title: z.string(),
  caption: z.string(),
  credit: z.string(),
  /** The words are from the asset's own event. A story's words serve only until that story is written. */
  cameAlone: z.boolean(),
  /** The words that its file's name begins with. */
  fileName: z.string(),
  embargo,
  /** The stories that have listed the asset. When all of them are cancelled, it is `unwanted`. */
  stories: z.array(z.string()),
  /** A wire's own ids for it. A withdrawal of one takes it too, though a restored bridge may not know the asset. */
  sentAs: z.array(z.string()).optional(),
  /** Only for a wire's asset: those under its id and under `sentAs`. */
  statuses: z.array(ownStatus).optional(),
});
export type AssetWrite = z.infer<typeof assetWrite>;

const assetUpload = assetWrite.extend({
  sha256: z.string(),
  extension: z.string(),
  /** Describes the multipart field `sizes`, which holds the resized files one after another. */
  sizes: z
    .object({ sha256: z.string(), parts: z.array(z.object({ key: z.string(), bytes: z.int() })) })
    .nullable(),
});
export type AssetUpload = z.infer<typeof assetUpload>;

/** All that decides which sizes a photo gets. The dimensions are as stored, and `orientation` is EXIF's. */
const photoShape = z.object({ width: z.int(), height: z.int(), mime: z.string(), orientation: z.int() });
export type PhotoShape = z.infer<typeof photoShape>;

/** How one file is made from a photo. `region` is in the photo after it has been turned. */
const sizeRecipe = z.object({
  key: z.string(),
  turned: z.boolean(),
  region: z.object({ left: z.int(), top: z.int(), width: z.int(), height: z.int() }),
  width: z.int(),
  height: z.int(),
  mime: z.string(),
  quality: z.int(),
  progressive: z.boolean(),
});
export type SizeRecipe = z.infer<typeof sizeRecipe>;

/** A limit of 0 is none. `declined` says why PHP makes the sizes itself. */
const sizeOrder = z.union([
  z.object({ recipes: z.array(sizeRecipe), maxFileBytes: z.number(), maxRequestBytes: z.number() }),
  z.object({ declined: z.string() }),
]);
export type SizeOrder = z.infer<typeof sizeOrder>;

const assetResult = z.discriminatedUnion('outcome', [
  z.object({
    outcome: z.literal('stored'),
    /** The version that the site has, which may be higher than the one sent. */
    version: z.int(),
    sha256: z.string(),
    /** This is judged by WordPress's clock. */
    embargoed: z.boolean(),
    /** Those that the write did not know of. They have been obeyed. */
    statuses: z.array(ownStatus).optional(),
    maxUploadBytes: z.number(),
  }),
  z.object({ outcome: z.literal('missing'), maxUploadBytes: z.number() }),
  // `removed`: an editor deleted the attachment, and it stays deleted.
  z.object({ outcome: z.enum(['withdrawn', 'removed', 'unwanted']) }),
  itemError,
]);
export type AssetResult = z.infer<typeof assetResult>;

export const ASSET_ROUTES = {
  /** Applies everything but the file. */
  'asset/update': { payload: assetWrite, result: assetResult },
  /** Which files core would make of such a photo. */
  'asset/sizes': { payload: photoShape, result: sizeOrder },
  /** Multipart, with the bytes in the field `file`. Other bytes for an asset that is held replace its file. */
  'asset/upload': { payload: assetUpload, result: assetResult },
  /** A withdrawal is final, and is also recorded for an asset that the site never had. */
  'asset/withdraw': { payload: z.object({ id: z.string() }), result: assetResult },
  /** The entries of those of `ids` that the site knows. */
  'asset/ledger': {
    payload: z.object({ ids: z.array(z.string()) }),
    result: z.array(
      z.object({
        id: z.string(),
        version: z.int(),
        withdrawn: z.boolean(),
        sha256: z.string(),
        statuses: z.array(ownStatus).optional(),
      }),
    ),
  },
} satisfies LinkRoutes;
