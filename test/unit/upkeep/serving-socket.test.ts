import fs from 'node:fs';
import path from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { Bridge } from '../../../bridge/src/app/bridge.ts';
import { checkBridge } from '../../../bridge/src/app/checks/bridge.ts';
import { close, listen, listenOnSocket } from '../../../bridge/src/app/server.ts';
import { openServices } from '../../../bridge/src/app/services.ts';
import { socketIn } from '../../../bridge/src/app/serving-socket.ts';
import { deliver, doorUrl, wayToBridge } from '../../../bridge/src/app/webhook-sender.ts';
import { readConfig } from '../../../bridge/src/config/config.ts';
import { takeServingLock } from '../../../bridge/src/store/serving-lock.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { freePort } from '../../support/net.ts';
import { newSecret } from '../../support/signing.ts';

// Only Linux has the /proc by which the socket is named.
test.runIf(process.platform === 'linux').for([
  ['on its socket, under a panel', (bridge, dataDir) => listenOnSocket(bridge, socketIn(dataDir))],
  ['on its port, though a crash left a socket', (bridge) => listen(bridge)],
])('the commands reach a bridge %s', async ([, serve]) => {
  const dataDir = newFolder('socket');
  fs.writeFileSync(path.join(dataDir, 'serving.sock'), '');
  const config = readConfig({
    ...{ WP_URL: 'https://haber.example', YHA_LINK_KEY: newSecret() },
    ...{ YHA_DATA_DIR: dataDir, YHA_BRIDGE_PORT: String(await freePort()) },
  });
  const releaseLock = takeServingLock(dataDir);
  const services = openServices(config, pino({ enabled: false }));
  const server = await serve(new Bridge(services), dataDir);
  onTestFinished(async () => {
    await close(server);
    await services.close();
    releaseLock();
    removeFolder(dataDir);
  });

  expect(await checkBridge({ config, isInBridge: false })).toMatchObject({ status: 'ok' });
  const { url, dispatcher } = wayToBridge(config);
  const answer = await deliver(doorUrl(url), { headers: {}, body: Buffer.from('{}') }, dispatcher);
  expect(answer).toMatchObject({ status: 404, verdict: 'off' });
});
