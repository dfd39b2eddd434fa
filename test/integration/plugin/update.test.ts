import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { VERSION } from '../../../bridge/src/model/version.ts';
import { listen } from '../../support/net.ts';
import { WORKING_TREE } from '../../support/paths.ts';
import { hmac, newSecret } from '../../support/signing.ts';
import { installPlugin, PLUGIN_FILE } from '../../support/site/plugin.ts';
import { useRig } from '../../support/use.ts';

const { site, bridge, link } = await useRig({ constants: { FS_METHOD: 'direct' } });
const administrator = site.as('administrator');
const inPlugin = (name: string) => path.join(site.root, 'wp-content/plugins/yha-bridge', name);
const installed = () => /Version: +(\S+)/.exec(fs.readFileSync(inPlugin('yha-bridge.php'), 'utf8'))![1];

/** The site's plugin becomes another version, of another protocol. */
function becomeVersion(version: string) {
  installPlugin(site.root, WORKING_TREE);
  const change = (name: string, from: RegExp | string, to: string) =>
    fs.writeFileSync(inPlugin(name), fs.readFileSync(inPlugin(name), 'utf8').replaceAll(from, to));
  change('yha-bridge.php', VERSION, version);
  change('includes/Link/Signature.php', /PROTOCOL = \d+/g, 'PROTOCOL = 1');
  return site.restart('php');
}
await becomeVersion('0.2.9');

/** Stands between the site and the bridge, and may change each reply's result. */
let alter: (result, nonce: string) => object;
beforeEach(() => void (alter = (result) => result));
const between = await listen(async (request, response) => {
  const headers = Object.entries(request.headers).filter(([name]) => name.startsWith('x-yha-'));
  const reply = await fetch(bridge.url + request.url, {
    method: 'POST',
    headers,
    body: await buffer(request),
  });
  const body = await reply.json();
  const result = body.result && alter(body.result, String(request.headers['x-yha-nonce']));
  response.writeHead(reply.status).end(JSON.stringify({ ...body, result }));
});
afterAll(between.close);
site.define({ YHA_BRIDGE_URL: between.url });

async function openPlugins() {
  const { text } = await administrator.get('/wp-admin/plugins.php');
  return {
    isOffered: text.includes('id="yha-bridge-update"'),
    nonce: /"ajax_nonce":"(\w+)"/.exec(text)![1]!,
  };
}

/** As "update now" does. */
async function press(nonce: string) {
  const fields = { action: 'update-plugin', plugin: PLUGIN_FILE, slug: 'yha-bridge', _ajax_nonce: nonce };
  return JSON.parse((await administrator.submit('/wp-admin/admin-ajax.php', fields)).text);
}

const proofOf = (key: string, nonce: string, version: string, zip: string) =>
  hmac(key, `plugin\n${nonce}\n${version}\n`, Buffer.from(zip, 'base64'));

test('the bridge answers a plugin of any protocol in the form that released plugins rely on', async () => {
  for (const [route, protocol] of [
    ['offer', 1],
    ['zip', 99],
  ] as const) {
    const nonce = randomUUID();
    const { result } = (await bridge.admin(`plugin/${route}`, {}, { protocol, nonce, user: null })).body;
    expect(result).toEqual({
      version: VERSION,
      zip: route === 'zip' ? expect.stringMatching(/^UEsD/) : '',
      proof: proofOf(link.key, nonce, VERSION, result.zip),
    });
  }
  expect((await bridge.admin('plugin/zip', {}, { key: newSecret() })).status).toBe(401);
  expect((await bridge.admin('plugin/zip', {}, { home: 'deneme.haber.example' })).status).toBe(409);
});

test('a zip that was changed, signed with another key, sent before or older is not installed', async () => {
  const { nonce } = await openPlugins();
  const { result: earlier } = (await bridge.admin('plugin/zip')).body;
  const files = { ...unzipSync(Buffer.from(earlier.zip, 'base64')), 'yha-bridge/ek.php': strToU8('<?php') };
  const zip = Buffer.from(zipSync(files, { level: 0 })).toString('base64');
  for (const [change, words] of [
    [(result) => ({ ...result, zip }), 'not signed with the link key'],
    [(result, nonce) => ({ ...result, zip, proof: proofOf(newSecret(), nonce, VERSION, zip) }), 'not signed'],
    [() => earlier, 'not signed'],
    [
      (_, nonce) => ({ version: '0.2.8', zip, proof: proofOf(link.key, nonce, '0.2.8', zip) }),
      'no longer has a newer',
    ],
  ]) {
    alter = change;
    expect(await press(nonce)).toMatchObject({
      success: false,
      data: { errorMessage: expect.stringContaining(words) },
    });
    expect([installed(), fs.existsSync(inPlugin('ek.php'))]).toEqual(['0.2.9', false]);
  }
});

test('neither an older version nor an unsigned one is offered, nor what wordpress.org has under our name', async () => {
  await site.php(
    `$theirs = (object) ['slug' => 'yha-bridge', 'plugin' => $file, 'new_version' => '9.0', 'package' => 'theirs.zip'];
     set_site_transient('update_plugins', (object) ['response' => [$file => $theirs]]);`,
    { file: PLUGIN_FILE },
  );
  for (const change of [
    (_, nonce) => ({ version: '0.2.8', zip: '', proof: proofOf(link.key, nonce, '0.2.8', '') }),
    (result) => ({ ...result, version: '9.0' }),
  ]) {
    alter = change;
    expect((await openPlugins()).isOffered).toBe(false);
  }
  const details = await administrator.get(
    '/wp-admin/plugin-install.php?tab=plugin-information&plugin=yha-bridge',
  );
  expect(details.text).toContain('comes from your own bridge');
});

test('automatic updates leave it alone, though they are switched on for every plugin', async () => {
  await openPlugins();
  onTestFinished(site.muPlugin(`add_filter('auto_update_plugin', '__return_true', 999);`));
  const seen = await site.php(
    `require_once ABSPATH . 'wp-admin/includes/admin.php';
     require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
     update_site_option('auto_update_plugins', [$file]);
     $offer = fn () => get_site_transient('update_plugins')->response[$file] ?? null;
     $withNoUser = $offer();
     wp_set_current_user(1);
     $updater = new WP_Automatic_Updater();
     $another = (object) ['plugin' => 'baska/baska.php'];
     return [$withNoUser, $updater->should_update('plugin', $offer(), WP_PLUGIN_DIR), $updater->should_update('plugin', $another, WP_PLUGIN_DIR)];`,
    { file: PLUGIN_FILE },
  );
  expect(seen).toEqual([null, false, true]);
});

test("an administrator's press installs the bridge's plugin while the protocols differ, and the link works again", async () => {
  const summary = () => administrator.rest('/yha-haber/v1/desk/sources/list', {});
  expect((await summary()).body.code).toBe('older_plugin');
  const { isOffered, nonce } = await openPlugins();
  expect([isOffered, installed()]).toEqual([true, '0.2.9']);

  expect(await press(nonce)).toMatchObject({ success: true });
  expect(installed()).toBe(VERSION);
  expect((await summary()).status).toBe(200);
  expect((await openPlugins()).isOffered).toBe(false);
  expect(site.log()).not.toMatch(/yha-bridge\/includes/);
});
