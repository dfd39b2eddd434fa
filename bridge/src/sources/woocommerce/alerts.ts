import { type Alert, alertSince } from '../../model/alert.ts';
import type { Store } from '../../store/store.ts';

/** WooCommerce never retries, and its seventh failure in a row disables the webhook. */
const SHOP_SIGNATURE_RUN = 3;

export function findShopAlerts(store: Store): (Alert | false)[] {
  return [shopSignatures(store), shopWebhookDisabled(store)];
}

function shopSignatures({ shop, vitals }: Store): Alert | false {
  const source = 'woocommerce';
  const acceptedAt = shop.lastWebhook()?.at ?? 0;
  if ((vitals.lastRefusalAt(source) ?? Infinity) < acceptedAt) return false;
  const { count, oldestAt } = vitals.refusalsSince(acceptedAt, source, 'bad_signature');
  return count >= SHOP_SIGNATURE_RUN && alertSince('bad_signatures', oldestAt, { source });
}

function shopWebhookDisabled({ facts }: Store): Alert | false {
  const disabled = facts.get('shop')?.disabled;
  return disabled
    ? alertSince('shop_webhook_disabled', disabled.since, { cause: disabled.topics.join(', ') })
    : false;
}
