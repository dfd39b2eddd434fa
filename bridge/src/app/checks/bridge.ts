import fs from 'node:fs';
import path from 'node:path';
import { request } from 'undici';
import { z } from 'zod';
import { cutShortIn } from '../../config/environment.ts';
import { clock } from '../../model/clock.ts';
import { BridgeError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { BackupFolder, freeBytesIn, inMegabytes } from '../../store/backup-folder.ts';
import { DATABASE_FILE } from '../../store/database.ts';
import { inChild } from '../../store/in-child.ts';
import { isServing } from '../../store/serving-lock.ts';
import { backupStatus } from '../upkeep/daily-backup.ts';
import { wayToBridge } from '../webhook-sender.ts';
import { type Check, failed, ok, skipped, warning } from './check.ts';

const READABLE_BY_ALL = 0o004;
const LITTLE_ROOM_BYTES = 500e6;

const health = z.object({ ok: z.boolean(), waiting: z.int() });

/** Checks the file itself. With a missing or invalid variable, no check is run. */
export const checkEnvFile: Check = () => {
  const names = cutShortIn('.env').join(', ');
  if (names)
    return failed(
      'In .env a "#" starts a comment, which cuts {names} short. Put the value in single quotes.',
      { names },
    );
  const mode = fs.statSync('.env', { throwIfNoEntry: false })?.mode ?? 0;
  return process.platform !== 'win32' && mode & READABLE_BY_ALL
    ? warning(
        'Every user of this machine can read the secrets in .env. Set its permissions to 600 ("chmod 600 .env").',
      )
    : ok('The variables and the agency profile are valid.');
};

export const checkDatabase: Check = (examination) =>
  examination.withStore(async (store) => {
    const folder = examination.config.dataDir;
    // Takes the write lock, which fails on a file that is read-only or that another program holds.
    examination.home = store.transaction(() => store.facts.get('home'));
    await inChild('checkDatabaseFile', [path.join(folder, DATABASE_FILE)]);
    const free = freeBytesIn(folder);
    const values = { folder, free: free === Infinity ? '?' : inMegabytes(free) };
    return free < LITTLE_ROOM_BYTES
      ? warning(
          'Only {free} MB free in {folder}. On a full disk deliveries are answered 503. Make room.',
          values,
        )
      : ok('Intact, with {free} MB free in {folder}.', values);
  });

export const checkBackups: Check = ({ config, withStore }) =>
  withStore(({ db, facts }) => {
    const files = new BackupFolder(db, config.dataDir).list('daily');
    const { failure } = backupStatus(files, facts.get('backup'), clock.now());
    if (failure) return warning('The daily backup has failed.', {}, { failure });
    return files[0]
      ? ok('The last one was made at {at}.', { at: files[0].at })
      : skipped('None has been made yet. The first comes an hour after the first start.');
  });

const running = (waiting: number) => ok('Running, with {waiting} waiting in its queue.', { waiting });

export const checkBridge: Check = async ({ config, isInBridge, withStore }) => {
  if (isInBridge) return running(await withStore((store) => store.countWaiting()));
  if (!isServing(config.dataDir)) {
    return failed('No bridge is serving {folder}. Start it with "yha-bridge serve".', {
      folder: config.dataDir,
    });
  }
  const { url, dispatcher } = wayToBridge(config);
  try {
    const reply = await request(`${url}/healthz`, {
      dispatcher,
      signal: AbortSignal.timeout(LIMITS.requestMs),
    });
    const { ok: canStore, waiting } = health.parse(await reply.body.json());
    return canStore
      ? running(waiting)
      : failed('It runs, but cannot store deliveries. Make room on its disk.');
  } catch (thrown) {
    const detail = thrown instanceof z.ZodError ? 'An unexpected reply.' : BridgeError.from(thrown).message;
    return failed(
      'It runs, but does not answer at {url}. Restart it if YHA_BRIDGE_HOST or YHA_BRIDGE_PORT has changed; otherwise read its log.',
      { url },
      { detail },
    );
  }
};
