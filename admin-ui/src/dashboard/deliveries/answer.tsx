import { __, _n, sprintf } from '@wordpress/i18n';
import type { RefusalReason, Channel } from '../../../../bridge/src/model/delivery.ts';
import type { DeliveryRow } from '../../../../bridge/src/protocol/admin.ts';
import { Badge } from '../../components/badge.tsx';

const STORED = `200 ${__('Stored', 'yha-bridge')}`;

const ACCEPTED: Partial<Record<Channel, string>> = {
  webhook: STORED,
  woocommerce: STORED,
  feed: __('Pulled from the feed', 'yha-bridge'),
  api: __('Fetched from the API', 'yha-bridge'),
};

const REFUSALS: Record<RefusalReason, string> = {
  missing_headers: `401 ${__('No signature', 'yha-bridge')}`,
  bad_signature: `401 ${__('Wrong signature', 'yha-bridge')}`,
  clock_skew: `401 ${__('Time out of range', 'yha-bridge')}`,
  too_large: `413 ${__('Too large', 'yha-bridge')}`,
};

export function Answer({
  delivery: { refusal, source, failure, repeats, ignored },
}: {
  delivery: DeliveryRow;
}) {
  if (refusal) return <Badge tone="warning">{REFUSALS[refusal]}</Badge>;
  return (
    <span className="yha-badges">
      <Badge tone={ignored || failure ? 'neutral' : 'success'}>
        {ACCEPTED[source] ?? __('Stored', 'yha-bridge')}
      </Badge>
      {ignored && (
        <Badge tone="warning">{__('Ignored: not a type that the bridge acts on', 'yha-bridge')}</Badge>
      )}
      {failure && <Badge tone="error">{__('Failed', 'yha-bridge')}</Badge>}
      {repeats > 0 && (
        <Badge tone="neutral">{sprintf(_n('%d repeat', '%d repeats', repeats, 'yha-bridge'), repeats)}</Badge>
      )}
    </span>
  );
}
