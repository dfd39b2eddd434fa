import type { Instant } from './story.ts';

/** A time in which the bridge was not running, and what fell due in it. */
export interface Sleep {
  from: Instant;
  to: Instant;
  /** The names of the sources that were not asked in time. */
  sources: string[];
  /** How many scheduled stories were not published in time. */
  releases: number;
}
