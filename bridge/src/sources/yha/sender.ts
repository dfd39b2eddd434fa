import type { Sender } from '../../receive/door.ts';
import { verifyWebhook } from '../../receive/signature.ts';

export function agencySender(keys: Buffer[]): Sender {
  return {
    source: 'webhook',
    path: 'bildirim',
    screen: (headers) =>
      headers['webhook-id'] && headers['webhook-timestamp'] && headers['webhook-signature']
        ? null
        : 'missing_headers',
    verify(headers, body) {
      const id = String(headers['webhook-id']);
      const timestamp = String(headers['webhook-timestamp']);
      const signatures = String(headers['webhook-signature']);
      const verdict = verifyWebhook({ id, timestamp, signatures, body }, keys, Date.now());
      return verdict === 'valid' ? { source: 'webhook', webhookId: id, body } : verdict;
    },
  };
}
