import { __, _n, sprintf } from '@wordpress/i18n';
import type { DeliveryRow, Refusal } from '../../../../bridge/src/model/admin.ts';
import { Badge } from '../../components/badge.tsx';

const REFUSALS: Record<Refusal, string> = {
  bad_signature: `401 ${__('Wrong signature', 'yha-bridge')}`,
  clock_skew: `401 ${__('Time out of range', 'yha-bridge')}`,
  too_large: `413 ${__('Too large', 'yha-bridge')}`,
};

export function Answer({ delivery: { refusal, source, failure, repeats } }: { delivery: DeliveryRow }) {
  if (refusal) return <Badge tone="warning">{REFUSALS[refusal]}</Badge>;
  return (
    <span className="yha-badges">
      <Badge tone="success">
        {source === 'feed' ? __('Pulled from the feed', 'yha-bridge') : `200 ${__('Stored', 'yha-bridge')}`}
      </Badge>
      {failure && <Badge tone="error">{__('Failed', 'yha-bridge')}</Badge>}
      {repeats > 0 && (
        <Badge tone="neutral">{sprintf(_n('%d repeat', '%d repeats', repeats, 'yha-bridge'), repeats)}</Badge>
      )}
    </span>
  );
}
