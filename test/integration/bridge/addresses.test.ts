import { expect, test } from 'vitest';
import { created, story } from '../../support/agency/stories.ts';
import { WEBHOOK_PATH, webhookHeaders } from '../../support/agency/webhook.ts';
import { startLoneBridge } from '../../support/lone-bridge.ts';

test("a webhook is stored under any spelling of the door's address, and under no other address", async () => {
  const { bridge, store, secret } = await startLoneBridge();
  async function send(path: string, method = 'POST') {
    const body = Buffer.from(JSON.stringify(created(story())));
    const headers = webhookHeaders(body, secret);
    const { status } = await fetch(bridge.url + path, { method, headers, body });
    return { status, isStored: store.deliveries.findByWebhookId(headers['webhook-id']!) !== undefined };
  }
  const spellings = [
    `${WEBHOOK_PATH}/`,
    `${WEBHOOK_PATH}?kaynak=yha`,
    WEBHOOK_PATH.toUpperCase(),
    WEBHOOK_PATH.replace('/bildirim', '//bildirim'),
    WEBHOOK_PATH.replace('bildirim', '%62ildirim'),
  ];
  for (const path of spellings) expect(await send(path), path).toEqual({ status: 200, isStored: true });

  const refused = { status: 404, isStored: false };
  for (const path of [`${WEBHOOK_PATH}/2`, `${WEBHOOK_PATH}%`, `/haber${WEBHOOK_PATH}`, '/bildirim'])
    expect(await send(path), path).toEqual(refused);
  expect(await send(WEBHOOK_PATH, 'PUT')).toEqual(refused);
});
