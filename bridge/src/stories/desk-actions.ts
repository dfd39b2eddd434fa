/**
 * Decides what an editor asks for on the desk, against the story as it is now. The answer is a refusal, the questions
 * that are still open, or what was done.
 */
import { choicesFor } from '../desk/pick-options.ts';
import { passOver, pickStory, putBack } from '../desk/picking.ts';
import {
  aboutAttention,
  aboutChanges,
  aboutColleagues,
  aboutCopies,
  aboutDismissal,
  aboutLoss,
  aboutReading,
  aboutUsageNote,
  dismisserOf,
  type Editor,
} from '../desk/questions.ts';
import { isOver } from '../model/secrecy.ts';
import {
  type DeskPick,
  hasPost,
  isBehind,
  isPostComing,
  type StoryRecord,
  wantsPost,
  wasRemoved,
} from '../model/story-record.ts';
import type {
  ActedOn,
  Decision,
  DeskAction,
  Done,
  OnSite,
  Question,
  RefusalReason,
  Verdict,
} from '../protocol/admin.ts';
import type { Store } from '../store/store.ts';
import { acknowledge, importStory, replayStory } from './actions.ts';

interface Request {
  store: Store;
  record: StoryRecord;
  story: ActedOn;
  onSite: OnSite;
  editor: Editor;
}

/** Why it cannot be done, or what to ask first and how to do it. */
type Course = RefusalReason | { questions: Question[]; carryOut(): Done | 'allowed' };

const COURSES: Record<DeskAction, (request: Request) => Course> = {
  pick: (request) => take(request, 'draft'),
  publish: (request) => (hasPost(request.record) ? publishPost(request) : publishNew(request)),
  dismiss,
  restore,
  retry,
  acknowledge: markSeen,
};

export function decideAction(
  store: Store,
  action: DeskAction,
  story: ActedOn,
  onSite: OnSite,
  editor: Editor,
): Decision {
  const { no, version, answered } = story;
  const record = store.stories.find(no);
  if (!record) return { no, outcome: 'refused', reason: 'unknown_story', by: null };
  const course = COURSES[action]({ store, record, story, onSite, editor });
  if (typeof course === 'string') return refusal(store, record, course);
  // Undo gives back what there was, whatever the story says by now.
  const changes = action === 'restore' ? [] : aboutChanges(store, record, version);
  const questions = [...changes, ...course.questions].filter(({ id }) => !answered.includes(id));
  return questions.length > 0 ? { no, outcome: 'question', questions } : { no, outcome: course.carryOut() };
}

/** What has come of an action that was under way. */
export function outcomeOf(store: Store, action: DeskAction, no: string): Verdict {
  const record = store.stories.find(no);
  if (!record) return { no, outcome: 'refused', reason: 'unknown_story', by: null };
  const { state, failure, importMode, pick, version } = record;
  const obstacle = obstacleToAny(record);
  if (obstacle) return refusal(store, record, obstacle);
  if (!hasPost(record)) {
    const hasWork = store.jobs.about(no).some(({ failed }) => !failed);
    if (failure && !hasWork) return { no, outcome: 'failed', failure };
    const isComing = importMode === 'requested' || state === 'queued';
    return isComing
      ? { no, outcome: 'underway' }
      : refusal(store, record, wasRemoved(record) ? 'dismissed' : 'left_out');
  }
  if (state === 'published' || state === 'scheduled') return { no, outcome: state };
  if (action !== 'publish') return { no, outcome: 'picked' };
  const isOvertaken = isBehind(record) || pick?.version !== version;
  return {
    no,
    outcome: 'stays_draft',
    reason: obstacleToPublishing(record) ?? (isOvertaken ? 'newer_version' : null),
  };
}

function refusal(store: Store, record: StoryRecord, reason: RefusalReason): Verdict {
  const by =
    reason === 'taken' ? record.pick?.by : reason === 'dismissed' ? dismisserOf(store, record) : null;
  return { no: record.no, outcome: 'refused', reason, by: by ?? null };
}

function obstacleToAny({ cancelled, importMode }: StoryRecord): RefusalReason | null {
  if (cancelled) return 'cancelled';
  if (importMode === 'undecided') return 'may_continue';
  return importMode === 'joined' || importMode === 'notice' ? 'not_a_story' : null;
}

function obstacleToPublishing({ embargo }: StoryRecord): RefusalReason | null {
  return embargo.kind === 'withheld'
    ? 'withheld'
    : embargo.kind === 'unreadable'
      ? 'unreadable_embargo'
      : null;
}

