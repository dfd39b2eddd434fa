import { ShopApi } from '../../sources/woocommerce/api.ts';
import { deliver, doorUrl } from '../webhook-sender.ts';
import { type Check, failed, ok, skipped, warning } from './check.ts';

/** Sends the shop's own ping, which stores nothing. */
export const checkShopDoor: Check = async ({ config }) => {
  if (config.shopSecret === null) return skipped('WC_WEBHOOK_SECRET is not set.');
  const url = doorUrl(config.wordpressUrl, 'woocommerce');
  const { verdict, text } = await deliver(url, { headers: {}, body: Buffer.from('webhook_id=0') });
  if (verdict === 'ping') return ok("WooCommerce's ping is answered with 200 at {url}", { url });
  return verdict === 'off'
    ? failed(
        "The bridge does not take WooCommerce's ping. Restart the bridge, so that it reads WC_WEBHOOK_SECRET.",
      )
    : failed("{url} gave a wrong answer to WooCommerce's ping.", { url }, { detail: text });
};

export const checkShopApi: Check = async ({ config }) => {
  if (config.shopSecret === null) return skipped('WC_WEBHOOK_SECRET is not set.');
  if (config.shopApi === null) {
    return warning(
      'What the webhook misses is not fetched. Set WC_URL, WC_CONSUMER_KEY and WC_CONSUMER_SECRET.',
    );
  }
  const api = new ShopApi(config.shopApi);
  const disabled = await api.disabledTopics().finally(() => api.close());
  if (disabled.length === 0)
    return ok('The shop takes the key, and has disabled no webhook that points here.');
  return failed(
    'The shop has disabled the webhook for {topics}. Set it to Active under WooCommerce > Settings > Advanced > Webhooks.',
    { topics: disabled.join(', ') },
  );
};
