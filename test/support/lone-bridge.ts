import { onTestFinished } from 'vitest';
import { openStore } from '../../bridge/src/store/store.ts';
import { sendWebhook, type WebhookOptions } from './agency/webhook.ts';
import { Bridge, type Environment } from './bridge.ts';
import { listen, freePort } from './net.ts';
import { newSecret } from './signing.ts';

/** A bridge for one test, whose WordPress is down: what it receives stays in its store. */
export async function startLoneBridge(env: Environment = {}) {
  const secret = newSecret();
  const downSite = await listen((_request, response) => response.writeHead(503).end());
  const usual = { YHA_WEBHOOK_SIRRI: secret, YHA_LINK_KEY: newSecret(), WP_URL: downSite.url };
  const bridge = new Bridge(await freePort(), { ...usual, ...env });
  onTestFinished(async () => {
    await bridge.remove();
    await downSite.close();
  });
  await bridge.start();
  const store = openStore(bridge.env.YHA_DATA_DIR!);
  onTestFinished(store.close);
  const deliver = (payload: object, options?: WebhookOptions) =>
    sendWebhook(bridge.url, secret, payload, options);
  return { bridge, store, secret, deliver };
}
