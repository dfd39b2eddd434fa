import { Button, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { Refusal } from './refusal.tsx';
import { start } from './start.ts';
import type { Story } from './use-story.ts';

/** Not a `form`: the classic editor has one round its meta boxes. */
export function EmbargoForm({ story }: { story: Story }) {
  const [at, setAt] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const { embargo } = story.facts;
  const submit = async () => setRefusal(await story.decide({ action: 'embargo', at }));

  return (
    <div className="yha-story-embargo">
      {embargo.kind === 'unreadable' && (
        <div className="yha-story-note is-warning">
          <p>
            {__(
              'The story cannot be published until its embargo has a time. The agency wrote:',
              'yha-bridge',
            )}
          </p>
          <strong>{embargo.text}</strong>
        </div>
      )}
      <TextControl
        __next40pxDefaultSize
        __nextHasNoMarginBottom
        type="datetime-local"
        label={__('Embargo ends', 'yha-bridge')}
        // translators: %s: a time zone, such as Europe/Istanbul.
        help={sprintf(__('In the site’s time zone (%s).', 'yha-bridge'), start.timeZone)}
        value={at}
        onChange={setAt}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          submit();
        }}
      />
      <Refusal reason={refusal} />
      <Button variant="secondary" size="compact" isBusy={story.busy} onClick={submit}>
        {__('Set the embargo', 'yha-bridge')}
      </Button>
    </div>
  );
}
