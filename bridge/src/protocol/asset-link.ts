/** The plugin's routes for photos and video, under `yha-haber/v1/link/`. */
import type { Failure } from '../model/errors.ts';
import type { Asset } from '../model/story.ts';

/** The state that an asset's attachment should reach. Sending it again is safe. */
export interface AssetWrite extends Omit<Asset, 'url'> {
  /** The stories that have listed the asset. When all of them are cancelled, it is `unwanted`. */
  stories: string[];
}

export interface AssetUpload extends AssetWrite {
  sha256: string;
  extension: string;
  /** Of the field `sizes`, which holds these parts one after another. */
  sizes?: { sha256: string; parts: { key: string; bytes: number }[] };
}

/** All that decides which sizes a photo gets. The dimensions are as stored, and `orientation` is EXIF's. */
export interface PhotoShape {
  width: number;
  height: number;
  mime: string;
  orientation: number;
}

/** How one file is made from a photo. `region` is in the photo after it has been turned. */
export interface SizeRecipe {
  key: string;
  turned: boolean;
  region: { left: number; top: number; width: number; height: number };
  width: number;
  height: number;
  mime: string;
  quality: number;
  progressive: boolean;
}

/** A limit of 0 is none. `declined` says why PHP makes the sizes itself. */
export type SizeOrder =
  { recipes: SizeRecipe[]; maxFileBytes: number; maxRequestBytes: number } | { declined: string };

/** An older plugin does not say `takesSizes`. */
export interface UploadTerms {
  maxUploadBytes: number;
  takesSizes?: boolean;
}

export type AssetResult =
  /** `version` is the site's, which may be higher. `embargoed` is by WordPress's clock. */
  | ({ outcome: 'stored'; version: number; sha256: string; embargoed: boolean } & UploadTerms)
  | ({ outcome: 'missing' } & UploadTerms)
  /** `removed`: an editor deleted the attachment, and it stays deleted. */
  | { outcome: 'withdrawn' | 'removed' | 'unwanted' }
  | { outcome: 'error'; error: Failure & { permanent: boolean } };

export interface AssetLedgerEntry {
  id: string;
  version: number;
  withdrawn: boolean;
}

export interface AssetRoutes {
  /** Applies everything but the file. */
  'asset/update': { payload: AssetWrite; result: AssetResult };
  /** Which files core would make of such a photo. */
  'asset/sizes': { payload: PhotoShape; result: SizeOrder };
  /** Multipart, with the bytes in the field `file`. Other bytes for an asset that is held replace its file. */
  'asset/upload': { payload: AssetUpload; result: AssetResult };
  /** Final, also for an asset that the site never had. */
  'asset/withdraw': { payload: { id: string }; result: AssetResult };
  /** The entries of those of `ids` that the site knows. */
  'asset/ledger': { payload: { ids: string[] }; result: AssetLedgerEntry[] };
}
