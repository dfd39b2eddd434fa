import type { Logger } from 'pino';
import type { Attempts } from '../queue/attempts.ts';
import type { Store } from '../store/store.ts';
import type { Site } from '../wordpress/site.ts';

/** What a lane needs to change posts and to note what came of it. */
export interface Writing {
  store: Store;
  log: Logger;
  site: Site;
  attempts: Attempts;
}
