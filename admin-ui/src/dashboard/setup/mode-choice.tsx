import { __ } from '@wordpress/i18n';
import type { Settings } from '../../../../bridge/src/model/settings.ts';
import { ask } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { choicesOf, SelectField } from '../../components/fields.tsx';
import { NEW_STATUSES } from '../statuses.ts';
import { useTask, useToast } from '../toasts.tsx';

export function ModeChoice() {
  const { data, refresh } = useQuery('settings/read', {});
  const toast = useToast();
  const { run } = useTask();
  if (!data) return null;

  function choose(newStoryStatus: Settings['newStoryStatus']) {
    run(async () => {
      await ask('settings/save', { changes: { newStoryStatus } });
      toast({ text: __('Settings saved.', 'yha-bridge') });
      refresh();
    });
  }

  return (
    <SelectField
      label={__('When a story arrives', 'yha-bridge')}
      help={__(
        'If you use only a small share of the wire, leave stories on the desk. Nothing is then added to the site until an editor picks it.',
        'yha-bridge',
      )}
      choices={choicesOf(NEW_STATUSES)}
      value={data.settings.newStoryStatus}
      onChange={choose}
    />
  );
}
