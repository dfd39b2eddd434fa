import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Doubt } from '../../../../bridge/src/model/story.ts';
import { Callout } from '../../components/callout.tsx';

const MEANINGS: Record<Doubt['kind'], string> = {
  text: __('The story has no text, but the unused field “%s” has some.', 'yha-bridge'),
  status: __('The unused field “%s” looks like a status.', 'yha-bridge'),
  restriction: __('The unused field “%s” looks like a restriction.', 'yha-bridge'),
  embargo: __('The unused field “%s” looks like an embargo.', 'yha-bridge'),
  embargo_time: __('The embargo in “%s” is not a time with a known zone.', 'yha-bridge'),
};

interface Props {
  doubts: Doubt[];
  /** Left out for someone who may not change the profile. */
  onHarmless?: (doubt: Doubt) => void;
  actions?: ReactNode;
}

export function Doubts({ doubts, onHarmless, actions }: Props) {
  if (doubts.length === 0) return null;
  return (
    <Callout
      tone="warning"
      title={__('This story is not published automatically', 'yha-bridge')}
      actions={actions}
    >
      {doubts.map((doubt) => (
        <p key={doubt.field + doubt.value}>
          {sprintf(MEANINGS[doubt.kind] as '%s', doubt.field)} <q>{doubt.value}</q>{' '}
          {onHarmless && doubt.kind !== 'embargo_time' && doubt.field !== '*' && (
            <Button variant="link" onClick={() => onHarmless(doubt)}>
              {doubt.kind === 'status'
                ? __('This value is harmless in every story', 'yha-bridge')
                : __('This field is harmless in every story', 'yha-bridge')}
            </Button>
          )}
        </p>
      ))}
    </Callout>
  );
}
