import { Button } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ProfileView } from '../../../../../bridge/src/protocol/admin.ts';
import { ask } from '../../../api/desk.ts';
import { LIVE_MS, useQuery } from '../../../api/use-query.ts';
import { Callout } from '../../../components/callout.tsx';
import { siteTime } from '../../../components/time.tsx';
import { useLeavingPrompt } from '../../../components/use-leaving-prompt.ts';
import { LeftOut } from '../../reading/left-out.tsx';
import { useTask, useToast } from '../../toasts.tsx';
import { Differences } from './differences.tsx';
import { Draft } from './draft.ts';
import { FieldRow } from './field-row.tsx';
import { Options } from './options.tsx';
import { Outcome } from './outcome.tsx';

/** `onReadable` hears whether the saved profile can read the payload; null while there is none or changes are unsaved. */
export function ProfileEditor({
  view: opened,
  onReadable,
}: {
  view: ProfileView;
  onReadable: (readable: boolean | null) => void;
}) {
  const [view, setView] = useState(opened);
  const [changes, setChanges] = useState(opened.saved);
  const [comparisons, setComparisons] = useState(0);
  const draft = new Draft(view, changes, setChanges);
  const no = new URLSearchParams(window.location.search).get('story') ?? '';
  const sample = useQuery('setup/sample', { no, changes }, draft.isSaved ? LIVE_MS : undefined).data;
  const toast = useToast();
  const { busy, run } = useTask();
  const readable = sample && draft.isSaved ? sample.failure === null : null;
  useEffect(() => onReadable(readable), [readable, onReadable]);
  useLeavingPrompt(!draft.isSaved);

  if (!sample)
    return <p>{__('The last trial or real story will be shown here, field by field.', 'yha-bridge')}</p>;

  const save = () =>
    run(async () => {
      const { settings, problems } = await ask('settings/save', { changes: { profile: changes } });
      if (problems.length > 0)
        return toast({ text: __('These changes cannot be used', 'yha-bridge'), failed: true });
      setView({ ...view, saved: settings.profile });
      setChanges(settings.profile);
      setComparisons(comparisons + 1);
      toast({ text: __('Saved. The next story is read this way.', 'yha-bridge') });
    });
  const caption = sample.trial ? __('The trial of %s', 'yha-bridge') : __('The story of %s', 'yha-bridge');

  return (
    <>
      <div className="yha-profile">
        <div>
          <table className="yha-table yha-mapping">
            <caption>{sprintf(caption, siteTime(sample.at))}</caption>
            <thead>
              <tr>
                <th scope="col">{__('Read as', 'yha-bridge')}</th>
                <th scope="col">{__('Agency’s field', 'yha-bridge')}</th>
              </tr>
            </thead>
            <tbody>
              {sample.fields.map((mapped) => (
                <FieldRow
                  key={mapped.field}
                  mapped={mapped}
                  offered={mapped.field.startsWith('asset.') ? sample.paths.asset : sample.paths.story}
                  draft={draft}
                />
              ))}
            </tbody>
          </table>
          <LeftOut unused={sample.leftOver} removed={sample.removed} />
          <Options draft={draft} sample={sample} />
        </div>
        <Outcome sample={sample} draft={draft} />
      </div>
      {sample.problems.length > 0 && (
        <Callout tone="error" title={__('These changes cannot be used', 'yha-bridge')}>
          {sample.problems.map(({ path, message }) => (
            <p key={path} className="yha-technical" lang="en">
              {path}: {message}
            </p>
          ))}
        </Callout>
      )}
      <div className={draft.isSaved ? 'yha-actions' : 'yha-actions yha-profile__unsaved'}>
        <Button variant="primary" __next40pxDefaultSize isBusy={busy} disabled={draft.isSaved} onClick={save}>
          {__('Save the profile', 'yha-bridge')}
        </Button>
        <Button
          variant="tertiary"
          __next40pxDefaultSize
          onClick={() => (draft.isSaved ? setComparisons(comparisons + 1) : setChanges(view.saved))}
        >
          {draft.isSaved
            ? __('Compare the stored stories', 'yha-bridge')
            : __('Discard the changes', 'yha-bridge')}
        </Button>
      </div>
      {comparisons > 0 && draft.isSaved && <Differences key={comparisons} />}
    </>
  );
}
