import { Button } from '@wordpress/components';
import { __, __ as translate, _x, sprintf } from '@wordpress/i18n';
import { type CheckName, fillIn, type Finding, type Remark } from '../../../../bridge/src/model/upkeep.ts';
import type { UpkeepStatus } from '../../../../bridge/src/protocol/admin.ts';
import { Badge, type Tone } from '../../components/badge.tsx';
import { siteTime } from '../../components/time.tsx';
import { FailureText, TechnicalDetail } from '../failure.tsx';
import { Section } from '../settings/form.tsx';

const TITLES: Record<CheckName, string> = {
  configuration: __('Configuration', 'yha-bridge'),
  database: __('Database', 'yha-bridge'),
  backups: __('Backups', 'yha-bridge'),
  bridge: _x('Bridge', 'check', 'yha-bridge'),
  wordpress: 'WordPress',
  plugin: _x('Plugin', 'check', 'yha-bridge'),
  'site clock': __('The site’s clock', 'yha-bridge'),
  api: _x('YHA’s API', 'check', 'yha-bridge'),
  'agency clock': __('YHA’s clock', 'yha-bridge'),
  'media hosts': _x('Photo hosts', 'check', 'yha-bridge'),
  'photo sizes': _x('Photo sizes', 'check', 'yha-bridge'),
  'outside check': __('Cache check', 'yha-bridge'),
  'webhook audit': __('Webhook audit', 'yha-bridge'),
  sources: __('Sources', 'yha-bridge'),
  'shop webhook': __('The shop’s webhook', 'yha-bridge'),
  'shop api': __('The shop’s API', 'yha-bridge'),
};

const STATUSES: Record<Finding['status'], [Tone, string]> = {
  ok: ['success', _x('Fine', 'check', 'yha-bridge')],
  warning: ['warning', _x('Warning', 'check', 'yha-bridge')],
  failed: ['error', _x('Failed', 'check', 'yha-bridge')],
  skipped: ['neutral', _x('Skipped', 'check', 'yha-bridge')],
};

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

function shown(value: string | number): string {
  if (typeof value === 'number') return value.toLocaleString(document.documentElement.lang || undefined);
  return INSTANT.test(value) ? siteTime(value) : value;
}

/** The bridge words its own findings, in bridge/src/app/checks, and they are only translated here. */
function RemarkText({ remark: { text, values = {}, failure, detail } }: { remark: Remark }) {
  const local = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, shown(value)]));
  return (
    <>
      {text && <p>{fillIn(translate(text, 'yha-bridge'), local)}</p>}
      {failure && <FailureText failure={failure} />}
      {detail && <TechnicalDetail text={detail} />}
    </>
  );
}

function verdictOn({ isRunning, findings }: UpkeepStatus['checks']): string {
  if (isRunning || findings.length === 0) return __('Checking…', 'yha-bridge');
  const failures = findings.filter(({ status }) => status === 'failed').length;
  return failures === 0
    ? __('No check failed.', 'yha-bridge')
    : sprintf(__('Checks that failed: %d', 'yha-bridge'), failures);
}

interface Props {
  checks: UpkeepStatus['checks'];
  busy: boolean;
  onCheck: () => void;
}

export function ChecksSection({ checks, busy, onCheck }: Props) {
  return (
    <Section
      title={__('Checks', 'yha-bridge')}
      about={__('The whole way from the agency to this site, with the fix for what fails.', 'yha-bridge')}
    >
      <div className="yha-actions">
        <Button
          variant="secondary"
          size="compact"
          isBusy={checks.isRunning}
          disabled={busy}
          accessibleWhenDisabled
          onClick={onCheck}
        >
          {__('Check again', 'yha-bridge')}
        </Button>
        <strong role="status">{verdictOn(checks)}</strong>
      </div>
      <ul className="yha-findings">
        {checks.findings.map(({ name, status, remarks }) => (
          <li key={name} data-check={name}>
            <div className="yha-findings__head">
              <strong>{TITLES[name]}</strong>
              <Badge tone={STATUSES[status][0]}>{STATUSES[status][1]}</Badge>
            </div>
            <div>
              {remarks.map((remark, index) => (
                <RemarkText key={index} remark={remark} />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
