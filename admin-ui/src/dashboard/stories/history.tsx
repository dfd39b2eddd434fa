import { __, sprintf } from '@wordpress/i18n';
import type { FailureValues } from '../../../../bridge/src/model/errors.ts';
import type { HistoryLine, DraftReason } from '../../../../bridge/src/model/history.ts';
import { siteTime, Time } from '../../components/time.tsx';
import { FailureText } from '../failure.tsx';
import { statusName } from '../statuses.ts';
import { joiningSentence } from './joining-words.ts';

const DRAFT_REASONS: Record<DraftReason, string> = {
  doubtful_reading: __('Not published automatically: the agency profile may have misread it.', 'yha-bridge'),
  near_copy: __('Not published automatically: the site already has nearly the same text.', 'yha-bridge'),
  usage_note: __('Not published automatically: it has a usage note.', 'yha-bridge'),
  legal_warning: __('Not published automatically: the agency advises a legal check.', 'yha-bridge'),
  too_old: __('Not published automatically: it arrived too late to be breaking news.', 'yha-bridge'),
  unconfirmed_profile: __(
    'Not published automatically: it has no embargo field, and the agency profile is not confirmed.',
    'yha-bridge',
  ),
  expired: __('Not published automatically: the agency’s expiry time had passed.', 'yha-bridge'),
  cut_summary: __('Not published automatically: the feed gave only its opening, cut short.', 'yha-bridge'),
  desk_switch: __('Not published automatically: publishing was on hold.', 'yha-bridge'),
  unreadable_embargo: __('Not published automatically: its embargo could not be read.', 'yha-bridge'),
};