function beforeNewPost({ store, record, editor }: Request): Question[] {
  return [
    ...aboutDismissal(store, record, editor),
    ...aboutCopies(store, record, ['live', 'picked', 'drafted', 'cancelled']),
    ...aboutUsageNote(record),
  ];
}

function take(request: Request, status: DeskPick['status'], moreQuestions: Question[] = []): Course {
  const { store, record, story, editor } = request;
  const { no, version, importMode, pointer } = record;
  const obstacle = obstacleToAny(record);
  if (obstacle) return obstacle;
  if (hasPost(record) || isPostComing(record)) return record.state === 'published' ? 'published' : 'taken';
  if (!store.versions.find(no, version) && (pointer?.version ?? 0) <= version) return 'nothing_readable';
  const choices = choicesFor(store, story);
  if (typeof choices === 'string') return choices;
  return {
    questions: [...beforeNewPost(request), ...moreQuestions],
    carryOut() {
      // What never reached the desk, or had a post, is read again under today's profile.
      if (record.hadPost || importMode === 'skipped' || importMode === 'archive')
        importStory(store, no, editor.name);
      pickStory(store, no, { ...choices, version, status, by: editor.name, userId: editor.id });
      return 'underway';
    },
  };
}

function publishNew(request: Request): Course {
  const { store, record } = request;
  const obstacle = obstacleToAny(record) ?? obstacleToPublishing(record);
  if (obstacle) return obstacle;
  if (wasRemoved(record) && !isPostComing(record)) return 'dismissed';
  return take(request, 'publish', [...aboutAttention(store, record), ...aboutReading(record)]);
}

function publishPost({ store, record, onSite, editor }: Request): Course {
  const { no, state, version, ledgerVersion } = record;
  const obstacle = obstacleToAny(record) ?? obstacleToPublishing(record);
  if (obstacle) return obstacle;
  if (state === 'published' || state === 'private') return state;
  // The site's guards do not know the embargo of a version that has not reached them.
  const unapplied = ledgerVersion < version && store.versions.find(no, version)?.story;
  if (unapplied && !isOver(unapplied.embargo)) return 'newer_version';
  return {
    questions: [
      ...aboutColleagues(record, onSite, editor),
      ...aboutCopies(store, record, ['live', 'cancelled']),
      ...aboutUsageNote(record),
      ...aboutAttention(store, record),
      ...aboutReading(record),
    ],
    carryOut: () => 'allowed',
  };
}

function dismiss({ store, record, onSite, editor }: Request): Course {
  const { no, state, importMode } = record;
  const obstacle = obstacleToAny(record);
  if (obstacle) return obstacle;
  if (state === 'published' || state === 'private') return state;
  if (hasPost(record)) {
    return {
      questions: [...aboutColleagues(record, onSite, editor), ...aboutLoss(record, onSite)],
      carryOut() {
        // If the reply that made the post was lost, the repeated write must not take it out of the trash.
        if (importMode === 'requested') store.stories.setImportMode(no, 'auto');
        return 'allowed';
      },
    };
  }
  if (isPostComing(record)) return 'taken';
  if (wasRemoved(record) || importMode === 'passed') return 'dismissed';
  // A story whose new version has just come is `auto` until the rules put it back on the desk.
  if (record.hadPost || (importMode !== 'desk' && importMode !== 'auto')) return 'left_out';
  return {
    questions: [],
    carryOut() {
      passOver(store, no, editor.name);
      return 'dismissed';
    },
  };
}

function restore({ store, record, editor }: Request): Course {
  const obstacle = obstacleToAny(record);
  if (obstacle) return obstacle;
  const questions = aboutDismissal(store, record, editor);
  if (record.importMode === 'passed') {
    return {
      questions,
      carryOut() {
        putBack(store, record, editor.name);
        return 'put_back';
      },
    };
  }
  if (record.postStatus !== 'trash' || isPostComing(record)) return 'not_dismissed';
  return {
    questions: [...questions, ...aboutCopies(store, record, ['live', 'picked'])],
    carryOut: () => 'allowed',
  };
}

/** Trying again makes a draft of a story that was left out, so it then asks what a pick asks. */
function retry(request: Request): Course {
  const { store, record, editor } = request;
  return {
    questions: wantsPost(record) || obstacleToAny(record) ? [] : beforeNewPost(request),
    carryOut() {
      replayStory(store, record.no, editor.name);
      return 'retrying';
    },
  };
}

function markSeen({ store, record, story, editor }: Request): Course {
  return {
    questions: aboutAttention(store, record, story.reasons),
    carryOut() {
      acknowledge(store, record.no, editor.name);
      return 'seen';
    },
  };
}
