import { __, _x, sprintf } from '@wordpress/i18n';
import type { Attention, StoryState } from '../../../../bridge/src/model/story-record.ts';
import type { DeskStory } from '../../api/desk.ts';
import { Badge, type Tone } from '../../components/badge.tsx';
import { Age, Countdown } from '../../components/time.tsx';
import { sameName } from '../../../../bridge/src/model/casing.ts';
import { landingOf, useFiling } from './filing.ts';
import { embargoAhead, isOnDesk, isWithheld, rivalCopies, stateOf } from './standing.ts';

export const STATES: Record<StoryState, [Tone, string]> = {
  queued: ['neutral', __('On its way', 'yha-bridge')],
  desk: ['info', _x('On the desk', 'one story', 'yha-bridge')],
  private: ['neutral', __('Private', 'yha-bridge')],
  draft: ['neutral', __('Draft', 'yha-bridge')],
  pending: ['neutral', __('Pending review', 'yha-bridge')],
  scheduled: ['info', _x('Scheduled', 'one story', 'yha-bridge')],
  published: ['success', _x('Published', 'one story', 'yha-bridge')],
  removed: ['neutral', _x('Dismissed', 'one story', 'yha-bridge')],
  dismissed: ['neutral', _x('Dismissed', 'one story', 'yha-bridge')],
  skipped: ['neutral', _x('Skipped', 'one story', 'yha-bridge')],
  archived: ['neutral', __('Not imported', 'yha-bridge')],
  joined: ['neutral', __('Joined to another story', 'yha-bridge')],
  notice: ['neutral', __('Agency notice', 'yha-bridge')],
  cancelled: ['error', _x('Cancelled', 'one story', 'yha-bridge')],
  failed: ['error', __('Failed', 'yha-bridge')],
};

export const ATTENTION: Record<Attention, string> = {
  failed: __('Failed', 'yha-bridge'),
  may_continue: __('May continue another story', 'yha-bridge'),
  may_be_continued: __('A later version may be waiting', 'yha-bridge'),
  kill_in_words: __('The agency seems to have cancelled it', 'yha-bridge'),
  unplaced_notice: __('Which story is this notice about?', 'yha-bridge'),
  correction_in_words: __('The agency sent a correction note', 'yha-bridge'),
  legal_warning: __('Legal warning', 'yha-bridge'),
  order_in_doubt: __('Newest copy unclear', 'yha-bridge'),
  held: __('Correction held', 'yha-bridge'),
  stale_figure: __('Outdated wording', 'yha-bridge'),
  carried_elsewhere: __('Another post carries it', 'yha-bridge'),
  carries_changed_story: __('Carries a changed story', 'yha-bridge'),
  usage_note_added: __('Usage note added', 'yha-bridge'),
  unseen_change: __('Change not seen', 'yha-bridge'),
  unreadable_embargo: __('Embargo unreadable', 'yha-bridge'),
  doubtful_reading: __('May be misread', 'yha-bridge'),
  source_stopped: __('Its source has stopped', 'yha-bridge'),
  masked_words: __('A word is masked', 'yha-bridge'),
  content_removed: __('Part of the text left out', 'yha-bridge'),
  media_failed: __('Photo or video missing', 'yha-bridge'),
  left_off: __('Tags or media left off', 'yha-bridge'),
  edits_cancelled: __('Cancelled after editing', 'yha-bridge'),
  newer_than_cancellation: __('Newer version after cancellation', 'yha-bridge'),
};

const ATTENTION_TONES: Partial<Record<Attention, Tone>> = { failed: 'error', unseen_change: 'info' };

export const titleOf = (story: DeskStory) =>
  story.ownTitle || story.title || sprintf(__('Story %s', 'yha-bridge'), story.no);

export function FlashMark() {
  return <Badge tone="flash">{__('Flash', 'yha-bridge')}</Badge>;
}

/** A row has its copies under it, and need not say of every story that it waits. */
export function StoryBadges({ story, inRow = false }: { story: DeskStory; inRow?: boolean }) {
  const state = stateOf(story);
  const [tone, label] = STATES[state];
  const embargo = state === 'cancelled' ? null : embargoAhead(story);
  return (
    <span className="yha-badges">
      {story.attentionReasons
        .filter((reason) => reason !== state)
        .map((reason) => (
          <Badge key={reason} tone={ATTENTION_TONES[reason] ?? 'warning'}>
            {ATTENTION[reason]}
          </Badge>
        ))}
      {embargo && (
        <Badge tone="info">
          {__('Embargo', 'yha-bridge')} <Countdown to={embargo} />
        </Badge>
      )}
      {isWithheld(story) && <Badge tone="warning">{__('Withheld by the agency', 'yha-bridge')}</Badge>}
      {story.usageNote && <Badge tone="info">{__('Usage note', 'yha-bridge')}</Badge>}
      {story.copies.length > 0 && !inRow && (
        <Badge tone={rivalCopies(story).length > 0 ? 'warning' : 'neutral'}>
          {__('Has a near-copy', 'yha-bridge')}
        </Badge>
      )}
      {!(inRow && state === 'desk') && <Badge tone={tone}>{label}</Badge>}
    </span>
  );
}

/** The agency's category and, where that differs, the one that readers get. */
export function Category({ story }: { story: DeskStory }) {
  const filing = useFiling();
  const onSite =
    story.post?.categories.join(', ') ?? (isOnDesk(story) ? landingOf(story, filing)?.label : null);
  const names =
    onSite && story.category && sameName(onSite, story.category) ? [onSite] : [story.category, onSite];
  return names.some(Boolean) && <span>{names.filter(Boolean).join(' → ')}</span>;
}

export function PickedBy({ story: { pickedBy } }: { story: DeskStory }) {
  return (
    pickedBy && (
      <strong className="yha-picked-by">{sprintf(__('Picked by %s', 'yha-bridge'), pickedBy)}</strong>
    )
  );
}

export function StoryFacts({ story }: { story: DeskStory }) {
  return (
    <span className="yha-facts">
      <strong>{story.source.name}</strong>
      <Category story={story} />
      {story.city && <span>{story.city}</span>}
      <span className="yha-facts__number" title={story.no}>
        {story.no}
      </span>
      {story.version > 0 && <span>{sprintf(__('Version %d', 'yha-bridge'), story.version)}</span>}
      <Age since={story.receivedAt} />
      <PickedBy story={story} />
    </span>
  );
}
