import type { Logger } from 'pino';
import type { Config } from '../config/config.ts';
import { BridgeError } from '../model/errors.ts';
import { Metrics } from '../monitor/metrics/metrics.ts';
import { Catalog } from '../sources/manage/catalog.ts';
import { readDeclared } from '../sources/manage/declared.ts';
import { readProfileFile } from '../sources/yha/profile.ts';
import { RunningProfile } from '../sources/yha/running-profile.ts';
import type { DatabaseOptions } from '../store/database.ts';
import { restoreIfAsked } from '../store/restore.ts';
import { openStore, type Store } from '../store/store.ts';
import { WordPressClient } from '../wordpress/client.ts';
import { Site } from '../wordpress/site.ts';
import { ErrorLog } from './upkeep/error-log.ts';

/** What the running bridge and the commands work with. */
export interface Services {
  config: Config;
  log: Logger;
  errors: ErrorLog;
  profile: RunningProfile;
  store: Store;
  site: Site;
  metrics: Metrics;
  catalog: Catalog;
  close(): Promise<void>;
}

export function openServices(config: Config, output: Logger, storeOptions?: DatabaseOptions): Services {
  const errors = new ErrorLog();
  const log = errors.watch(output);
  const profileFile = readProfileFile(config.profileFile);
  const declared = readDeclared(config.sources);
  const isRestored = storeOptions?.holdsLock && restoreWaitingBackup(config.dataDir, log);
  const store = openStore(config.dataDir, storeOptions);
  // The time since the backup would otherwise be reported as a sleep.
  if (isRestored) store.facts.set('awakeAt', null);
  const profile = new RunningProfile(profileFile, store.settings);
  const site = new Site(new WordPressClient(config.wordpressUrl, config.linkKey), store, log);
  const catalog = new Catalog(store, declared);
  async function close(): Promise<void> {
    await site.client.close();
    store.close();
  }
  return { config, log, errors, profile, store, site, metrics: new Metrics(store), catalog, close };
}

/** A backup that cannot be restored must not stop the news, so the bridge goes on with the database that it has. */
function restoreWaitingBackup(dataDir: string, log: Logger): boolean {
  try {
    const oldDatabase = restoreIfAsked(dataDir);
    if (oldDatabase) log.warn({ oldDatabase }, 'Restored the backup that was waiting');
    return oldDatabase !== null;
  } catch (thrown) {
    const { code, message } = BridgeError.from(thrown);
    if (code !== 'restore_refused') throw thrown;
    log.error({ code }, message);
    return false;
  }
}
