import { Button, Modal } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { decide } from '../../api/editor.ts';
import { useTask } from '../toasts.tsx';

/** A cancelled post is in the trash, where the editor cannot open it, so it is revived from here. */
export function Revive({ no, onRevived }: { no: string; onRevived: () => void }) {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useTask();
  const label = __('Revive the story', 'yha-bridge');

  function revive() {
    setAsking(false);
    run(async () => {
      await decide(no, { action: 'revive' });
      onRevived();
    });
  }

  return (
    <>
      <Button variant="secondary" size="compact" isDestructive isBusy={busy} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Modal className="yha-dialog" title={label} onRequestClose={() => setAsking(false)}>
          <p>
            {__(
              'The agency cancelled this story. Reviving brings it back as a draft that can be published. Your name goes into the story’s history.',
              'yha-bridge',
            )}
          </p>
          <div className="yha-actions is-end">
            <Button variant="tertiary" __next40pxDefaultSize onClick={() => setAsking(false)}>
              {__('Cancel', 'yha-bridge')}
            </Button>
            <Button variant="primary" __next40pxDefaultSize isDestructive onClick={revive}>
              {label}
            </Button>
          </div>
        </Modal>
      )}
    </>
  );
}
