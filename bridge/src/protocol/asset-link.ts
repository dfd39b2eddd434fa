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
}

export type AssetResult =
  /** `version` is the site's, which may be higher. `embargoed` is by WordPress's clock. */
  | { outcome: 'stored'; version: number; sha256: string; embargoed: boolean; maxUploadBytes: number }
  | { outcome: 'missing'; maxUploadBytes: number }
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
  /** Multipart, with the bytes in the field `file`. Other bytes for an asset that is held replace its file. */
  'asset/upload': { payload: AssetUpload; result: AssetResult };
  /** Final, also for an asset that the site never had. */
  'asset/withdraw': { payload: { id: string }; result: AssetResult };
  /** The entries of those of `ids` that the site knows. */
  'asset/ledger': { payload: { ids: string[] }; result: AssetLedgerEntry[] };
}
