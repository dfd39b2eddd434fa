import { expect, onTestFinished, test } from 'vitest';
import { startLoneBridge } from '../../support/lone-bridge.ts';
import { gmt, sendShopWebhook, startShopApi } from '../../support/shop.ts';

const KEY = 'shop secret';
const changed = (id: number, more = {}) => ({
  id,
  status: 'completed',
  date_created_gmt: '2020-01-01T00:00:00',
  date_modified_gmt: gmt(),
  ...more,
});

/** WordPress is down, so what would be passed on stays in the backlog, where the tests read it. */
async function start() {
  const shop = await startShopApi();
  onTestFinished(shop.close);
  shop.collections.orders.push(changed(1, { date_modified_gmt: gmt(-3600) }));
  const { bridge, store } = await startLoneBridge({ WC_WEBHOOK_SECRET: KEY, ...shop.env });
  await expect.poll(() => shop.requests.length).toBe(3);

  /** A pass runs at each start. */
  async function pass() {
    await bridge.stop();
    const unset = { code: 'unset', message: '' };
    store.facts.set('shop', { ...store.facts.get('shop')!, failure: unset });
    await bridge.start();
    await expect.poll(() => store.facts.get('shop')?.failure).not.toEqual(unset);
    await expect.poll(() => store.deliveries.countUnread()).toBe(0);
    return store.facts.get('shop')!;
  }
  const queued = () =>
    store.db
      .all<{ event: string }>(
        "SELECT type || ' ' || resource AS event FROM shop_backlog JOIN deliveries ON id = delivery_id ORDER BY id",
      )
      .map(({ event }) => event);
  return { shop, bridge, store, pass, queued };
}

test("empty replies queue nothing, and the shop's past is not imported", async () => {
  const { shop, pass, queued } = await start();
  expect(await pass()).toMatchObject({ failure: null, disabled: null });
  expect(queued()).toEqual([]);
  expect(Object.fromEntries(shop.requests[0].searchParams)).toEqual({
    modified_after: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/),
    dates_are_gmt: 'true',
    orderby: 'id',
    order: 'asc',
    per_page: '50',
    page: '1',
  });
});

test('every page is read, and only what no webhook brought is filled in, once', async () => {
  const { shop, bridge, pass, queued } = await start();
  const orders = Array.from({ length: 120 }, (_, index) => changed(100 + index));
  shop.collections.orders.push(...orders, changed(300, { status: 'checkout-draft' }));
  shop.collections.products.push(changed(5, { date_created_gmt: gmt() }));
  await sendShopWebhook(bridge.url, KEY, 'order.created', { ...orders[0], only_in_the_webhook: true });
  await expect.poll(queued).toHaveLength(1);

  await pass();
  await pass();
  expect(queued()).toEqual([
    'order.created order:100',
    ...orders.slice(1).map(({ id }) => `order.updated order:${id}`),
    'product.created product:5',
    'product.updated product:5',
  ]);
});

test('a pass that fails half-way says why, and the next one covers the same time', async () => {
  const { shop, store, pass, queued } = await start();
  await pass();
  const { doneUntil } = store.facts.get('shop')!;
  shop.collections.orders.push(...Array.from({ length: 70 }, (_, index) => changed(100 + index)));

  shop.failure = ({ searchParams }) => (searchParams.get('page') === '2' ? 500 : null);
  expect(await pass()).toMatchObject({
    doneUntil,
    failure: { message: expect.stringMatching(/answered 500/) },
  });
  expect(queued()).toHaveLength(50);
  shop.failure = () => 200;
  expect(await pass()).toMatchObject({ doneUntil, failure: { message: expect.stringMatching(/WC_URL/) } });

  shop.failure = null;
  expect(await pass()).toMatchObject({ failure: null });
  expect(queued()).toHaveLength(70);
});

test('a wrong key is named in the log, without its value', async () => {
  const { bridge, pass } = await start();
  bridge.env.WC_CONSUMER_SECRET = 'cs_wrong';
  await pass();
  expect(bridge.log()).toMatch(/answered 401.*WC_CONSUMER_KEY/);
  expect(bridge.log()).not.toMatch(/c[ks]_\w/);
});

test('a webhook of ours that the shop has disabled raises an alert and fails doctor', async () => {
  const { shop, bridge, pass } = await start();
  const ours = 'https://news.example/wp-json/yha-haber/v1/woocommerce';
  shop.collections.webhooks.push(
    { status: 'disabled', topic: 'order.updated', delivery_url: ours },
    { status: 'active', topic: 'order.created', delivery_url: ours },
    { status: 'disabled', topic: 'coupon.created', delivery_url: 'https://other.example/' },
  );
  expect((await pass()).disabled?.topics).toEqual(['order.updated']);
  await expect.poll(() => bridge.log()).toMatch(/WooCommerce has disabled a webhook/);
  expect((await bridge.run(['doctor'])).stdout).toMatch(
    /FAILED +shop api +The shop has disabled.*order\.updated/,
  );
});
