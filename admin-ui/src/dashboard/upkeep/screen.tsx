import { useEffect, useRef } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { ask } from '../../api/desk.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { Header, Loaded } from '../page.tsx';
import { useTask } from '../toasts.tsx';
import { useRecovery } from '../use-recovery.ts';
import { BackupsSection, RestoreSection } from './backups.tsx';
import { ChecksSection } from './checks.tsx';
import { ErrorsSection } from './errors.tsx';

const FOLLOW_MS = 500;

export function UpkeepScreen() {
  const query = useQuery('upkeep/read', {}, LIVE_MS);
  const { data, refresh } = query;
  const { busy, run } = useTask();
  const hasChecked = useRef(false);
  useRecovery(Boolean(data));

  const start = (route: 'upkeep/check' | 'upkeep/prepare-download') =>
    run(() => ask(route, {}).then(refresh));

  // Each visit runs the checks anew, once the bridge answers.
  useEffect(() => {
    if (!data || hasChecked.current) return;
    hasChecked.current = true;
    start('upkeep/check');
  });

  useEffect(() => {
    if (!data?.checks.isRunning && !data?.download.isPreparing) return;
    const timer = window.setTimeout(refresh, FOLLOW_MS);
    return () => window.clearTimeout(timer);
  }, [data, refresh]);

  return (
    <>
      <Header
        title={__('Upkeep', 'yha-bridge')}
        summary={__('The bridge’s checks, its latest errors and its backups.', 'yha-bridge')}
      />
      <Loaded query={query}>
        {(upkeep) => (
          <div className="yha-upkeep">
            <ChecksSection checks={upkeep.checks} busy={busy} onCheck={() => start('upkeep/check')} />
            <ErrorsSection errors={upkeep.errors} />
            <BackupsSection upkeep={upkeep} busy={busy} onPrepare={() => start('upkeep/prepare-download')} />
            <RestoreSection dataDir={upkeep.dataDir} />
          </div>
        )}
      </Loaded>
    </>
  );
}
