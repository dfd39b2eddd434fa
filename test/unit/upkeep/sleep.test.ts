import path from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openServices } from '../../../bridge/src/app/services.ts';
import { readConfig } from '../../../bridge/src/config/config.ts';
import { clock } from '../../../bridge/src/model/clock.ts';
import { recentSleeps, sleepWatch } from '../../../bridge/src/monitor/sleep.ts';
import { polledSources } from '../../../bridge/src/sources/manage/polled.ts';
import { copyDatabase } from '../../../bridge/src/store/backup.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { newSecret } from '../../support/signing.ts';
import { startCatalog } from '../../support/wires/catalog.ts';
import { DAY, MINUTE, newStore } from './store.ts';

const API = { YHA_API_URL: 'https://api.ajans.example', YHA_API_KEY: 'anahtar' };

function newBridge(variables = {}) {
  const store = newStore();
  const catalog = startCatalog(store, { YHA_WEBHOOK_SIRRI: newSecret(), ...variables });
  /** Starts and stops the bridge once `ms` have passed, and gives what it then reports. */
  async function wakeAfter(ms: number) {
    clock.advance(ms);
    const watch = sleepWatch(store, pino({ enabled: false }), polledSources(store, catalog));
    watch.start();
    await watch.stop();
    return recentSleeps(store);
  }
  function schedule(no: string, inMs: number) {
    store.stories.findOrAdd(no);
    const sql = `UPDATE stories SET post_status = 'future', post_date = ?, ledger_version = 1 WHERE no = ?`;
    store.db.run(sql, Math.round(clock.now() + inMs), no);
  }
  return { store, catalog, wakeAfter, schedule };
}

test('a sleep through a poll is told for a day; a first start, a restart and a shorter sleep are not', async () => {
  const { catalog, wakeAfter } = newBridge();
  const entry = { id: 'kent', name: 'Kent', url: 'https://kent.example/feed', everySeconds: 600 };
  expect(catalog.save(entry, { by: 'command' })).toEqual([]);
  for (const ms of [DAY, 5000, 5 * MINUTE]) expect(await wakeAfter(ms)).toEqual([]);
  expect(await wakeAfter(11 * MINUTE)).toMatchObject([{ sources: ['Kent'], releases: 0 }]);
  expect(await wakeAfter(5000)).toHaveLength(1);
  expect(await wakeAfter(DAY)).toHaveLength(1);
});

test('a sleep counts the releases that fell due in it, and a webhook alone misses nothing', async () => {
  const { store, wakeAfter, schedule } = newBridge();
  await wakeAfter(0);
  expect(await wakeAfter(DAY)).toEqual([]);
  for (const minutes of [-5, 5, 50]) schedule(`H${minutes}`, minutes * MINUTE);
  expect(await wakeAfter(10 * MINUTE)).toMatchObject([{ sources: [], releases: 1 }]);
  store.settings.change({ publishingHeld: true });
  expect(await wakeAfter(DAY)).toEqual([]);
});

test("YHA's feed is a poll unless it is off", async () => {
  const { store, wakeAfter } = newBridge(API);
  await wakeAfter(0);
  expect(await wakeAfter(2 * MINUTE)).toMatchObject([{ sources: ['YHA'] }]);
  store.settings.change({ feedMode: 'off' });
  expect(await wakeAfter(DAY)).toEqual([]);
});

test('the time since a restored backup was made is no sleep', async () => {
  const dataDir = newFolder('restored');
  onTestFinished(() => removeFolder(dataDir));
  const config = readConfig({
    WP_URL: 'https://haber.example',
    YHA_LINK_KEY: newSecret(),
    YHA_DATA_DIR: dataDir,
  });
  async function wakeAfter(ms: number) {
    clock.advance(ms);
    const { store, log, close } = openServices(config, pino({ enabled: false }), { holdsLock: true });
    const watch = sleepWatch(store, log, [{ name: 'Kent', intervalMs: MINUTE }]);
    watch.start();
    await watch.stop();
    const sleeps = recentSleeps(store);
    await close();
    return sleeps;
  }
  await wakeAfter(0);
  copyDatabase(path.join(dataDir, 'yha-bridge.sqlite'), path.join(dataDir, 'restore.sqlite'));
  expect(await wakeAfter(DAY)).toEqual([]);
  expect(await wakeAfter(DAY)).toHaveLength(1);
});
