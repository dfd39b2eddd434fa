import { Button } from '@wordpress/components';
import { flushSync, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { FormEvent } from 'react';
import type { SettingProblem } from '../../../../bridge/src/model/check-settings.ts';
import type { Settings } from '../../../../bridge/src/model/settings.ts';
import { YHA } from '../../../../bridge/src/model/source.ts';
import { ask, type Result, type SiteChoices } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { Callout } from '../../components/callout.tsx';
import { useLeavingPrompt } from '../../components/use-leaving-prompt.ts';
import { Header, Loaded } from '../page.tsx';
import { useTask, useToast } from '../toasts.tsx';
import { CategoriesSection } from './categories.tsx';
import { DeskSection, NotificationsSection } from './desk.tsx';
import { FeedSection } from './feed.tsx';
import type { Form } from './form.tsx';
import { PlacementsSection } from './placements.tsx';
import { PresentationSection, ThemeFieldsSection } from './presentation.tsx';
import { focusFirstProblem, problemAt } from './problems.ts';
import { PublishingSection, UnattendedMediaSection } from './publishing.tsx';
import { RulesSection } from './rules.tsx';
import { TaxonomiesSection } from './taxonomies.tsx';
import { AcceptedTermsSection } from './terms.tsx';
import { AlertsSection, RetentionSection } from './upkeep.tsx';

/** A category may be made or deleted in another tab. */
const CHOICES_MS = 10_000;

type Props = Result<'settings/read'> & { choices: SiteChoices };

function SettingsForm({
  settings,
  ownFields,
  sources,
  timeZone,
  choices,
  channels,
  hasShop,
  warnings,
}: Props) {
  const [saved, setSaved] = useState(settings);
  // Only what was changed is sent, so that a save does not undo a colleague's.
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const [problems, setProblems] = useState<SettingProblem[]>(warnings);
  const [theirs, setTheirs] = useState<Settings | null>(null);
  const agencyCategories = useQuery('stories/categories', {}, CHOICES_MS).data ?? [];
  const toast = useToast();
  const { busy, run } = useTask();
  const unsaved = Object.keys(changes).length > 0;
  useLeavingPrompt(unsaved);

  const form: Form = {
    choices,
    ownFields,
    sources,
    timeZone,
    agencyCategories,
    problemAt: (path) => problemAt(problems, path),
    hasProblemWithin: (part) => problems.some(({ path }) => `${path}.`.startsWith(`${part}.`)),
    bind: (key) => ({
      value: { ...saved, ...changes }[key],
      problem: problemAt(problems, key),
      onChange(value) {
        setChanges((earlier) => ({ ...earlier, [key]: value }));
        setProblems((found) => found.filter(({ path }) => path.split('.')[0] !== key));
      },
    }),
  };

  const overtaken = problems.filter(({ code }) => code === 'changed_meanwhile').map(({ path }) => path);

  function takeTheirs(stored: Settings) {
    setSaved({
      ...saved,
      ...Object.fromEntries(Object.entries(stored).filter(([key]) => overtaken.includes(key))),
    });
    setChanges(Object.fromEntries(Object.entries(changes).filter(([key]) => !overtaken.includes(key))));
    setProblems([]);
  }

  async function save(seen = saved) {
    const reply = await ask('settings/save', { changes, seen });
    setTheirs(reply.settings);
    // The first marked field can take the focus only once it is drawn.
    flushSync(() => setProblems(reply.problems));
    if (reply.problems.length > 0) {
      if (reply.problems[0]?.code === 'changed_meanwhile') return;
      toast({ text: __('Nothing was saved. Correct the marked fields.', 'yha-bridge') });
      focusFirstProblem();
      return;
    }
    setSaved(reply.settings);
    // What was typed while the save was under way is still unsaved.
    setChanges((latest) => (latest === changes ? {} : latest));
    toast({ text: __('Settings saved.', 'yha-bridge') });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    run(save);
  }

  return (
    <form className="yha-settings" noValidate onSubmit={submit}>
      <PublishingSection {...form} />
      <RulesSection {...form} />
      <UnattendedMediaSection {...form} />
      <PlacementsSection {...form} />
      <CategoriesSection {...form} />
      <TaxonomiesSection {...form} />
      <PresentationSection {...form} />
      <ThemeFieldsSection {...form} />
      <AcceptedTermsSection {...form} />
      <DeskSection {...form} />
      <NotificationsSection {...form} channels={channels} />
      {sources.some(({ id }) => id === YHA.id) && <FeedSection {...form} />}
      <AlertsSection {...form} />
      <RetentionSection {...form} hasShop={hasShop} />
      <div className="yha-actions is-end yha-settings__save">
        {theirs && overtaken.length > 0 && (
          <div role="alert">
            <Callout
              tone="warning"
              title={__('Nothing was saved: someone else has changed the same settings', 'yha-bridge')}
              actions={
                <>
                  <Button variant="secondary" size="compact" onClick={() => takeTheirs(theirs)}>
                    {__('Take theirs for the marked settings', 'yha-bridge')}
                  </Button>
                  <Button
                    variant="secondary"
                    size="compact"
                    isDestructive
                    onClick={() => run(() => save(theirs))}
                  >
                    {__('Replace theirs with mine', 'yha-bridge')}
                  </Button>
                </>
              }
            />
          </div>
        )}
        {unsaved && <p>{__('You have unsaved changes.', 'yha-bridge')}</p>}
        <Button type="submit" variant="primary" __next40pxDefaultSize isBusy={busy}>
          {__('Save the settings', 'yha-bridge')}
        </Button>
      </div>
    </form>
  );
}

export function SettingsScreen() {
  const stored = useQuery('settings/read', {});
  const siteChoices = useQuery('choices', {}, CHOICES_MS);
  return (
    <>
      <Header
        title={__('Settings', 'yha-bridge')}
        summary={__('A change applies from the next story on.', 'yha-bridge')}
      />
      <Loaded query={stored}>
        {(reply) => (
          <Loaded query={siteChoices}>{(choices) => <SettingsForm {...reply} choices={choices} />}</Loaded>
        )}
      </Loaded>
    </>
  );
}
