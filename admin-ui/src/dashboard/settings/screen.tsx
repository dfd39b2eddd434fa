import { Button } from '@wordpress/components';
import { flushSync, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { FormEvent } from 'react';
import type { SettingProblem } from '../../../../bridge/src/model/check-settings.ts';
import type { Settings } from '../../../../bridge/src/model/settings.ts';
import { ask, type Result, type SiteChoices } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { useLeavingPrompt } from '../../components/use-leaving-prompt.ts';
import { Header, Loaded } from '../page.tsx';
import { useTask, useToast } from '../toasts.tsx';
import { CategoriesSection } from './categories.tsx';
import { DeskSection, NotificationsSection } from './desk.tsx';
import { FeedSection } from './feed.tsx';
import type { Form } from './form.tsx';
import { PresentationSection, ThemeFieldsSection } from './presentation.tsx';
import { problemAt } from './problems.ts';
import { PublishingSection } from './publishing.tsx';
import { RulesSection } from './rules.tsx';
import { SourcesSection } from './sources.tsx';
import { TaxonomiesSection } from './taxonomies.tsx';
import { AlertsSection, RetentionSection } from './upkeep.tsx';

type Props = Result<'settings/read'> & { choices: SiteChoices };

function SettingsForm({ settings, unmappedCategories, ownFields, sources, choices, channels }: Props) {
  const [saved, setSaved] = useState(settings);
  // Only what was changed is sent, so that a save does not undo a colleague's.
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const [problems, setProblems] = useState<SettingProblem[]>([]);
  const toast = useToast();
  const { busy, run } = useTask();
  const unsaved = Object.keys(changes).length > 0;
  useLeavingPrompt(unsaved);

  const form: Form = {
    choices,
    ownFields,
    sources,
    problemAt: (path) => problemAt(problems, path),
    bind: (key) => ({
      value: { ...saved, ...changes }[key],
      problem: problemAt(problems, key),
      onChange(value) {
        setChanges((earlier) => ({ ...earlier, [key]: value }));
        setProblems((found) => found.filter(({ path }) => path.split('.')[0] !== key));
      },
    }),
  };

  async function save() {
    const reply = await ask('settings/save', { changes });
    // The first marked field can take the focus only once it is drawn.
    flushSync(() => setProblems(reply.problems));
    if (reply.problems.length > 0) {
      toast({ text: __('Nothing was saved. Correct the marked fields.', 'yha-bridge') });
      document.querySelector<HTMLElement>('.has-problem :is(input, select)')?.focus();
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
      <CategoriesSection {...form} unmapped={unmappedCategories} />
      <TaxonomiesSection {...form} />
      <PresentationSection {...form} />
      <ThemeFieldsSection {...form} />
      <SourcesSection {...form} />
      <DeskSection {...form} />
      <NotificationsSection {...form} channels={channels} />
      <FeedSection {...form} />
      <AlertsSection {...form} />
      <RetentionSection {...form} />
      <div className="yha-actions is-end yha-settings__save">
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
  const siteChoices = useQuery('choices', {});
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
