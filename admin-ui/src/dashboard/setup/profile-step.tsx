import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { SetupStatus } from '../../../../bridge/src/protocol/admin.ts';
import { ask } from '../../api/desk.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { useTask } from '../toasts.tsx';
import { Mapping } from './mapping.tsx';
import { Step } from './step.tsx';

export function ProfileStep({
  status,
  onChanged,
}: {
  status: SetupStatus | undefined;
  onChanged: () => void;
}) {
  const sample = useQuery('setup/sample', {}, LIVE_MS).data;
  const confirmed = status?.profileConfirmed ?? false;
  const { busy, run } = useTask();

  function confirm(profileConfirmed: boolean) {
    run(async () => {
      await ask('settings/save', { changes: { profileConfirmed } });
      onChanged();
    });
  }

  return (
    <Step
      title={__('Confirm the agency profile', 'yha-bridge')}
      done={confirmed}
      failing={Boolean(sample?.failure)}
    >
      <p>
        {__(
          'Most of the field names that the bridge looks for are assumptions. Check that each value is in its right place, above all the embargo. If one is not, name the field in the file that YHA_PROFILE points to, and restart the bridge.',
          'yha-bridge',
        )}
      </p>
      {sample ? (
        <Mapping sample={sample} />
      ) : (
        <p>{__('The last trial or real story will be shown here, field by field.', 'yha-bridge')}</p>
      )}
      {confirmed ? (
        <div className="yha-actions">
          <Button variant="secondary" __next40pxDefaultSize onClick={() => confirm(false)}>
            {__('Withdraw the confirmation', 'yha-bridge')}
          </Button>
        </div>
      ) : (
        <div className="yha-actions">
          <Button
            variant="primary"
            __next40pxDefaultSize
            isBusy={busy}
            disabled={!sample || Boolean(sample.failure)}
            onClick={() => confirm(true)}
          >
            {__('The fields are right', 'yha-bridge')}
          </Button>
          <p>
            {__('Until then, a story with no embargo field is not published automatically.', 'yha-bridge')}
          </p>
        </div>
      )}
    </Step>
  );
}
