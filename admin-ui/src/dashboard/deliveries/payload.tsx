import { Button, Modal } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { DeliveryRow } from '../../../../bridge/src/protocol/admin.ts';
import { ask } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { Callout } from '../../components/callout.tsx';
import { Time } from '../../components/time.tsx';
import { FailureText } from '../failure.tsx';
import { Loaded } from '../page.tsx';
import { useTask, useToast } from '../toasts.tsx';

export function PayloadDialog({ delivery, onClose }: { delivery: DeliveryRow; onClose: () => void }) {
  const { id, failure } = delivery;
  const query = useQuery('deliveries/read', { id });
  const toast = useToast();
  const { busy, run } = useTask();

  async function replay() {
    await run(async () => {
      await ask('deliveries/replay', { id });
      toast({ text: __('The delivery is being read again.', 'yha-bridge') });
    });
    onClose();
  }

  const title = __('Payload as received', 'yha-bridge');
  return (
    <Modal className="yha-dialog is-wide" title={title} onRequestClose={onClose}>
      <p className="yha-facts">
        <Time at={delivery.at} />
        <span>{delivery.sourceName}</span>
        {delivery.name && <span>{delivery.name}</span>}
        {delivery.type && <span>{delivery.type}</span>}
        {delivery.webhookId && <span>{delivery.webhookId}</span>}
      </p>
      {failure && (
        <Callout tone="error" title={__('This delivery could not be processed', 'yha-bridge')}>
          <FailureText failure={failure} />
        </Callout>
      )}
      <Loaded query={query}>
        {({ payload }) => (
          <pre className="yha-payload" role="region" aria-label={title} tabIndex={0}>
            {payload}
          </pre>
        )}
      </Loaded>
      <div className="yha-actions is-end">
        <p>{__('Replaying is safe: it never makes a second post.', 'yha-bridge')}</p>
        <Button variant="primary" __next40pxDefaultSize isBusy={busy} disabled={busy} onClick={replay}>
          {__('Replay', 'yha-bridge')}
        </Button>
      </div>
    </Modal>
  );
}
