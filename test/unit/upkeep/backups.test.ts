import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DailyBackup } from '../../../bridge/src/app/upkeep/daily-backup.ts';
import { Download } from '../../../bridge/src/app/upkeep/download.ts';
import { clock } from '../../../bridge/src/model/clock.ts';
import { BackupFolder, freeBytesIn } from '../../../bridge/src/store/backup-folder.ts';
import { copyDatabase } from '../../../bridge/src/store/backup.ts';
import { restoreIfAsked } from '../../../bridge/src/store/restore.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { DAY, MINUTE, receive } from './store.ts';

const HOUR = 60 * MINUTE;

/** The child process needs the built files, so the integration tests run it. */
const inChild = async (_task, inputs) => void copyDatabase(...inputs);

function install() {
  const dataDir = newFolder('backups');
  const store = openStore(dataDir);
  onTestFinished(() => {
    store.close();
    removeFolder(dataDir);
  });
  const means = { inChild, reserveBytes: 0 };
  const folder = new BackupFolder(store.db, dataDir, means);
  const start = () => new DailyBackup(folder, store.facts, pino({ enabled: false }));
  return { dataDir, store, means, folder, start, inData: (name) => path.join(dataDir, name) };
}

async function after(ms: number, daily: DailyBackup) {
  clock.advance(ms);
  await daily.makeIfDue();
  return daily.status().files.map(({ name }) => name);
}

describe('the daily backup', () => {
  test("comes once a day however often the bridge starts, and keeps two copies and a person's files", async () => {
    const { start, inData } = install();
    expect(await after(0, start())).toEqual([]);
    const [first] = await after(HOUR, start());
    fs.writeFileSync(inData('backups/daily-elle.sqlite'), 'benim');
    expect(await after(23 * HOUR, start())).toEqual([first]);
    const [second] = await after(HOUR, start());
    const [third, ...older] = await after(DAY, start());

    expect(older).toEqual([second]);
    expect(fs.readdirSync(inData('backups')).sort()).toEqual([second, third, 'daily-elle.sqlite']);
    expect(fs.statSync(inData(`backups/${third}`)).mode & 0o777).toBe(0o600);
  });

  test('writes nothing without room, keeps what it has, and alerts until a later try works', async () => {
    const { start, means, dataDir, inData } = install();
    await after(0, start());
    await after(HOUR, start());
    const kept = await after(DAY, start());
    means.reserveBytes = 2 * freeBytesIn(dataDir);
    expect(await after(DAY, start())).toEqual(kept);
    expect(fs.readdirSync(inData('backups'))).toHaveLength(2);
    const daily = start();
    expect(daily.findAlert(clock.now())).toMatchObject({ kind: 'backup_failing', code: 'no_room' });

    means.reserveBytes = 0;
    expect(await after(MINUTE, daily)).toEqual(kept);
    expect(await after(HOUR, daily)).toEqual([expect.not.stringMatching(kept[0]), kept[0]]);
    expect(daily.findAlert(clock.now())).toBe(false);
  });

  test('alerts when its folder cannot be used, and clears away what a crash left there', async () => {
    const { start, folder, inData } = install();
    const daily = start();
    fs.writeFileSync(inData('backups'), 'klasör değil');
    folder.removeDrafts();
    await after(0, daily);
    await after(HOUR, daily);
    expect(daily.findAlert(clock.now())).toMatchObject({ code: 'backup_failed' });

    fs.rmSync(inData('backups'));
    fs.mkdirSync(inData('backups'));
    fs.writeFileSync(inData('backups/unfinished-1'), 'yarım');
    folder.removeDrafts();
    expect(fs.readdirSync(inData('backups'))).toEqual([]);
  });

  test('is abandoned when the bridge stops, with no half copy and no alert, and is made later', async () => {
    const { start, store, dataDir, means, folder, inData } = install();
    await after(0, start());
    await after(HOUR, start());
    const kept = await after(DAY, start());
    means.inChild = async (_task, [, draft], signal) => {
      for (const file of [draft, `${draft}-journal`]) fs.writeFileSync(file, 'yarım');
      setImmediate(() => folder.abandon());
      await once(signal, 'abort');
      throw new Error('Killed');
    };
    const daily = start();
    const making = after(DAY, daily);
    await expect(folder.add('without-secrets', 1)).rejects.toThrow();
    await making;
    expect(fs.readdirSync(inData('backups')).sort().reverse()).toEqual(kept);
    expect(daily.findAlert(clock.now())).toBe(false);

    const next = new BackupFolder(store.db, dataDir, { inChild, reserveBytes: 0 });
    const files = await after(HOUR, new DailyBackup(next, store.facts, pino({ enabled: false })));
    expect(files).toEqual([expect.not.stringMatching(kept[0]), kept[0]]);
  });

  test('leaves no half copy, and drops no good one, when the database is damaged', async () => {
    const { start, store, inData } = install();
    await after(0, start());
    await after(HOUR, start());
    const kept = await after(DAY, start());
    const { rootpage } = store.db.get("SELECT rootpage FROM sqlite_schema WHERE name = 'history'");
    store.db.connection.pragma('wal_checkpoint(TRUNCATE)');
    const file = fs.openSync(inData('yha-bridge.sqlite'), 'r+');
    fs.writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
    fs.closeSync(file);

    const daily = start();
    await after(DAY, daily);
    expect(fs.readdirSync(inData('backups')).sort().reverse()).toEqual(kept);
    expect(daily.status().failure).toMatchObject({ code: 'database_damaged' });
  });
});

