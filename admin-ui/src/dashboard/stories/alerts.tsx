import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { DeskStory } from '../../api/desk.ts';
import { Callout } from '../../components/callout.tsx';
import { siteTime } from '../../components/time.tsx';
import { FailureText } from '../failure.tsx';
import { ATTENTION } from './badges.tsx';
import { embargoAhead } from './standing.ts';
import type { StoryActions } from './use-story-actions.ts';

/** What an editor has to know, or decide, before reading the story. */
export function StoryAlerts({ story, actions }: { story: DeskStory; actions: StoryActions }) {
  const { attention, embargo, failure, usageNote, post } = story;
  const cancelled = story.state === 'cancelled';
  const embargoEnd = cancelled ? null : embargoAhead(story);

  const inEditor = (label: string) =>
    post?.editUrl && (
      <Button variant="secondary" size="compact" href={post.editUrl}>
        {label}
      </Button>
    );
  const request = (route: Parameters<StoryActions['request']>[0], label: string) => (
    <Button
      variant="secondary"
      size="compact"
      disabled={actions.busy}
      onClick={() => actions.request(route, story)}
    >
      {label}
    </Button>
  );
  const markSeen = request('stories/acknowledge', __('Mark as seen', 'yha-bridge'));

  return (
    <div className="yha-reader__alerts">
      {cancelled && (
        <Callout tone="error" title={__('The agency cancelled this story', 'yha-bridge')}>
          <p>{__('It is off the site and cannot be published.', 'yha-bridge')}</p>
        </Callout>
      )}
      {attention.includes('newer_than_cancellation') && (
        <Callout tone="warning" title={ATTENTION.newer_than_cancellation} actions={markSeen}>
          <p>
            {__(
              'Ask the agency which of the two stands. Only an administrator can revive the story.',
              'yha-bridge',
            )}
          </p>
        </Callout>
      )}
      {failure && (
        <Callout
          tone="error"
          title={__('This story could not be processed', 'yha-bridge')}
          actions={
            <>
              {request('stories/replay', __('Try again', 'yha-bridge'))}
              {attention.includes('failed') && markSeen}
            </>
          }
        >
          <FailureText failure={failure} />
        </Callout>
      )}
      {attention.includes('held') && (
        <Callout
          tone="warning"
          title={ATTENTION.held}
          actions={inEditor(__('Compare and choose', 'yha-bridge'))}
        >
          <p>
            {__(
              'The agency corrected a passage that an editor had changed. The editor’s words stay until someone chooses.',
              'yha-bridge',
            )}
          </p>
        </Callout>
      )}
      {attention.includes('stale_figure') && (
        <Callout
          tone="warning"
          title={ATTENTION.stale_figure}
          actions={inEditor(__('Show the figure', 'yha-bridge'))}
        >
          <p>
            {__('The agency corrected a figure that still stands in an editor’s own words.', 'yha-bridge')}
          </p>
        </Callout>
      )}
      {embargo.kind === 'unreadable' && !cancelled && (
        <Callout
          tone="warning"
          title={ATTENTION.unreadable_embargo}
          actions={inEditor(__('Set the time', 'yha-bridge'))}
        >
          <p>
            {sprintf(
              __(
                'The agency wrote “%s”. The story cannot be published until an editor sets the time.',
                'yha-bridge',
              ),
              embargo.text,
            )}
          </p>
        </Callout>
      )}
      {embargoEnd && (
        <Callout
          tone="info"
          title={sprintf(__('Under embargo until %s', 'yha-bridge'), siteTime(embargoEnd))}
        />
      )}
      {usageNote && (
        <Callout tone="info" title={__('Usage note', 'yha-bridge')}>
          <p>{usageNote}</p>
        </Callout>
      )}
    </div>
  );
}
