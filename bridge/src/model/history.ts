import type { Instant } from './story.ts';

export type Detail = Record<string, string | number | boolean | null | string[]>;

/** Why a new story that would have been published was left as a draft. Released JSON calls these `holds`. */
export type DraftReason =
  | 'doubtful_reading'
  | 'near_copy'
  | 'usage_note'
  | 'legal_warning'
  | 'too_old'
  | 'unconfirmed_profile'
  | 'desk_switch'
  | 'expired'
  | 'cut_summary'
  | 'unreadable_embargo';

/** What the bridge saw or did. The comments name each line's `detail`. */
export type BridgeAction =
  | 'version_received' // version, source
  | 'version_archived' // version: equal to or lower than one already stored
  | 'cancellation_received' // version, source
  | 'notice_received' // kind, words, from
  | 'notice_placed' // story
  | 'kill_set_aside'
  | 'treated_as_news'
  | 'newer_than_cancellation' // version
  | 'created' // version, status, holds, rule
  | 'skipped' // version, rule
  | 'left_on_desk' // version, rule
  | 'picked' // version, status
  | 'passed_over'
  | 'corrected' // version
  | 'correction_held' // version
  | 'left_removed' // version: an editor had trashed or deleted the post
  | 'withdrawn'
  | 'released'
  | 'failed' // code, message
  | 'media_failed' // asset, code, message
  | 'replayed'
  | 'read_again' // version, changes
  | 'photo_taken' // version: an editor added one of its photos to the media library
  | 'taken_for_post' // version: an editor took text or photos for another post
  | 'carrier_flagged' // postId
  | 'adopted' // postId
  | 'resent' // WordPress had gone back to an earlier state
  | 'order_in_doubt' // a person is asked which of the source's copies is the newest
  | 'order_confirmed' // version
  | 'order_overruled' // version: the other copy became this one
  | 'joined' // no, story, use, reason: in the history of both, as are the next two
  | 'may_continue' // no, story, reason
  | 'kept_apart' // no, story
  | 'acknowledged';

/** What a person, or another plugin, did in WordPress. */
export const SITE_ACTIONS = [
  'status_changed', // from, to
  'rescheduled', // date
  'edited',
  'deleted',
  'publish_refused', // reason
  'took_agency_text',
  'kept_own_text',
  'change_seen', // version
  'frozen',
  'unfrozen',
  'stale_save_merged',
  'carrier_seen', // postId
  'embargo_set', // at
  'embargo_overridden',
  'revived',
  'reimport_requested',
] as const;
export type SiteAction = (typeof SITE_ACTIONS)[number];

export interface HistoryLine {
  at: Instant;
  action: BridgeAction | SiteAction;
  /** A person's display name; null when the bridge or WordPress itself acted. */
  actor: string | null;
  detail: Detail;
}
