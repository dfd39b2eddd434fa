import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { ask, type Connection } from '../../api/desk.ts';
import { Callout } from '../../components/callout.tsx';
import { CopyableAddress } from '../copyable-address.tsx';
import { useTask, useToast } from '../toasts.tsx';

const REPLACING = __(
  'The present key stops working at once. Stories and cancellations wait until the bridge has the new one. Make a new key?',
  'yha-bridge',
);
const MADE_MEANWHILE = __('Someone else has just made a link key, so it was left as it is.', 'yha-bridge');

interface MakeProps {
  connection: Connection;
  /** Null when the site turned out to have a key already. */
  onMade: (key: string | null) => void;
}

export function MakeKeyButton({ connection: { hasKey }, onMade }: MakeProps) {
  const toast = useToast();
  const { busy, run } = useTask();

  async function make() {
    if (hasKey && !window.confirm(REPLACING)) return;
    const { linkKey } = await ask('connection/make-key', { replace: hasKey });
    if (linkKey === null) toast({ text: MADE_MEANWHILE, failed: true });
    onMade(linkKey);
  }

  return (
    <Button
      variant={hasKey ? 'tertiary' : 'secondary'}
      __next40pxDefaultSize
      disabled={busy}
      onClick={() => run(make)}
    >
      {hasKey ? __('Make a new link key', 'yha-bridge') : __('Make a link key', 'yha-bridge')}
    </Button>
  );
}

/** All that a bridge needs to start. */
export function HostValues({ siteUrl, linkKey }: { siteUrl: string; linkKey: string }) {
  return (
    <Callout tone="info" title={__('Paste these two values into your host’s form', 'yha-bridge')}>
      <p>
        {__(
          'In the hosting panel, upload and unpack the bridge’s zip, and make a Node.js application of its folder with app.js as the startup file. Add these two environment variables, start it, and enter its address below.',
          'yha-bridge',
        )}
      </p>
      <dl className="yha-variables">
        {Object.entries({ WP_URL: siteUrl, YHA_LINK_KEY: linkKey }).map(([name, value]) => (
          <div key={name} data-variable={name}>
            <dt>{name}</dt>
            <dd>
              <CopyableAddress address={value} />
            </dd>
          </div>
        ))}
      </dl>
      <p>{__('The key is shown only now. If you lose it, make a new one.', 'yha-bridge')}</p>
    </Callout>
  );
}
