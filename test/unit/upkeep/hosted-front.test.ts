import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Front } from '../../../bridge/src/cli/hosted/front.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';

test('a request that announces a trailer which it cannot have is passed on, and ends no process', async () => {
  const folder = newFolder('front');
  const front = new Front('/yha');
  front.socketPath = path.join(folder, 's');
  const bridge = http.createServer(({ url }, response) => response.end(url)).listen(front.socketPath);
  await once(front.server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const server of [front.server, bridge]) server.close().closeAllConnections();
    removeFolder(folder);
  });

  const sender = net.connect(front.server.address().port, '127.0.0.1');
  sender.write('GET /yha/healthz HTTP/1.1\r\nHost: haber.example\r\nTrailer: x\r\nConnection: close\r\n\r\n');
  expect((await sender.toArray()).join('')).toMatch(/^HTTP\/1.1 200 [^]*\n\/healthz$/);
});
