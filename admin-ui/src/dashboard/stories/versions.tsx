import { PanelBody } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { VersionText } from '../../../../bridge/src/protocol/admin.ts';
import { siteTime } from '../../components/time.tsx';
import { WordDiff } from '../../components/word-diff.tsx';

const FIELDS = [
  ['title', __('Headline', 'yha-bridge')],
  ['lead', __('Lead', 'yha-bridge')],
  ['body', __('Text', 'yha-bridge')],
] as const;

function Changes({ text, earlier }: { text: VersionText; earlier: VersionText | undefined }) {
  const shown = FIELDS.filter(([field]) => text[field] !== (earlier?.[field] ?? ''));
  if (shown.length === 0)
    return <p>{__('The wording is the same as in the version before.', 'yha-bridge')}</p>;
  return (
    <dl className="yha-version">
      {shown.map(([field, label]) => (
        <div key={field}>
          <dt>{label}</dt>
          <dd>
            <WordDiff before={(earlier ?? text)[field]} after={text[field]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Each of the agency's versions against the one before it. */
export function Versions({ versions }: { versions: VersionText[] }) {
  if (versions.length === 0)
    return <p>{__('The bridge has no text of this story to show.', 'yha-bridge')}</p>;
  return versions.map((text, index) => (
    <PanelBody
      key={text.version}
      initialOpen={index === 0}
      title={`${sprintf(__('Version %d', 'yha-bridge'), text.version)} · ${siteTime(text.receivedAt)}`}
    >
      <Changes text={text} earlier={versions[index + 1]} />
    </PanelBody>
  ));
}
