import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { cancelled, corrected, created, nextVersion, story } from '../../support/agency/stories.ts';
import { runJson, saveFile } from '../../support/commands.ts';
import { startLoneBridge } from '../../support/lone-bridge.ts';

test('a backup made under traffic is one private file with all that was acknowledged before it', async () => {
  const { bridge, deliver } = await startLoneBridge();
  // Enough for the copy to take many steps, with commits between them.
  const bulk = { surum: 1, olay_turu: 'sinama.ping', dolgu: 'x'.repeat(2_000_000) };
  for (let sent = 0; sent < 20; sent++) await deliver(bulk);

  let copying = true;
  const traffic = (async () => {
    while (copying) expect(await deliver(created(story()))).toBe(200);
  })();
  const { exit, file, stories } = await runJson(bridge, ['backup', 'copy.sqlite']);
  copying = false;
  await traffic;

  expect(exit).toBe(0);
  expect(fs.readdirSync(bridge.folder).filter((name) => name.startsWith('copy'))).toEqual(['copy.sqlite']);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  const copy = new Sqlite(file, { readonly: true });
  const count = (rows: string) => copy.prepare(`SELECT count(*) FROM ${rows}`).pluck().get();
  expect(count('delivery_bodies WHERE length(body) > 2000000')).toBe(20);
  expect([count('stories'), count('story_versions')]).toEqual([stories, stories]);
  copy.close();
});

test.each(['backup', 'export'])(
  '%s replaces a file only when told to, and never the database',
  async (command) => {
    const { bridge } = await startLoneBridge();
    const file = saveFile(bridge, 'old', 'precious');
    const refusal = async (...args: string[]) => (await runJson(bridge, [command, ...args])).error?.code;

    expect(await refusal('old')).toBe('file_exists');
    expect(fs.readFileSync(file, 'utf8')).toBe('precious');
    expect(await refusal('data/yha-bridge.sqlite', '--force')).toBe('in_data_dir');
    expect(await refusal('data', '--force')).toBe('not_a_file');
    expect(await refusal('nowhere/copy')).toBe('cannot_write');
    expect(await refusal('old', '--force')).toBeUndefined();
    expect(fs.readFileSync(file, 'utf8')).not.toBe('precious');
  },
);

test('a damaged database is not backed up over a good copy', async () => {
  const { bridge, store } = await startLoneBridge();
  const { file } = await runJson(bridge, ['backup', 'copy.sqlite']);
  const good = fs.readFileSync(file);
  await bridge.stop();
  const { rootpage } = store.db.get<{ rootpage: number }>(
    "SELECT rootpage FROM sqlite_schema WHERE name = 'history'",
  )!;
  store.close();
  const database = fs.openSync(path.join(bridge.env.YHA_DATA_DIR!, 'yha-bridge.sqlite'), 'r+');
  fs.writeSync(database, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
  fs.closeSync(database);

  const reply = await runJson(bridge, ['backup', 'copy.sqlite', '--force']);
  expect(reply).toMatchObject({ exit: 1, error: { code: 'database_damaged' } });
  expect(fs.readFileSync(file).equals(good)).toBe(true);
  expect(fs.readdirSync(bridge.folder).filter((name) => name.startsWith('copy'))).toEqual(['copy.sqlite']);
});

test("export writes a line for each story, and nothing of the shop's", async () => {
  const { bridge, store, deliver } = await startLoneBridge();
  const item = story({ govde: 'İlk satır\nikinci satır 🌫️' });
  const others = Array.from({ length: 450 }, () => story());
  for (const other of others) await deliver(created(other));
  for (const payload of [created(item), corrected(nextVersion(item)), cancelled(item)])
    await deliver(payload);
  store.deliveries.add({
    source: 'woocommerce',
    webhookId: null,
    body: Buffer.from('{"email":"okur@shop.example"}'),
  });
  await expect.poll(() => store.deliveries.countUnread()).toBe(0);

  const { code, stdout } = await bridge.run(['export']);
  const lines = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(code).toBe(0);
  expect(lines.map(({ no }) => no)).toEqual([item, ...others].map(({ no }) => no).sort());
  expect(lines.find(({ no }) => no === item.no)).toMatchObject({
    state: 'cancelled',
    versions: [{ version: 1, body: item.govde }, { version: 2 }],
    cancellations: [{ version: 1 }],
    history: expect.arrayContaining([expect.objectContaining({ action: 'cancellation_received' })]),
  });
  expect(stdout).not.toContain('shop.example');

  const { file, stories } = await runJson(bridge, ['export', 'archive.jsonl']);
  expect([stories, fs.readFileSync(file, 'utf8')]).toEqual([451, stdout]);
});
