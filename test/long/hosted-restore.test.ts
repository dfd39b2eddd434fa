/** The steps of docs/backup.md under Passenger, with nothing but files and the screens' calls. */
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, onTestFailed, test } from 'vitest';
import { fromCondaForge } from '../matrix/programs.ts';
import { created, story } from '../support/agency/stories.ts';
import { sendWebhook } from '../support/agency/webhook.ts';
import { deskOf } from '../support/desk.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { makeRelease, unpack } from '../support/release.ts';
import { newSecret } from '../support/signing.ts';
import { startSite } from '../support/site/site.ts';
import { until } from '../support/wait.ts';
import { startHost } from './passenger.ts';

const folder = newFolder('panel');
const site = await startSite();
const host = await startHost(site, path.join(await fromCondaForge('nodejs=24'), 'bin/node'));
afterAll(async () => {
  await host.stop();
  await site.stop();
  removeFolder(folder);
});

test('a copy is downloaded, and restored with a file manager while stories arrive', async () => {
  onTestFailed(() => console.log(host.log().slice(-4000)));
  const [administrator, secret] = [site.as('administrator'), newSecret()];
  const desk = deskOf(administrator);
  const app = unpack(makeRelease(folder).bridge, site.root);
  const { linkKey } = await desk('connection/make-key');
  await host.setUpApplication(app, '/servis/yha', { WP_URL: host.url, YHA_LINK_KEY: linkKey });
  await desk('connection/save', { bridgeUrl: `${host.url}/servis/yha` });
  await desk('sources/save', { entry: { id: 'yha', secret } });
  await desk('settings/save', { changes: { newStoryStatus: 'publish' } });
  const send = (item) => sendWebhook(host.url, secret, created(item), { id: item.no });
  async function publish(item) {
    await until('it is taken', async () => (await send(item)) === 200);
    await until('it is public', () => site.isPublic(item));
  }
  const items = [story(), story(), story()];
  await publish(items[0]);

  await Promise.all([desk('upkeep/check'), desk('upkeep/prepare-download')]);
  const { dataDir, downloadUrl, checks } = await until('both are done', async () => {
    const upkeep = await desk('upkeep/read');
    return !upkeep.checks.isRunning && !upkeep.download.isPreparing && upkeep;
  });
  expect(checks.findings.filter(({ status }) => status === 'failed')).toEqual([]);
  const reply = await fetch(downloadUrl, { headers: { cookie: (await administrator.credentials()).cookie } });
  const copy = Buffer.from(await reply.arrayBuffer());
  await publish(items[1]);

  fs.writeFileSync(path.join(dataDir, 'yedek.sqlite'), copy);
  host.own(dataDir);
  fs.renameSync(path.join(dataDir, 'yedek.sqlite'), path.join(dataDir, 'restore.sqlite'));
  host.restart(app);
  const [{ revision }] = await until('the secret is asked for', async () => {
    await send(items[1]);
    const sources = await desk('sources/status').catch(() => []);
    return sources[0]?.lastError?.code === 'secret_missing' && sources;
  });
  expect(await send(items[2])).toBe(503);
  await desk('sources/save', { entry: { id: 'yha', secret }, seen: revision });
  for (const item of items) await publish(item);
  for (const item of items) expect(await site.posts(item)).toHaveLength(1);
});
