import { __ } from '@wordpress/i18n';
import { decide } from '../../api/editor.ts';
import { useTask } from '../toasts.tsx';
import { ConfirmedButton } from './confirmed-button.tsx';

/** A cancelled post is in the trash, where the editor cannot open it, so it is revived from here. */
export function Revive({ no, onRevived }: { no: string; onRevived: () => void }) {
  const { busy, run } = useTask();
  const revive = () => run(() => decide(no, { action: 'revive' }).then(() => onRevived()));

  return (
    <ConfirmedButton
      label={__('Revive the story', 'yha-bridge')}
      variant="secondary"
      busy={busy}
      onConfirmed={revive}
    >
      <p>
        {__(
          'The agency cancelled this story. Reviving brings it back as a draft that can be published. Your name goes into the story’s history.',
          'yha-bridge',
        )}
      </p>
    </ConfirmedButton>
  );
}
