import { Dashicon } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { RefusalReason } from '../../../../bridge/src/model/delivery.ts';
import type { SetupStatus, SourceView } from '../../../../bridge/src/protocol/admin.ts';
import { Callout } from '../../components/callout.tsx';
import { CopyableAddress } from '../copyable-address.tsx';
import { ShortSourceForm } from '../sources/form.tsx';
import { Troubles } from '../sources/health.tsx';
import { ProfileStep } from './profile-step.tsx';
import { Step } from './step.tsx';

const FIXES: Record<RefusalReason, string> = {
  missing_headers: __(
    'It had no signature. If it was the agency’s, a proxy is dropping the webhook-* headers.',
    'yha-bridge',
  ),
  bad_signature: __(
    'Its signature did not match. Copy the secret of this output from the agency’s panel, and enter it below.',
    'yha-bridge',
  ),
  clock_skew: __(
    'Its signature was right, but its time was more than five minutes off. Set the clock of the bridge’s server, with NTP.',
    'yha-bridge',
  ),
  too_large: __(
    'It was larger than 2 MiB. Ask the agency for thin payloads, and enter its API on the Sources screen.',
    'yha-bridge',
  ),
};

const DECLARED_SECRET_FIX = __(
  'Its signature did not match. Copy the secret of this output from the agency’s panel into YHA_WEBHOOK_SIRRI, and restart the bridge.',
  'yha-bridge',
);

const AUDIT_CHECKS = [
  ['brokenSignature', __('A broken signature was refused', 'yha-bridge')],
  ['oldTimestamp', __('An old timestamp was refused', 'yha-bridge')],
  ['repeatedId', __('A repeated webhook-id was accepted quietly', 'yha-bridge')],
] as const;

interface Props {
  status: SetupStatus | undefined;
  address: string;
  /** Undefined until YHA has been added. */
  yha: SourceView | undefined;
  sources: SourceView[];
  onChanged: () => void;
}

/** The agency's panel gives the secret in return for the address, so the two are one step. */
function AddressStep({ status, address, yha, sources, onChanged }: Props) {
  const refusal = yha && status?.lastRefusal;
  const isWrongSecret = refusal?.reason === 'bad_signature';
  const awaitsSecret = yha?.lastError?.code === 'secret_missing';
  const isDeclared = yha?.locked.includes('secret') ?? false;
  return (
    <Step
      title={__('Give YHA your webhook address', 'yha-bridge')}
      done={Boolean(yha && status?.lastAcceptedAt)}
      failing={Boolean(refusal) || awaitsSecret}
      at={refusal?.at ?? status?.lastAcceptedAt}
    >
      <p>
        {__(
          'In the agency’s panel, open a webhook output under “Çıkışlar” and enter this address.',
          'yha-bridge',
        )}
      </p>
      <CopyableAddress address={address} />
      {!address.startsWith('https://') && (
        <Callout tone="warning" title={__('The agency delivers only to https addresses', 'yha-bridge')}>
          <p>
            {__(
              'Serve the site over https, or read the feed instead: see “YHA’s feed” in the settings.',
              'yha-bridge',
            )}
          </p>
        </Callout>
      )}
      {refusal && (
        <Callout tone="error" title={__('The last request was refused', 'yha-bridge')}>
          <p>{isWrongSecret && isDeclared ? DECLARED_SECRET_FIX : FIXES[refusal.reason]}</p>
        </Callout>
      )}
      {awaitsSecret && <Troubles source={yha} onChanged={onChanged} />}
      {(awaitsSecret || (!isDeclared && (isWrongSecret || !status?.lastAcceptedAt || !yha))) && (
        <ShortSourceForm
          key={yha?.revision}
          kind="yha"
          source={yha ?? null}
          sources={sources}
          onSaved={onChanged}
        />
      )}
    </Step>
  );
}

function AuditCheck({ seen, label }: { seen: boolean; label: string }) {
  return (
    <li className={seen ? 'is-seen' : undefined}>
      <Dashicon icon={seen ? 'yes' : 'minus'} aria-hidden /> {label}{' '}
      {!seen && <em>{__('(not seen yet)', 'yha-bridge')}</em>}
    </li>
  );
}

function TestSteps({ status }: { status: SetupStatus | undefined }) {
  const { pingAt, audit, trialAt } = status ?? {};
  const audited = AUDIT_CHECKS.every(([check]) => audit?.[check]);
  return (
    <>
      <Step title={__('Test the connection', 'yha-bridge')} done={Boolean(pingAt)} at={pingAt}>
        {!pingAt && (
          <p>
            {__(
              'Press “Bağlantıyı sına” in the agency’s panel. If nothing shows here, a firewall, a CDN or a redirect stands in the way.',
              'yha-bridge',
            )}
          </p>
        )}
      </Step>
      <Step title={__('Pass the agency’s audit', 'yha-bridge')} done={audited} at={audit?.at}>
        {!audited && (
          <p>
            {__(
              'Press “Alıcıyı denetle” in the agency’s panel. It sends four requests, two of which must be refused.',
              'yha-bridge',
            )}
          </p>
        )}
        {audit && (
          <ul className="yha-audit">
            <AuditCheck seen label={__('A correct signature was accepted', 'yha-bridge')} />
            {AUDIT_CHECKS.map(([check, label]) => (
              <AuditCheck key={check} seen={audit[check]} label={label} />
            ))}
          </ul>
        )}
      </Step>
      <Step title={__('Receive a trial story', 'yha-bridge')} done={Boolean(trialAt)} at={trialAt}>
        {!trialAt && (
          <p>
            {__('Press “Deneme gönder” in the agency’s panel. A trial never becomes a post.', 'yha-bridge')}
          </p>
        )}
      </Step>
    </>
  );
}

export function YhaSteps(props: Props) {
  return (
    <>
      <AddressStep {...props} />
      <TestSteps status={props.status} />
      <ProfileStep status={props.status} onChanged={props.onChanged} />
    </>
  );
}
