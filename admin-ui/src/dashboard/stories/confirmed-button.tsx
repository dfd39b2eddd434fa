import { Button, Modal } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  variant: 'secondary' | 'tertiary';
  busy: boolean;
  onConfirmed: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** A button for a step that is hard to take back. It says what will happen, and asks once more. */
export function ConfirmedButton({ label, variant, busy, onConfirmed, children }: Props) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);

  function confirm() {
    close();
    onConfirmed();
  }

  return (
    <>
      <Button variant={variant} size="compact" isDestructive isBusy={busy} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Modal className="yha-dialog" title={label} onRequestClose={close}>
          {children}
          <div className="yha-actions is-end">
            <Button variant="tertiary" __next40pxDefaultSize onClick={close}>
              {__('Cancel', 'yha-bridge')}
            </Button>
            <Button variant="primary" __next40pxDefaultSize isDestructive onClick={confirm}>
              {label}
            </Button>
          </div>
        </Modal>
      )}
    </>
  );
}
