import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../../bridge/src/store/migrations/index.ts';
import { takeServingLock } from '../../../bridge/src/store/serving-lock.ts';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { inProject } from '../../support/paths.ts';

function releasedData(release = '0.1.0') {
  const folder = newFolder('upgrade');
  onTestFinished(() => removeFolder(folder));
  fs.copyFileSync(
    inProject(`test/formats/${release}/yha-bridge.sqlite`),
    path.join(folder, 'yha-bridge.sqlite'),
  );
  return folder;
}

function look(folder: string, name = 'yha-bridge.sqlite') {
  const connection = new Sqlite(path.join(folder, name));
  const stories = connection.prepare('SELECT no, state, attention FROM stories ORDER BY no').all();
  const migrations = connection.pragma('user_version', { simple: true });
  connection.close();
  return { stories, migrations };
}

test('a command leaves the database alone while an older bridge serves it', () => {
  const folder = releasedData();
  const before = look(folder);
  onTestFinished(takeServingLock(folder));
  expect(() => openStore(folder)).toThrow(/older yha-bridge is still serving.*Restart the bridge/);
  expect(look(folder)).toEqual(before);
});

test.each([true, false])(
  'the database is backed up before it is upgraded (by the bridge: %s)',
  (holdsLock) => {
    const folder = releasedData();
    const before = look(folder);
    const release = holdsLock ? takeServingLock(folder) : null;
    openStore(folder, { holdsLock }).close();
    release?.();
    expect(look(folder, 'before-upgrade-3.sqlite')).toEqual(before);
    expect(fs.statSync(path.join(folder, 'before-upgrade-3.sqlite')).mode & 0o777).toBe(0o600);
    expect(look(folder)).toEqual({ ...before, migrations: MIGRATIONS.length });
    takeServingLock(folder)();
  },
);

test('nothing is changed when the backup cannot be written', () => {
  const folder = releasedData();
  fs.mkdirSync(path.join(folder, 'before-upgrade-3.sqlite'));
  expect(() => openStore(folder)).toThrow(/must be backed up.*Nothing was changed/);
  expect(look(folder).migrations).toBe(3);
});

test('what 0.1.0 stored is rewritten once, into the form that is read today', () => {
  const folder = releasedData();
  openStore(folder).close();
  const connection = new Sqlite(path.join(folder, 'yha-bridge.sqlite'));
  const snapshots = connection.prepare('SELECT snapshot FROM story_versions').pluck().all();
  connection.close();
  expect(snapshots.length).toBeGreaterThan(5);
  for (const snapshot of snapshots) {
    expect(JSON.parse(snapshot)).toMatchObject({ source: 'yha', notes: [], expiresAt: null, fields: {} });
  }
});

test("the embargo that stood for a wire's withholding becomes one", () => {
  const folder = releasedData('0.2.0');
  const standIn = { kind: 'unreadable', text: 'withheld' };
  const connection = new Sqlite(path.join(folder, 'yha-bridge.sqlite'));
  const [ofWire, ofYha] = connection.prepare('SELECT no FROM stories').pluck().all();
  const store = connection.prepare('UPDATE stories SET source = ?, embargo = ? WHERE no = ?');
  store.run('kuzey', JSON.stringify(standIn), ofWire);
  store.run('yha', JSON.stringify(standIn), ofYha);
  connection.close();

  const upgraded = openStore(folder);
  const embargoes = [ofWire, ofYha].map((no) => upgraded.stories.find(no).embargo);
  upgraded.close();
  expect(embargoes).toEqual([{ kind: 'withheld' }, standIn]);
});
