import type { Failure } from './errors.ts';
import type { Pointer } from './job.ts';
import type { AdoptedPost, Creation } from './post.ts';
import type { Presentation } from './settings.ts';
import type { Doubt, Embargo, Story } from './story.ts';

/**
 * Whether a story should get a post.
 * - `archive`: found at the feed's first connection, and left until it is sent again or asked for.
 * - `skipped`: a rule said no to its newest version.
 * - `desk`: it waits for an editor to pick it.
 * - `passed`: an editor dismissed it from the desk.
 * - `expired`: nobody picked it in time.
 * - `undecided`: it may continue an earlier story, and waits on the desk for an editor to say.
 * - `joined`: it is a part of an earlier story, which has the post.
 * - `notice`: all that came under the number is a notice about another story.
 * - `requested`: a person asked for it, whatever the rules say and even if its post was removed.
 */
export type ImportMode =
  | 'auto'
  | 'archive'
  | 'skipped'
  | 'desk'
  | 'passed'
  | 'expired'
  | 'undecided'
  | 'joined'
  | 'notice'
  | 'requested';

/** The photos and video that an editor ticked, by their ids in the story's `media`. */
export interface MediaChoice {
  taken: string[];
  /** Null leaves the featured image to the agency's order. */
  lead: string | null;
}

/** What an editor asked for on taking a story from the desk. */
export interface DeskPick {
  by: string;
  /** Missing in a pick of an earlier release. */
  userId?: number;
  status: 'draft' | 'publish';
  /** The version that the editor was looking at. */
  version: number;
  /** Null leaves the category to the settings. */
  categoryId: number | null;
  /** Without a choice, the story takes what the settings allow an unattended one. */
  media?: MediaChoice | null;
  /** By name. */
  placements?: string[];
}

export type StoryState =
  | 'queued'
  | 'desk'
  | 'draft'
  | 'pending'
  | 'private'
  | 'scheduled'
  | 'published'
  | 'removed'
  | 'dismissed'
  | 'cancelled'
  | 'skipped'
  | 'archived'
  | 'notice'
  | 'joined'
  | 'failed';

/** A reason for a person to look at a story. `store/story-rules.ts` says when each applies. */
export type Attention =
  | 'failed'
  | 'newer_than_cancellation'
  | 'edits_cancelled'
  | 'kill_in_words'
  | 'unplaced_notice'
  | 'correction_in_words'
  | 'legal_warning'
  | 'may_continue'
  | 'may_be_continued'
  | 'order_in_doubt'
  | 'held'
  | 'stale_figure'
  | 'carried_elsewhere'
  | 'carries_changed_story'
  | 'unreadable_embargo'
  | 'doubtful_reading'
  | 'source_stopped'
  | 'masked_words'
  | 'usage_note_added'
  | 'unseen_change'
  | 'media_failed'
  | 'content_removed'
  | 'left_off';

/** What the bridge knows of a story: what the agency said, and the plugin's ledger as last seen. */
export interface StoryRecord {
  no: string;
  /** `yha`, or a wire's id. */
  source: string;
  firstSeenAt: number;
  /** When the agency last said something new about it. */
  updatedAt: number;
  /** The highest version stored whole; 0 when there is none. */
  version: number;
  /** The highest version known to exist, read or not. */
  announcedVersion: number;
  pointer: Pointer | null;
  title: string;
  /** The post's headline, where an editor has written another. */
  ownTitle: string | null;
  category: string | null;
  city: string | null;
  leadPhoto: string | null;
  flash: boolean;
  usageNote: string | null;
  /** Once there is a post, this is the embargo that is in force on the site. */
  embargo: Embargo;
  /** Why its reading looks wrong, until a person publishes it or marks it as seen. */
  doubt: Doubt | null;
  cancelled: boolean;
  /** A kill in words waits for a person, and `embargo` says that the story is withheld. */
  isKilledInWords: boolean;
  importMode: ImportMode;
  pick: DeskPick | null;
  /** How its post was created, or was last asked for. It is kept so that a restored site gets the same one. */
  creation: Creation | null;
  /** Null until it has a post, and again after a replay, which applies today's settings. */
  presentation: Presentation | null;
  hadPost: boolean;
  adopted: AdoptedPost | undefined;

  ledgerRevision: number;
  ledgerVersion: number;
  ledgerCancelled: boolean;
  postId: number | null;
  postStatus: string | null;
  postDate: number | null;

  failure: Failure | null;
  state: StoryState;
  /** The first of `attentionReasons`. */
  attention: Attention | null;
  /** The most pressing comes first. */
  attentionReasons: Attention[];
}

export interface StoredVersion {
  story: Story;
  /** The agency's time, or the best stand-in for it. */
  sentAt: number;
  receivedAt: number;
  /** The delivery that it was read from, which may have been pruned. */
  deliveryId?: number | null;
}

export function wasRemoved({ postStatus }: Pick<StoryRecord, 'postStatus'>): boolean {
  return postStatus === 'trash' || postStatus === 'deleted';
}

export const hasPost = (record: StoryRecord): boolean => record.postStatus !== null && !wasRemoved(record);

/** A write that was sent and not yet answered may have made a post. */
export function isPostComing({ importMode, hadPost, creation }: StoryRecord): boolean {
  return importMode === 'requested' || (!hadPost && creation !== null);
}

/** The agency has a newer version than the one that would be published. */
export function isBehind({ announcedVersion, hadPost, ledgerVersion, version }: StoryRecord): boolean {
  return announcedVersion > (hadPost ? ledgerVersion : version);
}

export function wantsPost({ importMode, hadPost }: StoryRecord): boolean {
  return hadPost || importMode === 'auto' || importMode === 'requested';
}
