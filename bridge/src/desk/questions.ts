/** What an editor must be asked before an action goes on. */
import { hashOf } from '../model/hash.ts';
import type { HistoryLine } from '../model/history.ts';
import {
  type Attention,
  hasPost,
  isBehind,
  isPostComing,
  type StoryRecord,
  wasRemoved,
} from '../model/story-record.ts';
import type { Concern, OnSite, Question, Warning } from '../protocol/admin.ts';
import { plainText } from '../render/plain.ts';
import type { Store } from '../store/store.ts';
import { cleanedVersion } from './cleaned.ts';
import { indexArrivals, indexIfPending } from './indexing.ts';

export interface Editor {
  id: number;
  name: string;
}

const WARNINGS: Partial<Record<Attention, Warning>> = {
  held: 'outdated_wording',
  stale_figure: 'outdated_wording',
  unseen_change: 'unseen_change',
  order_in_doubt: 'order_in_doubt',
  may_be_continued: 'may_be_continued',
  legal_warning: 'legal_warning',
  correction_in_words: 'correction_in_words',
};

/** An answer lasts for as long as `facts` stay the same. */
function question(no: string, concern: Concern, facts: unknown = concern): Question {
  return { ...concern, id: hashOf(JSON.stringify([no, concern.kind, facts])) };
}

export function aboutChanges(store: Store, record: StoryRecord, readVersion: number): Question[] {
  if (readVersion === record.version) return [];
  function paragraphsOf(version: number): string[] {
    const story = cleanedVersion(store, record, version)?.story;
    return story ? [story.title, story.lead, ...plainText(story.body).split('\n')].filter(Boolean) : [];
  }
  const [read, newest] = [paragraphsOf(readVersion), paragraphsOf(record.version)];
  const onlyIn = (one: string[], other: Set<string>) => one.filter((text) => !other.has(text)).join('\n');
  const [was, now] = [onlyIn(read, new Set(newest)), onlyIn(newest, new Set(read))];
  return [question(record.no, { kind: 'changed', was, now }, record.version)];
}

export function aboutUsageNote({ no, usageNote }: StoryRecord): Question[] {
  return usageNote === null ? [] : [question(no, { kind: 'usage_note', text: usageNote })];
}

/** `live` includes what is scheduled, and what is on its way to being published. */
type Standing = 'live' | 'picked' | 'drafted' | 'cancelled';

function standingOf(copy: StoryRecord): Standing | null {
  const { state, pick, hadPost, creation } = copy;
  if (state === 'cancelled') return 'cancelled';
  if (state === 'published' || state === 'scheduled') return 'live';
  const isComing = isPostComing(copy) && state !== 'joined';
  if (isComing && !hadPost && (pick ?? creation)?.status === 'publish') return 'live';
  if (!isComing && !['draft', 'pending', 'private'].includes(state)) return null;
  return pick ? 'picked' : 'drafted';
}

/** Asks about each near-copy whose standing is one of these. */
export function aboutCopies(store: Store, { no }: StoryRecord, standings: Standing[]): Question[] {
  indexArrivals(store);
  indexIfPending(store, no);
  return store.copies.of(no).flatMap((copy) => {
    const standing = standingOf(copy);
    if (!standing || !standings.includes(standing)) return [];
    const concern: Concern = {
      kind: 'copy',
      no: copy.no,
      title: copy.ownTitle ?? copy.title,
      source: store.sources.named(copy.source),
      state: copy.importMode === 'requested' && !hasPost(copy) && !copy.cancelled ? 'queued' : copy.state,
      by: copy.pick?.by ?? null,
      goesLive: standing === 'live',
    };
    return question(no, concern, [copy.no, standing]);
  });
}

export function aboutColleagues({ no, pick }: StoryRecord, { editors }: OnSite, editor: Editor): Question[] {
  // A pick of an earlier release has only a name.
  const isOwnPick = pick?.userId === undefined ? pick?.by === editor.name : pick.userId === editor.id;
  const others = editors.filter(({ id }) => id !== editor.id).map(({ name }) => name);
  const names = [...new Set([...(pick && !isOwnPick ? [pick.by] : []), ...others])];
  return names.length === 0 ? [] : [question(no, { kind: 'colleagues', names })];
}

const isDismissal = ({ action, detail }: HistoryLine) =>
  action === 'passed_over' || action === 'deleted' || (action === 'status_changed' && detail.to === 'trash');

export function dismisserOf(store: Store, record: StoryRecord): string | null {
  const isDismissed = record.importMode === 'passed' || wasRemoved(record);
  return (isDismissed && store.history.of(record.no).findLast(isDismissal)?.actor) || null;
}

export function aboutDismissal(store: Store, record: StoryRecord, editor: Editor): Question[] {
  const by = dismisserOf(store, record);
  return by === null || by === editor.name ? [] : [question(record.no, { kind: 'dismissed', by })];
}

/** What dismissing a post would cost that Undo may not give back. */
export function aboutLoss({ no, state, postDate }: StoryRecord, { hasTrash }: OnSite): Question[] {
  return [
    ...(state === 'scheduled' ? [question(no, { kind: 'scheduled' }, postDate)] : []),
    ...(hasTrash ? [] : [question(no, { kind: 'no_trash' })]),
  ];
}

/** `shown` are the reasons for attention that need no question. */
export function aboutAttention(store: Store, record: StoryRecord, shown: string[] = []): Question[] {
  const { no, attentionReasons, announcedVersion } = record;
  const unshown = attentionReasons.filter((reason) => !shown.includes(reason));
  const warnings = new Set(unshown.flatMap((reason) => WARNINGS[reason] ?? []));
  if (warnings.size === 0) return [];
  // A notice in words brings no new version, and an answer must not cover a second one.
  const notices = store.history.of(no).filter(({ action }) => action === 'notice_received').length;
  return [...warnings].map((warning) =>
    question(no, { kind: 'warning', warning }, [warning, announcedVersion, notices]),
  );
}

/** Why the text that would be published may not be what the agency means now. */
export function aboutReading(record: StoryRecord): Question[] {
  const { no, doubt, announcedVersion } = record;
  const warn = (warning: Warning, facts: unknown) =>
    question(no, { kind: 'warning', warning }, [warning, facts]);
  return [
    ...(isBehind(record) ? [warn('behind', announcedVersion)] : []),
    ...(doubt ? [warn('doubtful_reading', doubt)] : []),
  ];
}
