import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { created, story } from '../../support/agency/stories.ts';
import { sendWebhook } from '../../support/agency/webhook.ts';
import { deskOf } from '../../support/desk.ts';
import { newSecret } from '../../support/signing.ts';
import { advance, advanceTo, hurry } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds, until } from '../../support/wait.ts';

const { site, bridge } = await useRig({
  env: { YHA_WEBHOOK_SIRRI: undefined, YHA_API_URL: undefined, YHA_API_KEY: undefined },
});
const administrator = site.as('administrator');
const desk = deskOf(administrator);
const inData = (name: string) => path.join(bridge.env.YHA_DATA_DIR!, name);
const secret = newSecret();
await desk('sources/save', { entry: { id: 'yha', secret } });

async function prepare() {
  await desk('upkeep/prepare-download');
  return until('the copy is ready', async () => {
    const upkeep = await desk('upkeep/read');
    return upkeep.downloadUrl && upkeep;
  });
}

async function download(address: string) {
  const reply = await fetch(address, { headers: { cookie: (await administrator.credentials()).cookie } });
  expect(reply.status).toBe(200);
  return Buffer.from(await reply.arrayBuffer());
}

const alerts = async () => (await bridge.admin('health')).body.result.alerts.map(({ kind }) => kind);

test('a downloaded copy is restored with a file manager, and its stories wait for the secret', async () => {
  const [scheduled, later, meanwhile] = [story({ ambargo: inSeconds(600) }), story(), story()];
  await sendWebhook(site.url, secret, created(scheduled));
  await bridge.idle();
  const copy = await download((await prepare()).downloadUrl);
  expect(copy.includes(secret.slice(6))).toBe(false);
  await sendWebhook(site.url, secret, created(later));
  await bridge.idle();

  // The host starts the bridge while the upload is half done, and the person has named it too early.
  fs.writeFileSync(inData('restore.sqlite'), copy.subarray(0, copy.length / 2));
  await bridge.restart();
  expect((await desk('upkeep/read')).errors[0]).toMatchObject({ code: 'restore_refused' });
  expect(await desk('stories/read', { no: later.no })).not.toBeNull();
  await hurry(expect.poll(alerts).toEqual(['restore_waiting']));
  fs.appendFileSync(inData('restore.sqlite'), copy.subarray(copy.length / 2));
  await bridge.restart();

  expect(await desk('sources/status')).toMatchObject([{ id: 'yha', lastError: { code: 'secret_missing' } }]);
  expect(await sendWebhook(site.url, secret, created(meanwhile))).toBe(503);
  await advanceTo(scheduled.ambargo);
  await advance(5);
  expect(await site.isPublic(scheduled)).toBe(false);

  const [{ revision }] = await desk('sources/status');
  await desk('sources/save', { entry: { id: 'yha', secret }, seen: revision });
  for (const item of [meanwhile, later]) expect(await sendWebhook(site.url, secret, created(item))).toBe(200);
  await hurry(bridge.idle());
  for (const item of [scheduled, later, meanwhile])
    expect(await site.post(item)).toMatchObject({ status: 'publish' });
});

test('the running bridge makes its daily copy, which is restored with its secrets', async () => {
  await advance(3700);
  const { name } = await until('there is a copy', async () => (await desk('upkeep/read')).backups.files[0]);
  fs.copyFileSync(inData(`backups/${name}`), inData(name));
  fs.renameSync(inData(name), inData('restore.sqlite'));
  await bridge.stop();
  await bridge.start();
  expect(fs.readdirSync(inData('')).filter((file) => file.includes('restore'))).toEqual(
    Array(2).fill(expect.stringMatching(/^before-restore-.*\.sqlite$/)),
  );
  expect(await sendWebhook(site.url, secret, created(story()))).toBe(200);
});

test("a copy that is larger than PHP's memory reaches an administrator whole, and nobody else", async () => {
  const store = openStore(bridge.env.YHA_DATA_DIR!);
  store.db.run('INSERT INTO facts VALUES (?, ?)', 'ballast', randomBytes(20e6).toString('hex'));
  store.close();
  // Many plugins buffer the whole page.
  onTestFinished(
    site.muPlugin(`add_action('admin_post_yha_bridge_backup', function () {
      ob_start();
      ini_set('memory_limit', (string) (memory_get_usage(true) + 16 * 2 ** 20));
    }, 0);`),
  );
  const {
    downloadUrl,
    download: { file },
  } = await prepare();
  const hashOf = (bytes: Buffer) => createHash('sha1').update(bytes).digest('hex');
  expect(file.bytes).toBeGreaterThan(40e6);
  expect(hashOf(await download(downloadUrl))).toBe(hashOf(fs.readFileSync(inData(`backups/${file.name}`))));

  const [daily] = (await desk('upkeep/read')).backups.files;
  const replies = [
    await site.visitor.get(downloadUrl),
    await site.as('editor').get(downloadUrl),
    await administrator.get(downloadUrl.replace(/_wpnonce=\w+/, '')),
    await administrator.get(downloadUrl.replace(file.name, daily.name)),
  ];
  expect(replies.map(({ status }) => status)).toEqual([400, 403, 403, 404]);
});

test('a stop abandons the copy that is being made, and leaves no part of it', async () => {
  const before = fs.readdirSync(inData('backups'));
  // A reader of the draft holds the copy up until the stop has begun.
  const reader = new Sqlite(inData(`backups/unfinished-${bridge.pid}`));
  reader.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
  await desk('upkeep/prepare-download');
  const stopping = bridge.stop();
  await until('its port is closed', async () => !(await fetch(bridge.url).catch(() => null)));
  reader.close();
  expect(await stopping).toBe(0);
  expect(fs.readdirSync(inData('backups'))).toEqual(before);
});
