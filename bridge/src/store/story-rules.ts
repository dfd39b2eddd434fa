/**
 * The rules for a story's state, and for why a person must look at it, as conditions on its row in `stories`.
 * SQLite computes and indexes the results. Changing a rule needs no migration: the columns and their indexes are
 * rebuilt when the database is next opened.
 */
import type { Attention, StoryState } from '../model/story-record.ts';

const IS_REMOVED = "post_status IN ('trash', 'deleted')";
const HAS_POST = `post_status IS NOT NULL AND NOT ${IS_REMOVED} AND NOT cancelled`;
const IS_ON_DESK = "post_status IS NULL AND import_mode = 'desk' AND NOT cancelled";
const IS_JOINED = "import_mode = 'joined'";
/** It has a post, or may yet get one without the agency sending it again. */
const IS_STORY =
  "NOT cancelled AND (post_status IS NOT NULL OR import_mode NOT IN ('archive', 'notice', 'joined'))";
const NOT_SEEN = 'NOT acknowledged';

/** A story is in the first state whose condition holds. */
const STATES: Record<StoryState, string> = {
  joined: IS_JOINED,
  cancelled: 'cancelled',
  removed: IS_REMOVED,
  published: "post_status = 'publish'",
  scheduled: "post_status = 'future'",
  pending: "post_status = 'pending'",
  private: "post_status = 'private'",
  draft: 'post_status IS NOT NULL',
  failed: 'failure IS NOT NULL',
  notice: "import_mode = 'notice'",
  dismissed: "import_mode = 'passed'",
  skipped: "import_mode IN ('skipped', 'expired')",
  archived: "import_mode = 'archive'",
  desk: "import_mode IN ('desk', 'undecided')",
  queued: 'TRUE',
};

/** A story has every reason whose conditions all hold. The most pressing comes first. */
const REASONS: Record<Attention, string[]> = {
  failed: ['failure IS NOT NULL', NOT_SEEN],
  kill_in_words: [IS_STORY, flagged('kill_in_words')],
  unplaced_notice: ['NOT cancelled', flagged('unplaced_notice'), NOT_SEEN],
  correction_in_words: [IS_STORY, flagged('correction_in_words')],
  newer_than_cancellation: [
    'cancelled',
    `NOT ${IS_JOINED}`,
    'announced_version > cancelled_version',
    NOT_SEEN,
  ],
  edits_cancelled: ['cancelled', flagged('edits_cancelled'), NOT_SEEN],
  may_continue: [flagged('may_continue')],
  may_be_continued: ['NOT cancelled', flagged('may_be_continued')],
  order_in_doubt: [`(${HAS_POST} OR ${IS_ON_DESK} OR ${IS_JOINED})`, flagged('order_in_doubt')],
  held: [HAS_POST, 'held'],
  stale_figure: [HAS_POST, 'stale_figure'],
  carried_elsewhere: [flagged('carried_elsewhere')],
  carries_changed_story: [HAS_POST, flagged('carries_changed_story')],
  unreadable_embargo: [HAS_POST, "embargo ->> 'kind' = 'unreadable'"],
  doubtful_reading: [HAS_POST, 'doubt IS NOT NULL'],
  source_stopped: ["post_status = 'future'", 'NOT cancelled', flagged('source_stopped')],
  // The upgrade from 0.2.0 set this flag to the version that has the masks.
  masked_words: [HAS_POST, `${flagged('masked_words')} = version`, NOT_SEEN],
  legal_warning: [`(${HAS_POST} OR ${IS_ON_DESK})`, flagged('legal_warning')],
  usage_note_added: [HAS_POST, 'note_added'],
  unseen_change: [HAS_POST, flagged('unseen_change')],
  media_failed: [HAS_POST, 'media_failed', NOT_SEEN],
  content_removed: [HAS_POST, flagged('content_removed'), NOT_SEEN],
  left_off: [HAS_POST, 'left_off', NOT_SEEN],
};

/** The condition for a reason that has no column of its own, and is raised with `Stories.setFlag`. */
function flagged(reason: Attention): string {
  return `flags ->> '${reason}'`;
}

const states = Object.entries(STATES).map(([state, condition]) => `WHEN ${condition} THEN '${state}'`);
const reasons = Object.entries(REASONS).map(([reason, all]) => `WHEN ${all.join(' AND ')} THEN '${reason}'`);

export const RULE_COLUMNS = {
  state: `CASE ${states.join(' ')} END`,
  attention: `CASE ${reasons.join(' ')} END`,
  attention_reasons: `concat_ws(' ', ${reasons.map((reason) => `CASE ${reason} END`).join(', ')})`,
};

/** An index holds every column that the desk filters by, so that a filter which matches little reads no rows. */
const FILTERED_BY = 'updated_at, id, event, state, category, flash, source, city, lead_photo, attention';

/** Every index that uses one of those columns must be listed here. */
export const RULE_INDEXES = {
  stories_by_time: `(${FILTERED_BY})`,
  stories_by_text: `(text_id, ${FILTERED_BY})`,
  stories_by_state: '(state, updated_at)',
  stories_needing_attention: '(updated_at) WHERE attention IS NOT NULL',
};
