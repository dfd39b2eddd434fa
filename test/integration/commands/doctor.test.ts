import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Environment } from '../../support/bridge.ts';
import { asOnWindows, freshInstall, runJson, saveFile } from '../../support/commands.ts';
import { startLoneBridge } from '../../support/lone-bridge.ts';
import { freePort, listen } from '../../support/net.ts';
import { newSecret } from '../../support/signing.ts';
import { useRig } from '../../support/use.ts';

const { site, bridge, agency, proxy } = await useRig();

async function doctor(env?: Environment, args: string[] = [], command = bridge) {
  const { exit, checks } = await runJson(command, ['doctor', ...args], env);
  const findings: { name: string; status: string; message: string }[] = checks;
  return {
    exit,
    ...Object.fromEntries(findings.map(({ name, status, message }) => [name, `${status}: ${message}`])),
  };
}

const like = (pattern: RegExp) => expect.stringMatching(pattern);

test("passes a sound installation, without passing for the agency's own audit", async () => {
  expect(await doctor()).toEqual({
    exit: 0,
    configuration: like(/^ok/),
    database: like(/Intact|Only/),
    backups: like(/^skipped/),
    bridge: like(/^ok/),
    wordpress: like(/^ok/),
    plugin: like(/^ok/),
    'site clock': like(/^ok/),
    api: like(/^ok/),
    'agency clock': like(/^ok/),
    'media hosts': like(/^skipped/),
    'photo sizes': like(/^ok: The bridge makes/),
    'outside check': like(/^ok/),
    sources: like(/^ok: yha: /),
    'webhook audit': like(/^warning: All four requests were answered rightly.*\n.*https/),
    'shop webhook': like(/^skipped/),
    'shop api': like(/^skipped/),
  });
  const { body } = await bridge.admin('setup/status');
  expect(body.result).toMatchObject({ audit: null, lastAcceptedAt: null, lastRefusal: null });
});

test.each<[string, Environment, object]>([
  [
    'a malformed secret',
    { YHA_WEBHOOK_SIRRI: 'gizli' },
    { configuration: like(/^failed.*YHA_WEBHOOK_SIRRI/s) },
  ],
  ['a missing profile', { YHA_PROFILE: 'yok.json' }, { configuration: like(/^failed.*yok\.json/s) }],
  ['another link key', { YHA_LINK_KEY: newSecret() }, { wordpress: like(/^failed.*same YHA_LINK_KEY/) }],
  ['a wrong API key', { YHA_API_KEY: 'yanlis' }, { api: like(/^failed.*YHA_API_KEY/) }],
  [
    'a secret that the bridge lacks',
    { YHA_WEBHOOK_SIRRI: newSecret() },
    { 'webhook audit': like(/^failed.*Restart/) },
  ],
])('names the fix for %s', async (_what, env, findings) => {
  expect(await doctor(env)).toMatchObject({ exit: 1, ...findings });
});

test('reads a .env from Windows, warns that anyone can, and shows no secret', async () => {
  const install = await freshInstall({ YHA_DATA_DIR: undefined, YHA_BRIDGE_PORT: undefined });
  const variables = Object.entries(bridge.env).filter(([name]) => name !== 'PATH');
  const file = saveFile(
    install,
    '.env',
    asOnWindows(variables.map(([name, value]) => `${name}="${value}" `).join('\n')),
  );
  fs.chmodSync(file, 0o644);

  const { code, stdout } = await install.run(['doctor']);
  expect([code, stdout]).toEqual([0, like(/^warning +configuration .*chmod 600/)]);
  for (const secret of [agency.secret, agency.apiKey, bridge.env.YHA_LINK_KEY])
    expect(stdout).not.toContain(secret);
});

test('says that the bridge is stopped, as the door does', async () => {
  await bridge.stop();
  onTestFinished(() => bridge.start());
  expect(await doctor()).toMatchObject({
    exit: 1,
    bridge: like(/^failed.*yha-bridge serve/),
    wordpress: like(/^ok/),
    'webhook audit': like(/^failed.*503: The bridge does not answer/),
  });
});

test('creates no database before the first start', async () => {
  const dataDir = path.join(bridge.folder, 'unborn');
  expect(await doctor({ YHA_DATA_DIR: dataDir })).toMatchObject({
    database: like(/^failed: There is no database/),
  });
  expect(fs.existsSync(dataDir)).toBe(false);
});

test('skips what needs WordPress while it redirects', async () => {
  proxy.answer = { status: 301, headers: { location: 'https://www.haber.example/' } };
  onTestFinished(() => void (proxy.answer = null));
  expect(await doctor()).toMatchObject({
    exit: 1,
    wordpress: like(/^failed.*www\.haber\.example/),
    plugin: like(/^skipped/),
    'webhook audit': like(/^skipped/),
  });
});

test('says which side to upgrade', async () => {
  const reportsVersion = (version: string) =>
    site.muPlugin(
      `add_filter('rest_pre_echo_response', fn ($reply) => ['pluginVersion' => '${version}'] + $reply);`,
    );
  for (const [version, fix] of [
    ['0.0.9', /Upgrade the plugin/],
    ['10.0.0', /Upgrade the bridge/],
  ] as const) {
    const remove = reportsVersion(version);
    expect(await doctor().finally(remove)).toMatchObject({ exit: 0, plugin: like(fix) });
  }
});

test("fails a clock that is six minutes off the agency's", async () => {
  const api = await listen((_request, response) => {
    response.writeHead(404, { date: new Date(Date.now() + 360_000).toUTCString() }).end();
  });
  onTestFinished(api.close);
  expect(await doctor({ YHA_API_URL: api.url })).toMatchObject({
    exit: 1,
    api: like(/^warning.*without the feed/),
    'agency clock': like(/^failed.*3\d\d s behind.*NTP/),
  });
});

test('is not fooled by a page that answers 200, or by another bridge', async () => {
  const page = await listen((_request, response) => response.end('<html>Ana sayfa</html>'));
  onTestFinished(page.close);
  const other = await startLoneBridge({ YHA_WEBHOOK_SIRRI: agency.secret });
  const through = async ({ url }: { url: string }) =>
    (await doctor({}, ['--door', `${url}/wp-json/yha-haber/v1/bildirim`]))['webhook audit'];

  expect(await through(page)).toMatch(/^failed.*200: neither the plugin nor the bridge/);
  expect(await through(other.bridge)).toMatch(/^failed.*another bridge/);
});

test('falls back to WP_URL, with a warning, when the public address is out of reach', async () => {
  const closed = `http://127.0.0.1:${await freePort()}/`;
  onTestFinished(site.muPlugin(`add_filter('rest_url', fn () => '${closed}');`));
  expect(await doctor()).toMatchObject({
    exit: 0,
    'webhook audit': like(/^warning.*did not answer.*WP_URL/),
  });
});
