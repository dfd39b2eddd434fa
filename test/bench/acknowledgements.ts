import path from 'node:path';
import { Bridge } from '../support/bridge.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { acceptsConnections, freePort, listen } from '../support/net.ts';
import { inProject } from '../support/paths.ts';
import { spawnNode, stopProcess, untilReady } from '../support/processes.ts';
import { newSecret } from '../support/signing.ts';
import { type Figure, inTurns, sized, timed, times } from './figures.ts';
import { sendAll, signedRequests } from './load.ts';
import { afterMeasure } from './sites.ts';

/** A round takes a few seconds, in which a shared machine's speed may change by a third. */
const ROUNDS = 7;
const WARM_UP = sized(5000);
const MEASURED = sized(20_000);

export async function acknowledgements(): Promise<Figure[]> {
  const secret = newSecret();
  const requests = signedRequests(WARM_UP + MEASURED, secret);
  const downSite = await listen((_request, response) => response.writeHead(503).end());
  const folder = newFolder('bench');
  afterMeasure(downSite.close);
  afterMeasure(() => removeFolder(folder));

  async function perSecond(url: string) {
    await sendAll(url, requests.slice(0, WARM_UP));
    return (1000 * MEASURED) / (await timed(() => sendAll(url, requests.slice(WARM_UP))));
  }

  const rate = await inTurns(ROUNDS, {
    async bridge() {
      const env = { YHA_WEBHOOK_SIRRI: secret, YHA_LINK_KEY: newSecret(), WP_URL: downSite.url };
      const bridge = new Bridge(await freePort(), env);
      await bridge.start();
      return perSecond(bridge.url).finally(() => bridge.remove());
    },
    async express() {
      const [port, log] = [await freePort(), path.join(folder, 'express.log')];
      const child = spawnNode([inProject('test/bench/idle-express.js'), String(port)], log);
      await untilReady(child, log, () => acceptsConnections({ host: '127.0.0.1', port }));
      return perSecond(`http://127.0.0.1:${port}`).finally(() => stopProcess(child, 'SIGKILL'));
    },
  });
  const ratio = rate.bridge / rate.express;
  return [
    {
      measure: 'Durable acknowledgements, 50 connections',
      result: `${rate.bridge.toFixed(0)}/s, ${times(ratio)}`,
      baseline: `${rate.express.toFixed(0)}/s from an idle Express route`,
      target: { text: '0.6×', met: ratio >= 0.6 },
    },
  ];
}
