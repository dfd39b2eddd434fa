import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { SetupStatus } from '../../../../bridge/src/protocol/admin.ts';
import type { Connection } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { Callout } from '../../components/callout.tsx';
import { useAddress } from '../../components/use-address.ts';
import { FailureText } from '../failure.tsx';
import { Header, Loaded } from '../page.tsx';
import { site } from '../site.ts';
import { ADDABLE_KINDS, isAddable, type Kind, kindOf } from '../sources/kinds.ts';
import { useSources } from '../sources/use-sources.ts';
import { useRecovery } from '../use-recovery.ts';
import { ModeChoice } from './mode-choice.tsx';
import { PairingForm } from './pairing.tsx';
import { AgencyChoiceStep, NewSourceStep, SourceStep } from './source-steps.tsx';
import { StandingIsKnown, Step } from './step.tsx';
import { YhaSteps } from './yha-steps.tsx';

const WATCH_MS = 2000;
/** YHA's steps are long, and would push the others' out of sight. */
const KINDS_IN_ORDER: Kind[] = [...ADDABLE_KINDS.filter((kind) => kind !== 'yha'), 'folder', 'yha'];
/** The kinds that were ticked and may have no source yet, with commas between them. */
const NONE_CHOSEN = { agencies: '' };

function WritingStep({ status }: { status: SetupStatus | undefined }) {
  const { reachedAt, failure } = status?.link ?? {};
  return (
    <Step
      title={__('Let the bridge reach this site', 'yha-bridge')}
      done={Boolean(reachedAt)}
      failing={Boolean(failure)}
    >
      {!reachedAt && !failure && (
        <p>{__('The bridge calls the address in its WP_URL by itself, every few seconds.', 'yha-bridge')}</p>
      )}
      {failure && (
        <Callout tone="error" title={__('The bridge cannot write to this site', 'yha-bridge')}>
          <FailureText failure={failure} />
        </Callout>
      )}
    </Step>
  );
}

function FirstStoryStep({ status }: { status: SetupStatus | undefined }) {
  return (
    <Step title={__('Receive the first story', 'yha-bridge')} done={Boolean(status?.hasPost)}>
      {status && <ModeChoice />}
      <div className="yha-actions">
        <Button variant="secondary" size="compact" href={site.urls.stories}>
          {__('Open the news desk', 'yha-bridge')}
        </Button>
        <Button variant="tertiary" size="compact" href={site.urls.settings}>
          {__('Settings', 'yha-bridge')}
        </Button>
      </div>
    </Step>
  );
}

function Checklist({ connection, onPaired }: { connection: Connection; onPaired: () => void }) {
  const query = useQuery('setup/status', {}, WATCH_MS);
  const { data: status, refresh } = query;
  const failure = connection.hasKey && connection.bridgeUrl ? query.failure : undefined;

  useRecovery(Boolean(status));

  const { data: sources, refresh: refreshSources } = useSources();
  const [{ agencies }, setChosen] = useAddress(NONE_CHOSEN);
  const chosen = agencies.split(',').filter(isAddable);

  function changed() {
    refresh();
    refreshSources();
  }

  function paired() {
    onPaired();
    changed();
  }

  function stepsOf(kind: Kind) {
    const added = sources?.filter((source) => kindOf(source) === kind) ?? [];
    const isWanted = kind !== 'folder' && chosen.includes(kind);
    if (!sources || (added.length === 0 && !isWanted)) return null;
    if (kind === 'yha') {
      const address = connection.webhookUrl;
      return <YhaSteps key={kind} {...{ status, address, sources }} yha={added[0]} onChanged={changed} />;
    }
    if (isWanted && added.length === 0)
      return <NewSourceStep key={kind} {...{ kind, sources }} onSaved={changed} />;
    return added.map((source) => <SourceStep key={source.id} source={source} onChanged={changed} />);
  }

  return (
    <ol className="yha-steps">
      <Step
        title={__('Pair with the bridge', 'yha-bridge')}
        done={Boolean(status)}
        failing={Boolean(failure)}
      >
        <PairingForm connection={connection} outage={failure} onChanged={paired} />
      </Step>
      <StandingIsKnown.Provider value={Boolean(status) || !failure}>
        <WritingStep status={status} />
        <AgencyChoiceStep
          sources={sources}
          chosen={chosen}
          onChange={(kinds) => setChosen({ agencies: kinds.join() })}
        />
        {KINDS_IN_ORDER.map(stepsOf)}
        <FirstStoryStep status={status} />
      </StandingIsKnown.Provider>
    </ol>
  );
}

export function SetupScreen() {
  const query = useQuery('connection/read', {});
  return (
    <>
      <Header
        title={__('Set-up', 'yha-bridge')}
        summary={__('From activation to the first story. Each step is ticked as it happens.', 'yha-bridge')}
      />
      <Loaded query={query}>
        {(connection) => <Checklist connection={connection} onPaired={query.refresh} />}
      </Loaded>
    </>
  );
}
