import { __, _x, sprintf } from '@wordpress/i18n';
import type { Attention, StoryState } from '../../../../bridge/src/model/story-record.ts';
import type { DeskStory } from '../../api/desk.ts';
import { Badge, type Tone } from '../../components/badge.tsx';
import { Age, Countdown } from '../../components/time.tsx';
import { embargoAhead, isWithheld, stateOf } from './standing.ts';

const STATES: Record<StoryState, [Tone, string]> = {
  queued: ['neutral', __('On its way', 'yha-bridge')],
  draft: ['neutral', __('Draft', 'yha-bridge')],
  pending: ['neutral', __('Pending review', 'yha-bridge')],
  scheduled: ['info', _x('Scheduled', 'one story', 'yha-bridge')],
  published: ['success', _x('Published', 'one story', 'yha-bridge')],
  removed: ['neutral', _x('Dismissed', 'one story', 'yha-bridge')],
  skipped: ['neutral', _x('Skipped', 'one story', 'yha-bridge')],
  archived: ['neutral', __('Not imported', 'yha-bridge')],
  cancelled: ['error', _x('Cancelled', 'one story', 'yha-bridge')],
  failed: ['error', __('Failed', 'yha-bridge')],
};

export const ATTENTION: Record<Attention, string> = {
  failed: __('Failed', 'yha-bridge'),
  held: __('Correction held', 'yha-bridge'),
  stale_figure: __('Outdated wording', 'yha-bridge'),
  usage_note_added: __('Usage note added', 'yha-bridge'),
  unreadable_embargo: __('Embargo unreadable', 'yha-bridge'),
  doubtful_reading: __('May be misread', 'yha-bridge'),
  content_removed: __('Part of the text left out', 'yha-bridge'),
  media_failed: __('Photo or video missing', 'yha-bridge'),
  left_off: __('Tags or media left off', 'yha-bridge'),
  newer_than_cancellation: __('Newer version after cancellation', 'yha-bridge'),
};

export const titleOf = (story: DeskStory) => story.title || sprintf(__('Story %s', 'yha-bridge'), story.no);

export function FlashMark() {
  return <Badge tone="flash">{__('Flash', 'yha-bridge')}</Badge>;
}

export function StoryBadges({ story }: { story: DeskStory }) {
  const { attention } = story;
  const state = stateOf(story);
  const [tone, label] = STATES[state];
  const embargo = state === 'cancelled' ? null : embargoAhead(story);
  return (
    <span className="yha-badges">
      {attention && attention !== state && (
        <Badge tone={attention === 'failed' ? 'error' : 'warning'}>{ATTENTION[attention]}</Badge>
      )}
      {embargo && (
        <Badge tone="info">
          {__('Embargo', 'yha-bridge')} <Countdown to={embargo} />
        </Badge>
      )}
      {isWithheld(story) && <Badge tone="warning">{__('Withheld by the agency', 'yha-bridge')}</Badge>}
      {story.usageNote && <Badge tone="info">{__('Usage note', 'yha-bridge')}</Badge>}
      <Badge tone={tone}>{label}</Badge>
    </span>
  );
}

export function StoryFacts({ story }: { story: DeskStory }) {
  return (
    <span className="yha-facts">
      <strong>{story.source.name}</strong>
      {story.category && <span>{story.category}</span>}
      <span className="yha-facts__number" title={story.no}>
        {story.no}
      </span>
      {story.version > 0 && <span>{sprintf(__('Version %d', 'yha-bridge'), story.version)}</span>}
      <Age since={story.receivedAt} />
    </span>
  );
}
