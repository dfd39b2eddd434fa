import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { created, story } from '../support/agency/stories.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { acceptsConnections, freePort } from '../support/net.ts';
import { inProject } from '../support/paths.ts';
import { findProgram, startServer } from '../support/processes.ts';
import { newSecret } from '../support/signing.ts';
import { nginxConfig } from '../support/site/stack-config.ts';
import { useRig } from '../support/use.ts';

const { site, bridge, deliver } = await useRig();

// A site whose PHP is down: nothing listens at this folder's socket.
const folder = newFolder('nginx');
const port = await freePort();
const front = { url: `http://127.0.0.1:${port}` };
const example = fs
  .readFileSync(inProject('docs/examples/nginx.conf'), 'utf8')
  .replaceAll('http://127.0.0.1:8787', bridge.url);
const config = nginxConfig({ folder, root: site.root, database: '', port })
  .replace('client_max_body_size 64m;', '')
  .replace('index index.php;', (line) => `${line}\n${example}`);
fs.writeFileSync(path.join(folder, 'nginx.conf'), config);

const stopNginx = await startServer(
  [findProgram(/^nginx$/, 'See docs/testing.md.'), '-e', 'stderr', '-c', path.join(folder, 'nginx.conf')],
  path.join(folder, 'nginx.log'),
  () => acceptsConnections({ host: '127.0.0.1', port }),
);
afterAll(async () => {
  await stopNginx();
  removeFolder(folder);
});

test('the example takes a webhook to the bridge without PHP', async () => {
  const item = story();
  expect((await fetch(front.url)).status).toBe(502);
  expect(await deliver(created(item), { to: front })).toBe(200);
  expect(await deliver(created(item), { to: front, secret: newSecret() })).toBe(401);
  await bridge.idle();
  expect(await site.isPublic(item)).toBe(true);
});

test("it lets through a body of the bridge's whole 2 MiB", async () => {
  const body = Buffer.from(JSON.stringify(created(story())));
  const padded = Buffer.concat([body, Buffer.alloc(2 * 2 ** 20 - body.length, ' ')]);
  expect(await deliver(padded, { to: front })).toBe(200);
});

test.each(['/healthz', '/metrics', '/admin/summary'])('it leaves %s to WordPress', async (route) => {
  expect((await fetch(front.url + route)).status).toBe(502);
});
