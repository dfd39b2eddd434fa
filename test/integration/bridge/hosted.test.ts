/** The bridge as a panel starts it. `test/long/hosting-panel.test.ts` has it under Passenger itself. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../bridge/src/store/store.ts';
import { created, story } from '../../support/agency/stories.ts';
import { sendWebhook } from '../../support/agency/webhook.ts';
import { BUNDLE } from '../../support/bundle.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { acceptsConnections, freePort, listen } from '../../support/net.ts';
import { inProject } from '../../support/paths.ts';
import { spawnNode, stopProcess, untilReady } from '../../support/processes.ts';
import { newSecret } from '../../support/signing.ts';
import { until } from '../../support/wait.ts';

async function newAccount() {
  const home = fs.realpathSync(newFolder('home'));
  onTestFinished(() => removeFolder(home));
  // The data folder's path is then too long for a socket's.
  const name = `public_html/${'uzun-bir-ad-'.repeat(9)}`;
  const app = path.join(home, name);
  fs.mkdirSync(app, { recursive: true });
  const downSite = await listen((_request, response) => response.writeHead(503).end());
  onTestFinished(downSite.close);
  const secret = newSecret();
  const usual = { HOME: home, PASSENGER_BASE_URI: '/yha', WP_URL: downSite.url, YHA_LINK_KEY: newSecret() };

  async function start(more = {}) {
    const [port, log] = [await freePort(), path.join(home, 'log')];
    const env = { ...usual, YHA_WEBHOOK_SIRRI: secret, YHA_BRIDGE_PORT: String(port), ...more };
    const child = spawnNode([inProject(BUNDLE, 'cli/hosted.js')], log, { cwd: app, env });
    onTestFinished(async () => void (await stopProcess(child, 'SIGKILL')));
    await untilReady(child, log, () => acceptsConnections({ host: '127.0.0.1', port }));
    const url = `http://127.0.0.1:${port}/yha`;
    return { child, url, send: (payload, id?) => sendWebhook(url, secret, payload, { id }) };
  }
  return { app, dataDir: path.join(home, 'yha-bridge-data', name), start };
}

test('overlapping processes all answer, one serves, and the next takes over after a stop or a kill', async () => {
  const { app, dataDir, start } = await newAccount();
  const first = await start();
  expect(await first.send(created(story()))).toBe(200);
  const second = await start();
  expect(await second.send(Buffer.alloc(3 * 2 ** 20))).toBe(413);

  const taken: string[] = [];
  async function burst(to, upset: () => Promise<unknown>) {
    const senders = Array.from({ length: 4 }, async () => {
      for (let count = 0; count < 15; count++) {
        const item = story();
        await until('it is taken', async () => (await to.send(created(item), item.no)) === 200);
        if (taken.push(item.no) % 60 === 20) await upset();
      }
    });
    await Promise.all(senders);
  }
  await burst(second, async () => expect(await stopProcess(first.child, 'SIGTERM')).toBe(0));
  await burst(await start(), () => stopProcess(second.child, 'SIGKILL'));

  const store = openStore(dataDir);
  onTestFinished(store.close);
  expect(store.db.count('SELECT count(*) AS count FROM deliveries')).toBe(1 + taken.length);
  await expect.poll(() => taken.filter((no) => !store.jobs.find('write', no))).toEqual([]);
  expect(fs.readdirSync(app)).toEqual(['.htaccess']);
});

test("a bridge that cannot start says why, having closed its .env and kept the panel's directives", async () => {
  const { app, start } = await newAccount();
  fs.writeFileSync(path.join(app, '.htaccess'), 'PassengerAppType node');
  fs.writeFileSync(path.join(app, '.env'), 'YHA_DATA_DIR=..', { mode: 0o644 });
  const reply = await fetch(`${(await start()).url}/healthz`);

  expect(reply.status).toBe(503);
  expect((await reply.json()).error).toEqual({
    code: 'cannot_start',
    message: expect.stringContaining('YHA_DATA_DIR'),
  });
  expect(fs.statSync(path.join(app, '.env')).mode & 0o777).toBe(0o600);
  expect(fs.readFileSync(path.join(app, '.htaccess'), 'utf8')).toMatch(
    /^PassengerAppType node\n[^]*all denied/,
  );
});
