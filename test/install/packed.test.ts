import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseEnv, promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { Agency } from '../support/agency/agency.ts';
import { cancelled, corrected, created, nextVersion, story } from '../support/agency/stories.ts';
import { sendWebhook } from '../support/agency/webhook.ts';
import { Bridge } from '../support/bridge.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { inProject, WORKING_TREE } from '../support/paths.ts';
import { newSecret } from '../support/signing.ts';
import { useSite } from '../support/use.ts';

const folder = newFolder('packed');
afterAll(() => removeFolder(folder));

// Where SQLite has to be compiled, optimising it would take most of this test's time.
const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
const run = (program: string, args: string[], cwd = folder) =>
  promisify(execFile)(program, args, { cwd, env });
const command = (...args: string[]) => run(path.join(folder, 'bin/yha-bridge'), args);

// Packing builds the product, so it is done in a copy that has no build yet and that no other test is using.
const checkout = path.join(folder, 'checkout');
const ignored = fs
  .readFileSync(inProject('.gitignore'), 'utf8')
  .trim()
  .split('\n')
  .map((name) => inProject(name));
fs.cpSync(WORKING_TREE, checkout, {
  recursive: true,
  filter: (file) => ![inProject('.git'), ...ignored].includes(file),
});
fs.symlinkSync(inProject('node_modules'), path.join(checkout, 'node_modules'));
await run('npm', ['pack'], checkout);
const tarball = fs.readdirSync(checkout).find((name) => name.endsWith('.tgz'))!;
// Only Node 20 needs an install script.
const scripts = `--ignore-scripts=${!process.versions.node.startsWith('20.')}`;
await run('npm', ['install', '--global', scripts, '--prefix', folder, path.join(checkout, tarball)]);
await command('init');
await command('plugin-zip', 'yha-bridge.zip');

// The site gets the zip's files, under the name that the rig looks for.
const zip = unzipSync(fs.readFileSync(path.join(folder, 'yha-bridge.zip')));
for (const [name, bytes] of Object.entries(zip)) {
  const file = path.join(folder, name.replace(/^yha-bridge\//, 'plugin-php-shim/'));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, bytes);
}

const { YHA_LINK_KEY } = parseEnv(fs.readFileSync(path.join(folder, '.env'), 'utf8')) as {
  YHA_LINK_KEY: string;
};
const { site, bridgePort } = await useSite({ product: folder, constants: { YHA_LINK_KEY } });
const secret = newSecret();
const agency = await Agency.start();
afterAll(() => agency.stop());
const installed = path.join(folder, 'lib/node_modules/yha-bridge');
const bridge = new Bridge(
  bridgePort,
  {
    YHA_LINK_KEY,
    YHA_WEBHOOK_SIRRI: secret,
    WP_URL: site.url,
    YHA_API_URL: agency.url,
    YHA_API_KEY: agency.apiKey,
  },
  installed,
);
afterAll(() => bridge.remove());
await bridge.set({ newStoryStatus: 'publish' });
await bridge.start();

async function send(payload: object) {
  expect(await sendWebhook(site.url, secret, payload)).toBe(200);
  await bridge.idle();
}

test('the installed command publishes, corrects and withdraws a story', async () => {
  const item = story();
  await send(created(item));
  await send(corrected(nextVersion(item, { spot: 'Sis geri döndü.' })));
  expect(await site.post(item)).toMatchObject({ status: 'publish', excerpt: 'Sis geri döndü.' });
  await send(cancelled(item));
  expect(await site.isPublic(item)).toBe(false);
});

test('doctor passes, and the plugin has the version of the bridge', async () => {
  const { code, stdout } = await bridge.run(['doctor']);
  expect(code, stdout).toBe(0);
  expect(stdout).toContain('the same as the bridge');
});

test("it makes a photo's sizes itself", async () => {
  await send(created(story({ medya: [agency.photo()] })));
  expect(bridge.log()).toMatch(/"sizes":[1-9].*"uploaded"/);
});

test("the zip's screens and Turkish translations load", async () => {
  site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`);
  const administrator = site.as('administrator');
  for (const [script, page] of [
    ['dashboard', '/wp-admin/admin.php?page=yha-bridge'],
    ['editor-panel', `/wp-admin/post.php?action=edit&post=${await newPostId()}`],
  ] as const) {
    const { text } = await administrator.get(page);
    const address = text.match(new RegExp(`src="([^"]+/yha-bridge/build/${script}\\.js[^"]*)"`))?.[1];
    expect((await administrator.get(String(address))).status).toBe(200);
    expect(text).toMatch(new RegExp(`id="yha-bridge-${script}-js-translations"[^]*?"lang":"tr_TR"`));
  }
  expect(await site.php(`return __('The queue is stuck', 'yha-bridge');`)).toBe('Kuyruk ilerlemiyor');
});

async function newPostId() {
  const item = story();
  await send(created(item));
  return (await site.post(item)).id;
}
