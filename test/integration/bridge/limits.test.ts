import { once } from 'node:events';
import net from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../../bridge/src/model/limits.ts';
import { cancelled, created, story } from '../../support/agency/stories.ts';
import { WEBHOOK_PATH, webhookHeaders } from '../../support/agency/webhook.ts';
import type { Bridge } from '../../support/bridge.ts';
import { startLoneBridge } from '../../support/lone-bridge.ts';
import { newSecret } from '../../support/signing.ts';

const padded = (payload: object, bytes: number) => {
  const json = Buffer.from(JSON.stringify(payload));
  return Buffer.concat([json, Buffer.alloc(bytes - json.length, ' ')]);
};

/** Announces the largest body, sends `sent` bytes of it and falls silent. Resolves when it is cut off. */
function stalledRequest(bridge: Bridge, sent: number) {
  const socket = net.connect(Number(new URL(bridge.url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  const headers = {
    host: 'bridge',
    'content-length': LIMITS.deliveryBytes,
    ...webhookHeaders(Buffer.of(), newSecret()),
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`POST ${WEBHOOK_PATH} HTTP/1.1\r\n${lines.join('')}\r\n`);
  socket.write(Buffer.alloc(sent));
  return once(socket.resume(), 'close').catch(() => {});
}

test('2 MiB is stored, and one byte more is 413 whether or not its length is announced', async () => {
  const { bridge, store, secret, deliver } = await startLoneBridge();
  const item = story();
  expect(await deliver(padded(created(item), LIMITS.deliveryBytes))).toBe(200);
  await expect.poll(() => store.stories.find(item.no)?.version).toBe(1);

  const tooLarge = padded(created(story()), LIMITS.deliveryBytes + 1);
  expect(await deliver(tooLarge)).toBe(413);
  const body = new Blob([tooLarge]).stream();
  const headers = webhookHeaders(tooLarge, secret);
  expect(
    (await fetch(bridge.url + WEBHOOK_PATH, { method: 'POST', headers, body, duplex: 'half' })).status,
  ).toBe(413);
});

test('nesting past the limit is kept and marked failed, but a cancellation still applies', async () => {
  const { store, deliver } = await startLoneBridge();
  const deep = (payload: object) =>
    Buffer.from(`{"ek":${'['.repeat(200_000)}${']'.repeat(200_000)},${JSON.stringify(payload).slice(1)}`);
  const [unreadable, withdrawn] = [story(), story()];
  expect([await deliver(deep(created(unreadable))), await deliver(deep(cancelled(withdrawn)))]).toEqual([
    200, 200,
  ]);
  await expect.poll(() => store.stories.find(withdrawn.no)?.state).toBe('cancelled');
  expect(store.stories.find(unreadable.no)).toMatchObject({
    attention: 'failed',
    failure: { message: expect.stringMatching(/nested more than 64/) },
  });
});

test('a flood of forgeries stores no payload and writes one log line, and signed deliveries pass', async () => {
  const { bridge, store, deliver } = await startLoneBridge();
  const forged = Array.from({ length: 20 }, async () => {
    for (let sent = 0; sent < 50; sent++)
      expect(await deliver(created(story()), { secret: newSecret() })).toBe(401);
  });
  expect(await deliver(created(story()))).toBe(200);
  await Promise.all(forged);

  await expect.poll(() => store.db.count('SELECT sum(count) AS count FROM refusal_counts')).toBe(1000);
  expect(store.db.count('SELECT count(*) AS count FROM delivery_bodies')).toBe(1);
  expect(store.refusals.recent().length).toBeLessThan(100);
  expect(bridge.log().match(/Refused a wrong signature/g)).toHaveLength(1);
});

test('requests that never finish are cut off, and signed deliveries pass them', async () => {
  const { bridge, deliver } = await startLoneBridge();
  const moreThanMemoryAllows = Array.from({ length: 40 }, () =>
    stalledRequest(bridge, LIMITS.deliveryBytes - 1),
  );
  const trickles = Array.from({ length: 200 }, () => stalledRequest(bridge, 1));
  await Promise.race(moreThanMemoryAllows);
  expect(await deliver(created(story()))).toBe(200);
  await Promise.all([...moreThanMemoryAllows, ...trickles]);
  expect(await deliver(created(story()))).toBe(200);
});
