import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { SetupStatus } from '../../../../bridge/src/protocol/admin.ts';
import { ask } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { useTask } from '../toasts.tsx';
import { ProfileEditor } from './profile/editor.tsx';
import { Step } from './step.tsx';

export function ProfileStep({
  status,
  onChanged,
}: {
  status: SetupStatus | undefined;
  onChanged: () => void;
}) {
  const view = useQuery('profile/read', {}).data;
  const [readable, setReadable] = useState<boolean | null>(null);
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
      failing={readable === false}
    >
      <p>
        {__(
          'Most of the field names that the bridge looks for are assumptions. Check that each value is in its right place, above all the embargo. If one is not, choose the right field and save.',
          'yha-bridge',
        )}
      </p>
      {view && <ProfileEditor view={view} onReadable={setReadable} />}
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
            disabled={!readable}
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
