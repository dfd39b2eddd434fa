import { doubtsBesideEmbargo } from '../model/doubts.ts';
import type { DraftReason } from '../model/history.ts';
import { instant } from '../model/instant.ts';
import type { Creation } from '../model/post.ts';
import { placementsNamed, type Rule, type Settings } from '../model/settings.ts';
import type { StoredVersion } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
import { effectOf, matchingRules } from './rules.ts';

export interface NewPostDecision {
  /** A rule says that the story should get no post. */
  skip: boolean;
  /** It should wait for an editor to pick it. */
  leaveOnDesk: boolean;
  creation: Omit<Creation, 'slug'>;
  /** The names of the rules that decided. */
  rule: string | null;
  draftReasons: DraftReason[];
}

export interface Circumstances {
  /** The site's. */
  timeZone?: string;
  /** When the story's first version came, if this may be a later one. */
  firstSeenAt?: number;
  /** A near-copy has gone to the site. */
  isCopy?: boolean;
  /** Those that an editor chose, by name. They outrank the rules. */
  placements?: string[];
}

/** What a story that has no post yet should become. No rule overrides a reason for a draft. */
export function decideNewPost(
  version: StoredVersion,
  settings: Settings,
  now: number,
  { isCopy = false, placements = [], ...times }: Circumstances = {},
): NewPostDecision {
  const { story, sentAt } = version;
  const rules = decidingRules(version, settings, times);
  const placed = placementsNamed(placements, settings.placements);
  const effect = effectOf([...placed.map((then) => ({ then })), ...rules]);
  const wanted = effect.status ?? settings.newStoryStatus;
  const draftReasons = wanted === 'publish' ? reasonsForDraft(version, settings, now, isCopy) : [];
  // A post is dated by the agency's time, so that a backlog written late is listed below a newer flash.
  const date = Math.min(Math.max(sentAt, embargoEndOf(story)), now);

  return {
    skip: effect.skip ?? false,
    leaveOnDesk: wanted === 'desk',
    rule: rules.map(({ name }) => name).join(', ') || null,
    draftReasons,
    creation: {
      status:
        wanted === 'desk' || draftReasons.length > 0 || story.embargo.kind === 'unreadable'
          ? 'draft'
          : wanted,
      // In whole seconds, as WordPress keeps it.
      date: instant(date - (date % 1000)),
      author: effect.author ?? settings.author,
      postType: effect.postType ?? settings.postType,
      extraCategories: effect.addCategories ?? [],
      extraTags: effect.addTags ?? [],
      ruleMeta: effect.setMeta,
      placedTerms: placed.flatMap(({ addTerms = [] }) => addTerms),
    },
  };
}

/**
 * The hour is that of the version's arrival, so that a retry decides alike. A story that came in the desk's hours is
 * the editors' to decide, and a correction at night does not publish what they left or dismissed.
 */
export function decidingRules(
  { story, receivedAt }: Pick<StoredVersion, 'story' | 'receivedAt'>,
  { rules, newStoryStatus }: Pick<Settings, 'rules' | 'newStoryStatus'>,
  { timeZone = 'UTC', firstSeenAt = receivedAt }: Circumstances,
): Rule[] {
  const atFirst = matchingRules(story, rules, { at: firstSeenAt, timeZone });
  const { skip, status = newStoryStatus } = effectOf(atFirst);
  const testsTime = rules.some(({ when }) => when.hours?.length || when.days?.length);
  return !testsTime || (status === 'desk' && !skip)
    ? atFirst
    : matchingRules(story, rules, { at: receivedAt, timeZone });
}

function embargoEndOf({ embargo }: Story): number {
  return embargo.kind === 'until' ? Date.parse(embargo.at) : 0;
}

function reasonsForDraft(
  { story, sentAt }: StoredVersion,
  settings: Settings,
  now: number,
  isCopy: boolean,
): DraftReason[] {
  const applies: Record<DraftReason, boolean> = {
    unreadable_embargo: story.embargo.kind === 'unreadable',
    doubtful_reading: doubtsBesideEmbargo(story).length > 0,
    near_copy: isCopy,
    usage_note: settings.holdUsageNotes && story.usageNote !== null,
    legal_warning: story.hasLegalWarning === true,
    too_old: settings.maxAgeMinutes > 0 && now - sentAt > settings.maxAgeMinutes * 60_000,
    expired: story.expiresAt !== null && Date.parse(story.expiresAt) <= Math.max(now, embargoEndOf(story)),
    cut_summary: story.summary === 'cut',
    unconfirmed_profile: !story.embargoFieldSeen && !settings.profileConfirmed,
    desk_switch: settings.publishingHeld,
  };
  return (Object.keys(applies) as DraftReason[]).filter((reason) => applies[reason]);
}
