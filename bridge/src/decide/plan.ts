import { instant } from '../model/instant.ts';
import type { NamedTerm } from '../model/post.ts';
import type { Settings } from '../model/settings.ts';
import { type Attention, type StoredVersion, type StoryRecord, wasRemoved } from '../model/story-record.ts';
import { type Circumstances, decideNewPost, type NewPostDecision } from './creation.ts';
import { type MetaNow, ruleMetaAt } from './rule-meta.ts';

const STOPS_A_RELEASE: Attention[] = ['source_stopped', 'legal_warning'];

export interface Plan extends Omit<NewPostDecision, 'creation'> {
  /** Null when only an existing post may be updated. A story that had a post keeps its slug. */
  creation: (NewPostDecision['creation'] & { slug?: string }) | null;
  /** A person asked for a post that an editor had trashed or deleted. */
  bringBack: boolean;
  mayRelease: boolean;
  ruleMeta: MetaNow;
  placedTerms: NamedTerm[];
}

/** What to ask of WordPress for a story's newest version. */
export function planWrite(
  record: StoryRecord,
  version: StoredVersion,
  settings: Settings,
  now: number,
  circumstances: Pick<Circumstances, 'isCopy' | 'timeZone'> = {},
): Plan {
  const decision = decideNewPost(version, settings, now, {
    ...circumstances,
    firstSeenAt: record.firstSeenAt,
    placements: record.pick?.placements,
  });
  const { skip, leaveOnDesk } = decision;
  const decided = record.hadPost ? record.creation : decision.creation;
  const ruleMeta = ruleMetaAt(decided?.ruleMeta ?? {}, record.postDate, now);
  const plan = {
    ...decision,
    skip: false,
    leaveOnDesk: false,
    bringBack: false,
    mayRelease: mayRelease(record, settings),
    ruleMeta,
    placedTerms: decided?.placedTerms ?? [],
  };

  // Another story has its post, or may have. The ledger is only told so.
  if (record.importMode === 'joined' || record.importMode === 'undecided') return { ...plan, creation: null };
  if (record.importMode === 'requested') {
    const creation = {
      ...decision.creation,
      ruleMeta: decided?.ruleMeta,
      placedTerms: decided?.placedTerms,
      ...asRequested(record, version, now),
    };
    return { ...plan, creation, draftReasons: [], bringBack: wasRemoved(record) };
  }
  // A creation that was sent and never answered may have made a post, which must not miss this version.
  if (!record.hadPost && (skip || leaveOnDesk) && record.creation) return { ...plan, creation: null };
  if (!record.hadPost) return { ...plan, skip, leaveOnDesk };
  if (wasRemoved(record)) return { ...plan, creation: null };

  // The plugin uses this only after a restore to before the post was made. The usual reasons for a draft then still
  // apply.
  const creation = record.creation ?? { ...decision.creation, status: 'draft' as const };
  const state = record.state === 'private' ? 'draft' : record.state;
  const lastKnown = state === 'draft' || state === 'pending' ? state : creation.status;
  const status = settings.publishingHeld && lastKnown === 'publish' ? 'draft' : lastKnown;
  return { ...plan, creation: { ...creation, status }, draftReasons: [] };
}

/** A story that a person asked for becomes a draft for them to read, unless they published it from the desk. */
function asRequested(record: StoryRecord, { story }: StoredVersion, now: number) {
  const { pick, hadPost, announcedVersion } = record;
  // A newer version than the one that the editor saw may bring a reason not to publish.
  const isCleared =
    pick?.version === story.version || (!story.usageNote && !story.hasLegalWarning && !record.doubt);
  const isUnderstood = announcedVersion <= story.version && story.embargo.kind !== 'unreadable';
  if (pick?.status !== 'publish' || hadPost || !isCleared || !isUnderstood)
    return { status: 'draft' as const };
  return { status: 'publish' as const, date: instant(now - (now % 1000)) };
}

/** A version that is announced but unread may extend the embargo, and one that is doubted may withdraw the story. */
export function mayRelease(record: StoryRecord, settings: Settings): boolean {
  const isUnderstood = record.announcedVersion <= record.version && !record.doubt;
  const isPaused =
    settings.publishingHeld || record.attentionReasons.some((reason) => STOPS_A_RELEASE.includes(reason));
  return isUnderstood && !isPaused && !record.cancelled && !record.isKilledInWords;
}
