import type { Logger } from 'pino';
import type { Attempts } from '../queue/attempts.ts';
import type { Store } from '../store/store.ts';
import type { Site } from '../wordpress/site.ts';

/** What a lane needs to move photos and video to the site. */
export interface Moving {
  store: Store;
  log: Logger;
  site: Site;
  attempts: Attempts;
  stopping: AbortSignal;
}
