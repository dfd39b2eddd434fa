import { Button } from '@wordpress/components';
import { flushSync, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { FormEvent } from 'react';
import { ask, type Connection } from '../../api/desk.ts';
import { type CallFailure, failureOf, wordingOf } from '../../api/failures.ts';
import { Callout } from '../../components/callout.tsx';
import { TextField } from '../../components/fields.tsx';
import { useLeavingPrompt } from '../../components/use-leaving-prompt.ts';
import { FailureText } from '../failure.tsx';
import { focusFirstProblem } from '../settings/problems.ts';
import { useToast } from '../toasts.tsx';
import { useRecovery } from '../use-recovery.ts';
import { HostValues, MakeKeyButton } from './host-values.tsx';

const FIELD_OF_FAILURE: Record<string, 'bridgeUrl' | 'linkKey'> = {
  bad_bridge_url: 'bridgeUrl',
  bridge_unreachable: 'bridgeUrl',
  not_the_bridge: 'bridgeUrl',
  wrong_path: 'bridgeUrl',
  bad_link_key: 'linkKey',
  bad_signature: 'linkKey',
};

function refusalText({ code, message }: CallFailure, address: string): string {
  if (code === 'bridge_unreachable') {
    return sprintf(
      __(
        'Nothing answers at %s. Check the address and the port, and that the bridge is running.',
        'yha-bridge',
      ),
      address,
    );
  }
  if (code === 'bad_signature') {
    return sprintf(
      __(
        'The bridge at %s has a different link key. Enter its YHA_LINK_KEY here, or give it this site’s key and restart it.',
        'yha-bridge',
      ),
      address,
    );
  }
  return wordingOf(code) ?? message;
}

const USUAL_ADDRESS = 'http://127.0.0.1:8787';

const setInConfig = (constant: string) => sprintf(__('Set by %s in wp-config.php.', 'yha-bridge'), constant);

function keyHelp({ fixed, hasKey }: Connection): string {
  if (fixed.linkKey) return setInConfig('YHA_LINK_KEY');
  if (hasKey) return __('A key is saved and is never shown. Leave this empty to keep it.', 'yha-bridge');
  return __('YHA_LINK_KEY from the bridge’s .env file. It is not the agency’s secret.', 'yha-bridge');
}

interface Props {
  connection: Connection;
  /** Why the saved pairing does not work. */
  outage: CallFailure | undefined;
  onChanged: () => void;
}

export function PairingForm({ connection, outage, onChanged }: Props) {
  const { fixed } = connection;
  const [bridgeUrl, setBridgeUrl] = useState(connection.bridgeUrl || USUAL_ADDRESS);
  const [linkKey, setLinkKey] = useState('');
  const [madeKey, setMadeKey] = useState<string | null>(null);
  const [failure, setFailure] = useState<(CallFailure & { address: string }) | null>(null);
  const toast = useToast();
  // The refusal of what was just typed takes the place of every notice about the saved pairing.
  useRecovery(failure !== null);
  useLeavingPrompt(
    linkKey !== '' ||
      !['', connection.bridgeUrl, USUAL_ADDRESS].includes(bridgeUrl.trim().replace(/\/$/, '')),
  );

  async function save(event: FormEvent) {
    event.preventDefault();
    setFailure(null);
    try {
      await ask('connection/save', { bridgeUrl, linkKey });
      setLinkKey('');
      setMadeKey(null);
      toast({ text: __('Saved.', 'yha-bridge') });
      onChanged();
    } catch (thrown) {
      flushSync(() => setFailure({ ...failureOf(thrown), address: bridgeUrl.trim() }));
      focusFirstProblem();
    }
  }

  function showKey(key: string | null) {
    setMadeKey(key);
    setLinkKey('');
    setFailure(null);
    // A bridge that a panel runs has an address on the web, and no port of its own.
    if (!connection.bridgeUrl && bridgeUrl === USUAL_ADDRESS) setBridgeUrl('');
    onChanged();
  }

  const isNew = !connection.hasKey && !fixed.linkKey && !madeKey;
  const problemAt = (field: string) =>
    failure && FIELD_OF_FAILURE[failure.code] === field ? refusalText(failure, failure.address) : undefined;

  return (
    <form className="yha-stack" noValidate onSubmit={save}>
      {outage && !failure && !madeKey && (
        <Callout tone="error" title={__('WordPress cannot talk to the bridge', 'yha-bridge')}>
          <FailureText failure={{ ...outage, values: { address: connection.bridgeUrl } }} />
        </Callout>
      )}
      {isNew && (
        <div className="yha-actions">
          <MakeKeyButton connection={connection} onMade={showKey} />
          <span>
            {__(
              'Start here if the bridge is not running yet. If it is, enter its address and key below.',
              'yha-bridge',
            )}
          </span>
        </div>
      )}
      {madeKey && <HostValues siteUrl={connection.siteUrl} linkKey={madeKey} />}
      <div className="yha-columns">
        <TextField
          type="url"
          label={__('Bridge address', 'yha-bridge')}
          help={
            fixed.bridgeUrl
              ? setInConfig('YHA_BRIDGE_URL')
              : __(
                  'Where this server reaches the bridge. On a hosting panel, the application’s whole address.',
                  'yha-bridge',
                )
          }
          placeholder={`${connection.siteUrl}/yha`}
          disabled={fixed.bridgeUrl}
          value={bridgeUrl}
          onChange={setBridgeUrl}
          problem={problemAt('bridgeUrl')}
        />
        <TextField
          type="password"
          autoComplete="new-password"
          label={__('Link key', 'yha-bridge')}
          placeholder={connection.hasKey ? '••••••••••••' : 'whsec_…'}
          help={keyHelp(connection)}
          disabled={fixed.linkKey}
          value={linkKey}
          onChange={setLinkKey}
          problem={problemAt('linkKey')}
        />
      </div>
      {failure && !FIELD_OF_FAILURE[failure.code] && (
        <div role="alert">
          <Callout tone="error" title={__('Nothing was saved.', 'yha-bridge')}>
            <FailureText failure={failure} />
          </Callout>
        </div>
      )}
      {!(fixed.bridgeUrl && fixed.linkKey) && (
        <div className="yha-actions">
          <Button type="submit" variant="primary" __next40pxDefaultSize>
            {__('Save and connect', 'yha-bridge')}
          </Button>
          {connection.hasKey && !fixed.linkKey && !madeKey && (
            <MakeKeyButton connection={connection} onMade={showKey} />
          )}
        </div>
      )}
    </form>
  );
}
