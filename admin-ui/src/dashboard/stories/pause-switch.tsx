import { __ } from '@wordpress/i18n';
import type { DeskSummary } from '../../../../bridge/src/protocol/admin.ts';
import { ask } from '../../api/desk.ts';
import type { Query } from '../../api/use-query.ts';
import { Callout } from '../../components/callout.tsx';
import { ToggleField } from '../../components/fields.tsx';
import { useTask, useToast } from '../toasts.tsx';

export function PauseSwitch({ summary }: { summary: Query<DeskSummary> }) {
  const toast = useToast();
  const { run } = useTask();

  function setPaused(paused: boolean) {
    run(async () => {
      await ask('hold', { held: paused });
      toast({
        text: paused
          ? __('Automatic publishing is on hold', 'yha-bridge')
          : __('Automatic publishing has resumed', 'yha-bridge'),
      });
      summary.refresh();
    });
  }

  return (
    <ToggleField
      label={__('Hold automatic publishing', 'yha-bridge')}
      value={summary.data?.publishingHeld ?? false}
      disabled={!summary.data || Boolean(summary.failure)}
      onChange={setPaused}
    />
  );
}

export function PauseNotice() {
  return (
    <Callout tone="warning" title={__('Automatic publishing is on hold', 'yha-bridge')}>
      <p>
        {__(
          'New stories stay drafts and scheduled ones wait. Corrections and cancellations still apply.',
          'yha-bridge',
        )}
      </p>
    </Callout>
  );
}
