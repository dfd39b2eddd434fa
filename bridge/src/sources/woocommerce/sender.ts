import { createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { sameSignature } from '../../model/same-signature.ts';
import { shorten } from '../../model/text.ts';
import type { Sender } from '../../receive/door.ts';

/** What WooCommerce sends, unsigned, when a webhook is saved. */
const PING = /^webhook_id=\d+$/;

/** WooCommerce stores the secret with these as entities, and decodes them before it signs. */
const ENTITIES = [
  [/&(lt|#0*60);/g, '<'],
  [/&(gt|#0*62);/g, '>'],
  [/&(quot|#0*34|#x22);/g, '"'],
  [/&(apos|#0*39|#x27);/g, "'"],
  [/&(amp|#0*38|#x26);/g, '&'],
] as const;

export function signAsShop(secret: string, body: Uint8Array): string {
  const key = ENTITIES.reduce((text, [entity, character]) => text.replace(entity, character), secret);
  return createHmac('sha256', key).update(body).digest('base64');
}

export function shopSender(secret: string | null): Sender {
  return {
    source: 'woocommerce',
    path: 'woocommerce',
    screen: () => (secret === null ? 'off' : null),
    verify(headers, body) {
      const signature = headers['x-wc-webhook-signature'];
      if (signature === undefined)
        return PING.test(body.toString('latin1', 0, 64)) ? 'ping' : 'missing_headers';
      if (secret === null || !sameSignature(String(signature), signAsShop(secret, body)))
        return 'bad_signature';
      // No id to deduplicate on: events of the same second share their Delivery-ID.
      return { source: 'woocommerce', webhookId: null, body, context: { headers: headersToLog(headers) } };
    },
  };
}

function headersToLog(headers: IncomingHttpHeaders) {
  const header = (name: string) => shorten(String(headers[`x-wc-webhook-${name}`] ?? ''), 200);
  return {
    shop: header('source'),
    topic: header('topic'),
    hookId: header('id'),
    deliveryId: header('delivery-id'),
  };
}
