import { createHmac, randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { listen } from './net.ts';

export const SHOP_PATH = '/wp-json/yha-haber/v1/woocommerce';

/** As WooCommerce writes a GMT time: whole seconds and no zone. */
export const gmt = (secondsFromNow = 0) =>
  new Date(Date.now() + secondsFromNow * 1000).toISOString().slice(0, 19);

export async function sendShopWebhook(origin: string, key: string, topic: string, payload: object | string) {
  const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
  const headers = {
    'Content-Type': 'application/json',
    'X-WC-Webhook-Source': 'https://shop.example/',
    'X-WC-Webhook-Topic': topic,
    'X-WC-Webhook-ID': '7',
    'X-WC-Webhook-Delivery-ID': 'one-for-the-whole-second',
    'X-WC-Webhook-Signature': createHmac('sha256', key).update(body).digest('base64'),
  };
  const reply = await fetch(origin + SHOP_PATH, { method: 'POST', headers, body });
  await reply.arrayBuffer();
  return reply.status;
}

/** The part of WooCommerce's REST API that the catch-up reads. */
export async function startShopApi() {
  const [key, secret] = [`ck_${randomUUID()}`, `cs_${randomUUID()}`];
  const shop = {
    collections: { orders: [], products: [], webhooks: [] } as Record<string, Record<string, unknown>[]>,
    requests: [] as URL[],
    /** A status to answer in the place of the page. */
    failure: null as ((url: URL) => number | null) | null,
  };

  function answer(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, 'http://shop.example');
    shop.requests.push(url);
    const isKnown = request.headers.authorization === `Basic ${btoa(`${key}:${secret}`)}`;
    const status = isKnown ? shop.failure?.(url) : 401;
    if (status) return response.writeHead(status).end('<html>Not now</html>');

    const { modified_after, status: wanted, per_page, page } = Object.fromEntries(url.searchParams);
    const found = shop.collections[url.pathname.replace('/wp-json/wc/v3/', '')]
      .filter((item) => !modified_after || String(item.date_modified_gmt) > modified_after)
      .filter((item) => !wanted || item.status === wanted);
    const size = Number(per_page);
    response.writeHead(200, { 'X-WP-TotalPages': Math.ceil(found.length / size) });
    response.end(JSON.stringify(found.slice((Number(page) - 1) * size, Number(page) * size)));
  }

  const { url, close } = await listen(answer);
  return Object.assign(shop, {
    close,
    env: { WC_URL: url, WC_CONSUMER_KEY: key, WC_CONSUMER_SECRET: secret },
  });
}