export function sentenceFor({ action, detail, actor }: HistoryLine): string {
  const version = Number(detail.version);
  switch (action) {
    case 'version_received':
      return detail.source === 'feed'
        ? sprintf(__('Version %d arrived by the feed.', 'yha-bridge'), version)
        : sprintf(__('Version %d arrived.', 'yha-bridge'), version);
    case 'version_archived':
      return sprintf(
        __('Version %d was archived: it is not newer than the one in use.', 'yha-bridge'),
        version,
      );
    case 'cancellation_received':
      return actor
        ? __('The story was treated as cancelled.', 'yha-bridge')
        : __('The agency’s cancellation arrived.', 'yha-bridge');
    case 'notice_received':
      return sprintf(__('The agency told its subscribers: “%s”', 'yha-bridge'), String(detail.words));
    case 'notice_placed':
      return sprintf(
        __('The notice was found to be about the story %s.', 'yha-bridge'),
        String(detail.story),
      );
    case 'kill_set_aside':
      return __('The story was put back in spite of the agency’s notice.', 'yha-bridge');
    case 'treated_as_news':
      return __('It was taken as news, and not as a notice.', 'yha-bridge');
    case 'newer_than_cancellation':
      return sprintf(
        __('Version %d arrived after the cancellation and was not published.', 'yha-bridge'),
        version,
      );
    case 'created':
      return sprintf(
        __('The post was created. Status: %s.', 'yha-bridge'),
        statusName(String(detail.status)),
      );
    case 'skipped':
      return __('The story was skipped.', 'yha-bridge');
    case 'left_on_desk':
      return sprintf(__('Version %d was left on the desk.', 'yha-bridge'), version);
    case 'picked':
      return sprintf(__('The story was picked at version %d.', 'yha-bridge'), version);
    case 'passed_over':
      return __('The story was dismissed from the desk.', 'yha-bridge');
    case 'corrected':
      return sprintf(__('The post was corrected to version %d.', 'yha-bridge'), version);
    case 'correction_held':
      return sprintf(
        __('Part of version %d was held: it collides with an editor’s change.', 'yha-bridge'),
        version,
      );
    case 'left_removed':
      return sprintf(
        __('Version %d was not applied: an editor had removed the post.', 'yha-bridge'),
        version,
      );
    case 'withdrawn':
      return __('The post was taken off the site.', 'yha-bridge');
    case 'released':
      return __('The post was published at its scheduled time.', 'yha-bridge');
    case 'failed':
      return __('The story could not be processed.', 'yha-bridge');
    case 'media_failed':
      return sprintf(__('The photo or video %s could not be added.', 'yha-bridge'), String(detail.asset));
    case 'replayed':
      return __('The story was tried again.', 'yha-bridge');
    case 'read_again':
      return sprintf(__('Version %d was read again, and reads differently now.', 'yha-bridge'), version);
    case 'photo_taken':
      return __('One of its photos was taken for the media library.', 'yha-bridge');
    case 'taken_for_post':
      return sprintf(__('Text or photos of version %d were taken for another post.', 'yha-bridge'), version);
    case 'carrier_flagged':
      return sprintf(__('Post %d carries this story, and was flagged.', 'yha-bridge'), Number(detail.postId));
    case 'carrier_seen':
      return sprintf(__('The flag on post %d was marked as seen.', 'yha-bridge'), Number(detail.postId));
    case 'adopted':
      return __('A post from an earlier importer was taken over.', 'yha-bridge');
    case 'resent':
      return __('The story was sent again: WordPress had gone back to an earlier state.', 'yha-bridge');
    case 'order_in_doubt':
      return __('It is unclear which of the source’s copies is the newest.', 'yha-bridge');
    case 'order_confirmed':
      return sprintf(__('Version %d was kept, and the other copy set aside.', 'yha-bridge'), version);
    case 'order_overruled':
      return sprintf(__('The other copy was chosen, and became version %d.', 'yha-bridge'), version);
    case 'joined':
    case 'may_continue':
    case 'kept_apart':
      return joiningSentence(action, detail);
    case 'acknowledged':
      return __('Marked as seen.', 'yha-bridge');
    case 'status_changed':
      // translators: 1: the old status, 2: the new one.
      return sprintf(
        __('The status changed: %1$s → %2$s.', 'yha-bridge'),
        statusName(String(detail.from)),
        statusName(String(detail.to)),
      );
    case 'rescheduled':
      return detail.date
        ? sprintf(__('The post was rescheduled for %s.', 'yha-bridge'), siteTime(String(detail.date)))
        : __('The post’s date was cleared.', 'yha-bridge');
    case 'edited':
      return __('The post was edited.', 'yha-bridge');
    case 'deleted':
      return __('The post was deleted for good.', 'yha-bridge');
    case 'publish_refused':
      if (detail.reason === 'usage_note')
        return __('Publishing waited until the usage note had been shown.', 'yha-bridge');
      return detail.reason === 'cancelled'
        ? __('Publishing was refused: the story is cancelled.', 'yha-bridge')
        : __('Publishing was refused because of the embargo.', 'yha-bridge');
    case 'took_agency_text':
      return __('The agency’s text was taken.', 'yha-bridge');
    case 'kept_own_text':
      return __('The editor’s text was kept.', 'yha-bridge');
    case 'change_seen':
      return sprintf(__('The agency’s changes up to version %d were seen.', 'yha-bridge'), version);
    case 'frozen':
      return __('The post was frozen.', 'yha-bridge');
    case 'unfrozen':
      return __('The post was unfrozen.', 'yha-bridge');
    case 'stale_save_merged':
      return __('A save from a tab opened before the correction was merged with it.', 'yha-bridge');
    case 'embargo_set':
      return sprintf(__('The embargo’s end was set to %s.', 'yha-bridge'), siteTime(String(detail.at)));
    case 'embargo_overridden':
      return __('The embargo was overridden.', 'yha-bridge');
    case 'revived':
      return __('The story was revived in spite of its cancellation.', 'yha-bridge');
    case 'reimport_requested':
      return __('An import of the story was requested.', 'yha-bridge');
  }
}

function Reasons({ detail: { rule, holds, code, message, host, address, size, limit } }: HistoryLine) {
  return (
    <>
      {rule && <p>{sprintf(__('Decided by the rule “%s”.', 'yha-bridge'), String(rule))}</p>}
      {Array.isArray(holds) &&
        holds.map((reason) => <p key={reason}>{DRAFT_REASONS[reason as DraftReason]}</p>)}
      {message && (
        <FailureText
          failure={{
            code: String(code),
            message: String(message),
            values: { host, address, size, limit } as FailureValues,
          }}
        />
      )}
    </>
  );
}

export function History({ lines }: { lines: HistoryLine[] }) {
  if (lines.length === 0) return <p>{__('Nothing is recorded for this story.', 'yha-bridge')}</p>;
  return (
    <ol className="yha-history">
      {lines.map((line, index) => (
        <li key={lines.length - index} className={line.actor ? 'is-by-person' : undefined}>
          <strong>{sentenceFor(line)}</strong>
          <Reasons {...line} />
          <span className="yha-facts">
            <Time at={line.at} />
            <span>{line.actor ?? __('Automatic', 'yha-bridge')}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
