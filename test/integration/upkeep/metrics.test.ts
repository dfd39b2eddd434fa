import { expect, onTestFinished, test } from 'vitest';
import { corrected, created, nextVersion, story } from '../../support/agency/stories.ts';
import { newSecret } from '../../support/signing.ts';
import { useRig } from '../../support/use.ts';

const TOKEN = 'a-token-for-prometheus';
const { bridge, proxy, deliver, send } = await useRig({ env: { YHA_METRICS_TOKEN: TOKEN } });

const scrape = (authorization = `Bearer ${TOKEN}`) =>
  fetch(`${bridge.url}/metrics`, { headers: { authorization } });

async function metric(series: string) {
  const lines = (await (await scrape()).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length));
}

test('deliveries are counted by source and answer, and each version that reaches its post is timed', async () => {
  const item = story();
  await deliver(created(item), { id: 'twice' });
  await deliver(created(item), { id: 'twice' });
  await deliver(created(item), { secret: newSecret() });
  await bridge.idle();
  await send(corrected(nextVersion(item, { spot: 'Sis geri döndü.' })), created(item));

  expect(await metric('yha_deliveries_total{source="webhook",answer="stored"}')).toBe(3);
  expect(await metric('yha_deliveries_total{source="webhook",answer="duplicate"}')).toBe(1);
  expect(await metric('yha_refusals_total{source="webhook",reason="bad_signature"}')).toBe(1);
  expect(await metric('yha_time_to_post_seconds_count{source="webhook"}')).toBe(2);
  expect(await metric('yha_last_delivery_timestamp_seconds{source="webhook"}')).toBeGreaterThan(1.7e9);
});

test('the queue grows and ages during an outage, and returns to 0', async () => {
  const comeBack = proxy.goDown();
  onTestFinished(comeBack);
  await deliver(created(story()), { to: bridge });
  await expect.poll(() => metric('yha_queue_length{lane="bulk"}')).toBe(1);
  expect(await metric('yha_queue_oldest_age_seconds{lane="bulk"}')).toBeGreaterThan(0);
  comeBack();
  await bridge.idle();
  expect(await metric('yha_queue_length{lane="bulk"}')).toBe(0);
  expect(await metric('yha_queue_oldest_age_seconds{lane="bulk"}')).toBe(0);
});

test('failures are shown', async () => {
  await send(Buffer.from('{ broken'), created(story({ govde: '<div>'.repeat(5000) + 'derin' })));
  expect(await metric('yha_failed_deliveries{source="webhook"}')).toBe(1);
  expect(await metric('yha_failed_jobs{job="write"}')).toBe(1);
  expect(await (await scrape()).text()).toMatch(/^yha_failed_attempts_total\{job="write",code="\w+"\} 1$/m);
});

test.each(['', 'Bearer', 'Bearer wrong', TOKEN])(
  'a caller on loopback with "%s" is refused',
  async (header) => {
    expect((await scrape(header)).status).toBe(401);
  },
);

test('with no token set there are no metrics', async () => {
  bridge.env.YHA_METRICS_TOKEN = undefined;
  await bridge.restart();
  expect((await scrape()).status).toBe(404);
});
