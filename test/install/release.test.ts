/** The bridge's zip as it is unpacked, on the Node that runs the tests, with no other program on the path. */
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { VERSION } from '../../bridge/src/model/version.ts';
import { Agency } from '../support/agency/agency.ts';
import { created, story } from '../support/agency/stories.ts';
import { sendWebhook } from '../support/agency/webhook.ts';
import { newFolder, readIfPresent, removeFolder } from '../support/folders.ts';
import { spawnNode, stopProcess, untilReady } from '../support/processes.ts';
import { makeRelease, unpack } from '../support/release.ts';
import { useSite } from '../support/use.ts';

const IS_NODE_20 = process.versions.node.startsWith('20.');

const folder = newFolder('release');
afterAll(() => removeFolder(folder));
const zips = makeRelease(folder);
const app = unpack(zips.bridge, folder);
const read = (name: string) => fs.readFileSync(path.join(app, name), 'utf8');
const command = path.join(app, JSON.parse(read('package.json')).bin['yha-bridge']);
const { site, bridgePort, link } = await useSite();

test('it holds the licences, the matching plugin, and nothing private', () => {
  for (const name of ['express', 'zod', 'better-sqlite3', 'sharp', '@img/sharp-libvips-linux-x64'])
    expect(read('THIRD-PARTY-LICENSES.txt')).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(read('THIRD-PARTY-LICENSES.txt')).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  expect(fs.readdirSync(app).filter((name) => /^(\.env|data|node_modules)$/.test(name))).toEqual([]);

  execFileSync(process.execPath, [command, 'plugin-zip', 'again.zip'], { cwd: folder, env: {} });
  const filesOf = (zip: string) =>
    Object.entries(unzipSync(fs.readFileSync(zip))).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString('hex'),
    ]);
  expect(filesOf(path.join(folder, 'again.zip'))).toEqual(filesOf(zips.plugin));
  expect(read('plugin-php-shim/yha-bridge.php')).toContain(`VERSION = '${VERSION}'`);
});

test.runIf(IS_NODE_20)('on Node 20 it says what it needs', () => {
  const run = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: app, env: {}, encoding: 'utf8' });
  expect(run('app.js')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs Node 22 or later'),
  });
  expect(run(command, 'status')).toMatchObject({ status: 1, stderr: expect.stringContaining('Use Node 24') });
});

test.skipIf(IS_NODE_20)('it publishes a story with its photo, backs up and stops', async () => {
  const agency = await Agency.start();
  onTestFinished(() => agency.stop());
  const env = {
    ...{ WP_URL: site.url, YHA_LINK_KEY: link.key, YHA_BRIDGE_PORT: String(bridgePort) },
    ...{ YHA_WEBHOOK_SIRRI: agency.secret, YHA_API_URL: agency.url, YHA_API_KEY: agency.apiKey },
  };
  const run = (...args: string[]) =>
    execFileSync(process.execPath, [command, ...args], { cwd: app, env, stdio: 'pipe' });
  run('settings', 'set', 'newStoryStatus', 'publish');
  const log = path.join(folder, 'log');
  const bridge = spawnNode([path.join(app, 'app.js')], log, { env });
  onTestFinished(async () => void (await stopProcess(bridge, 'SIGKILL')));
  await untilReady(bridge, log, () => readIfPresent(log).includes('Serving'));

  const item = story({ medya: [agency.photo()] });
  expect(await sendWebhook(site.url, agency.secret, created(item))).toBe(200);
  await expect.poll(() => readIfPresent(log)).toMatch(/"sizes":[1-9].*"uploaded"/);
  await expect.poll(() => site.isPublic(item)).toBe(true);
  run('backup', 'copy.sqlite');
  expect(read('copy.sqlite')).toContain(item.no);
  expect(await stopProcess(bridge, 'SIGTERM')).toBe(0);
});
