import { Button, TextControl } from '@wordpress/components';
import { getDate } from '@wordpress/date';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { Refusal } from './refusal.tsx';
import { start } from './start.ts';
import type { Story } from './use-story.ts';

/** Not a `form`: the classic editor has one round its meta boxes. */
export function EmbargoForm({ story }: { story: Story }) {
  const [at, setAt] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const { agencyEmbargo: embargo, embargoDecided } = story.facts;
  const [isAsking, setAsking] = useState(false);

  async function submit() {
    const isPast = at !== '' && getDate(at) <= new Date();
    setAsking(isPast && !isAsking);
    if (!isPast || isAsking) setRefusal(await story.decide({ action: 'embargo', at }));
  }

  return (
    <div className="yha-story-embargo">
      {embargo.kind === 'unreadable' && (
        <div className="yha-story-note is-warning">
          <p>
            {embargoDecided
              ? __('The agency wrote:', 'yha-bridge')
              : __(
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
        onChange={(typed) => {
          setAt(typed);
          setAsking(false);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (!isAsking) submit();
        }}
      />
      <Refusal
        reason={
          isAsking
            ? __('That time has passed, so the story could be public at once. Is that right?', 'yha-bridge')
            : refusal
        }
      />
      <Button variant="secondary" size="compact" isBusy={story.busy} onClick={submit}>
        {isAsking ? __('Yes, the embargo is over', 'yha-bridge') : __('Set the embargo', 'yha-bridge')}
      </Button>
    </div>
  );
}
