import type { Failure } from './errors.ts';
import type { Asset } from './story.ts';

/** What the bridge knows of a photo or video. */
export interface AssetRecord {
  id: string;
  /** The newest version; null when only its withdrawal has come. */
  asset: Asset | null;
  withdrawn: boolean;
  /** The highest version that came in an event of its own and not inside a story; 0 when none did. */
  aloneVersion: number;
  /** When it came alone and was left for an editor to pick. Zero once it has left the desk, or a story, unpicked. */
  onDeskSince: number | null;
  /** The version whose bytes the site is known to have. */
  fileVersion: number;
  /**
   * The hash of this version's bytes, once they have been seen. It is kept only for files that are known by their
   * bytes.
   */
  sha256: string | null;
  /** A digest of how the site last held it, which tells when its stories must be written again. */
  onSite: string | null;
  /** Set once its attempts are used up. */
  failure: Failure | null;
  failingSince: number | null;
  /** When its embargo ends, or a failure is next tried again. */
  revisitAt: number | null;
}