describe('the copy to download', () => {
  async function prepared(folder: BackupFolder) {
    const download = new Download(folder);
    download.prepare();
    await download.finish();
    return { download, ...download.status().file! };
  }

  test('has no trace of a secret that is in use, was replaced or was removed', async () => {
    const { store, folder, inData } = install();
    // Of many lengths, so that rows spill into other pages and move between them.
    const save = (n: number, round: string) =>
      store.sources.setSaved(`k${n}`, {
        entry: { id: `k${n}`, name: `Kaynak ${n}` },
        secrets: { secret: `ÇOKGİZLİ-${round}-`.repeat(1 + ((n * 37) % 400)) },
        trustedHosts: [],
      });
    store.transaction(() => Array.from({ length: 100 }, (_, n) => save(n, 'eski')));
    store.db.connection.pragma('wal_checkpoint(TRUNCATE)');
    store.transaction(() => Array.from({ length: 60 }, (_, n) => save(n, 'yeni')));
    store.sources.setSaved('k99', null);
    const holds = (file: string) => fs.readFileSync(inData(file)).includes('ÇOKGİZLİ');
    expect(['yha-bridge.sqlite', 'yha-bridge.sqlite-wal'].map(holds)).toEqual([true, true]);

    const { name } = await prepared(folder);
    expect(fs.readdirSync(inData('backups'))).toEqual([name]);
    expect(holds(`backups/${name}`)).toBe(false);
    expect(fs.readFileSync(inData(`backups/${name}`)).includes('Kaynak 98')).toBe(true);
    expect(store.sources.saved('k1')?.secrets.secret).toContain('yeni');
  });

  test('is the only file that can be read, and goes an hour after its last use', async () => {
    const { folder } = install();
    await folder.add('daily', 2);
    const { download, name } = await prepared(folder);
    for (const other of [folder.list('daily')[0]!.name, '../yha-bridge.sqlite', 'unfinished'])
      expect(await download.read(other, 0)).toBeNull();

    for (const [minutes, isThere] of [
      [50, true],
      [50, true],
      [61, false],
    ]) {
      clock.advance(minutes * MINUTE);
      download.removeIfIdle();
      expect((await download.read(name, 0)) !== null).toBe(isThere);
    }
  });
});

describe('a restore', () => {
  function deliveriesIn(file: string) {
    const elsewhere = newFolder('look');
    for (const suffix of ['', '-wal'].filter((suffix) => fs.existsSync(file + suffix)))
      fs.copyFileSync(file + suffix, path.join(elsewhere, `yha-bridge.sqlite${suffix}`));
    const store = openStore(elsewhere);
    const count = store.deliveries.countUnread();
    store.close();
    removeFolder(elsewhere);
    return count;
  }

  /** The folder of a bridge that was killed with three deliveries, all in its -wal, and a backup that has one. */
  function afterACrash() {
    const { store, inData: inLive } = install();
    receive(store, 'webhook', null);
    copyDatabase(inLive('yha-bridge.sqlite'), inLive('copy'));
    for (const body of ['[2]', '[3]']) receive(store, 'webhook', null, body);
    const dataDir = newFolder('crashed');
    onTestFinished(() => removeFolder(dataDir));
    const inData = (name) => path.join(dataDir, name);
    for (const name of ['yha-bridge.sqlite', 'yha-bridge.sqlite-wal', 'yha-bridge.sqlite-shm'])
      fs.copyFileSync(inLive(name), inData(name));
    return { dataDir, inData, backup: fs.readFileSync(inLive('copy')) };
  }

  test('keeps the old database as one file, with which it can be undone', () => {
    const { dataDir, inData, backup } = afterACrash();
    expect(restoreIfAsked(dataDir)).toBeNull();
    fs.writeFileSync(inData('restore.sqlite'), backup);
    const old = restoreIfAsked(dataDir)!;
    expect(fs.readdirSync(dataDir).sort()).toEqual([path.basename(old), 'yha-bridge.sqlite']);
    expect(deliveriesIn(inData('yha-bridge.sqlite'))).toBe(1);

    fs.renameSync(old, inData('restore.sqlite'));
    restoreIfAsked(dataDir);
    expect(deliveriesIn(inData('yha-bridge.sqlite'))).toBe(3);
  });

  test.each([
    ['has been deleted, or moved by a restore that was cut short', (file) => fs.rmSync(file)],
    ['is damaged', (file) => fs.writeFileSync(file, 'bozuk'.repeat(2000))],
  ])('takes nothing from the side files of a database that %s', (_what, spoil) => {
    const { dataDir, inData, backup } = afterACrash();
    spoil(inData('yha-bridge.sqlite'));
    fs.writeFileSync(inData('restore.sqlite'), backup);
    restoreIfAsked(dataDir);
    expect(deliveriesIn(inData('yha-bridge.sqlite'))).toBe(1);
  });

  test('is what a damaged database asks for', () => {
    const { dataDir, inData } = afterACrash();
    for (const suffix of ['', '-wal'])
      fs.writeFileSync(inData(`yha-bridge.sqlite${suffix}`), 'bozuk'.repeat(2000));
    expect(() => openStore(dataDir)).toThrow(/beside it as restore\.sqlite/);
  });

  const ofVersion = (backup: Buffer, version: number) => (backup.writeUInt32BE(version, 60), backup);

  test.each([
    ['has only begun to arrive', () => Buffer.of()],
    ['is half there', (backup) => backup.subarray(0, 40 * 4096)],
    ['lacks its last byte', (backup) => backup.subarray(0, -1)],
    ['is a web page', () => Buffer.from('<html>Oturumunuz kapandı</html>')],
    ['is from a newer version', (backup) => ofVersion(backup, 999)],
  ])('of a file that %s is refused, and changes nothing', (_what, spoil) => {
    const { dataDir, inData, backup } = afterACrash();
    const spoilt = spoil(backup);
    fs.writeFileSync(inData('restore.sqlite'), spoilt);
    expect(() => restoreIfAsked(dataDir)).toThrow(expect.objectContaining({ code: 'restore_refused' }));
    expect(deliveriesIn(inData('yha-bridge.sqlite'))).toBe(3);
    expect(fs.readFileSync(inData('restore.sqlite')).equals(spoilt)).toBe(true);
  });

  test('waits while a command has the database open', () => {
    const { store, dataDir, inData } = install();
    copyDatabase(inData('yha-bridge.sqlite'), inData('restore.sqlite'));
    receive(store, 'webhook', null);
    expect(() => restoreIfAsked(dataDir)).toThrow(/Another program has the database open/);
  });
});
