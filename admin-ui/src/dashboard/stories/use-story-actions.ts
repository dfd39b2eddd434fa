import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { DeskAction, Question } from '../../../../bridge/src/protocol/admin.ts';
import { type ActedOn, follow, isUnderway, sendAction } from '../../api/acting.ts';
import { ask, type DeskStory, type UnseenChanges, type Verdict } from '../../api/desk.ts';
import { useTask, useToast } from '../toasts.tsx';
import type { Filing } from './filing.ts';
import { canDismiss, canPublish, isOnDesk } from './standing.ts';
import { summarize, troubleOf } from './verdicts.ts';

/** A story with what is sent for it, which keeps the editor's choices and answers from one round to the next. */
interface Request {
  story: DeskStory;
  sent: ActedOn;
  /** These are sent once the story itself has been dismissed, and not if it is refused or its question is cancelled. */
  copies: Request[];
}

export interface AskedAbout extends Request {
  questions: Question[];
}

/** The bridge's questions about one action. */
export interface Asking {
  id: number;
  action: DeskAction;
  stories: AskedAbout[];
  /** Answers yes for these, and leaves the others as they are. */
  goOnWith(stories: AskedAbout[]): void;
}

interface ChangedStory {
  story: DeskStory;
  unseen: UnseenChanges;
}

export type StoryActions = ReturnType<typeof useStoryActions>;

let lastId = 0;

/** The stories that a button counted. If there are none, the bridge is left to say why. */
function offered(stories: DeskStory[], isOffered: (story: DeskStory) => boolean): DeskStory[] {
  return stories.some(isOffered) ? stories.filter(isOffered) : stories;
}

const isDismissed = (verdict?: Verdict) => verdict?.outcome === 'dismissed' || verdict?.outcome === 'deleted';

async function openEditor(no: string) {
  const address = (await ask('stories/read', { no })).story.post?.editUrl;
  if (address) window.location.assign(address);
}

export function useStoryActions(filing: Filing, onChanged: (verdicts?: Verdict[]) => void) {
  const toast = useToast();
  const { busy, run } = useTask();
  const [askings, setAskings] = useState<Asking[]>([]);
  const [changesShown, setChangesShown] = useState<ChangedStory[] | null>(null);

  function tell(topic: number, stories: DeskStory[], verdicts: Verdict[]) {
    const dismissed = stories.filter(({ no }) =>
      verdicts.some((verdict) => verdict.no === no && verdict.outcome === 'dismissed'),
    );
    const undo = { label: __('Undo', 'yha-bridge'), onClick: () => act('restore', dismissed) };
    toast({
      topic,
      text: summarize(verdicts, stories),
      action: dismissed.length > 0 ? undo : undefined,
      failed: verdicts.some(troubleOf),
    });
  }

  function putQuestions(action: DeskAction, stories: AskedAbout[], thenEdit: boolean) {
    const id = ++lastId;
    function goOnWith(chosen: AskedAbout[]) {
      setAskings((all) => all.filter((asking) => asking.id !== id));
      const answers = chosen.map(({ story, sent, copies, questions }) => ({
        story,
        copies,
        sent: { ...sent, answered: [...(sent.answered ?? []), ...questions.map((question) => question.id)] },
      }));
      send(action, answers, thenEdit);
    }
    setAskings((all) => [...all, { id, action, stories, goOnWith }]);
  }

  /** The buttons are free again while the posts are being made. */
  async function report(action: DeskAction, stories: DeskStory[], first: Verdict[], thenEdit: boolean) {
    const topic = ++lastId;
    let verdicts = first;
    tell(topic, stories, verdicts);
    onChanged(verdicts);
    for await (verdicts of follow(action, first)) {
      tell(topic, stories, verdicts);
      onChanged();
    }
    const [only] = verdicts;
    if (verdicts.some(isUnderway)) {
      const late = __('The site is slow to answer. The list will show the result.', 'yha-bridge');
      toast({ topic, text: `${summarize(verdicts, stories)} ${late}`, failed: true });
    } else if (thenEdit && only && !troubleOf(only)) run(() => openEditor(only.no));
  }

  function send(action: DeskAction, named: Request[], thenEdit: boolean) {
    if (named.length === 0) return;
    run(async () => {
      const sendAll = (some: Request[]) =>
        sendAction(
          action,
          some.map(({ sent }) => sent),
        );
      const own = await sendAll(named);
      const copies = named.flatMap((request, at) => (isDismissed(own[at]) ? request.copies : []));
      const requests = [...named, ...copies];
      const verdicts = [...own, ...(await sendAll(copies))];
      const asked = requests.flatMap((request, at) => {
        const verdict = verdicts[at];
        return verdict?.outcome === 'question' ? { ...request, questions: verdict.questions } : [];
      });
      if (asked.length > 0) putQuestions(action, asked, thenEdit);
      const settled = verdicts.filter(({ outcome }) => outcome !== 'question');
      const stories = requests.map(({ story }) => story);
      if (settled.length > 0) report(action, stories, settled, thenEdit);
    });
  }

  function requestFor(story: DeskStory, copies: DeskStory[] = []): Request {
    const { no, version, attentionReasons: reasons } = story;
    const sent = { no, version, reasons, ...filing.optionsOf(no) };
    return { story, sent, copies: copies.map((copy) => requestFor(copy)) };
  }

  function act(action: DeskAction, stories: DeskStory[], { thenEdit = false } = {}) {
    send(
      action,
      stories.map((story) => requestFor(story)),
      thenEdit,
    );
  }

  function dismiss(stories: DeskStory[], copiesOf?: (story: DeskStory) => DeskStory[]) {
    const requests = offered(stories, canDismiss).map((story) => requestFor(story, copiesOf?.(story)));
    send('dismiss', requests, false);
  }

  function edit(story: DeskStory) {
    if (story.post?.editUrl) window.location.assign(story.post.editUrl);
    else act('pick', [story], { thenEdit: true });
  }

  function showChanges(stories: DeskStory[]) {
    run(async () => {
      const found = await ask('posts/changes', { stories: stories.map(({ no }) => ({ no })) });
      const changed = stories.flatMap((story) =>
        found.filter(({ no }) => no === story.no).map((unseen) => ({ story, unseen })),
      );
      if (changed.length > 0) setChangesShown(changed);
      else toast({ text: __('None of these has a change that is not seen.', 'yha-bridge') });
    });
  }

  function markSeen(shown: ChangedStory[]) {
    setChangesShown(null);
    const seen = shown.map(({ story, unseen }) => ({ no: story.no, id: unseen.id }));
    const stories = shown.map(({ story }) => story);
    run(async () => report('acknowledge', stories, await ask('posts/seen', { stories: seen }), false));
  }

  return {
    ...{ busy, dismiss, edit, showChanges, markSeen, changesShown },
    pick: (stories: DeskStory[]) => act('pick', offered(stories, isOnDesk)),
    import: (story: DeskStory) => act('pick', [story]),
    publish: (stories: DeskStory[]) => act('publish', offered(stories, canPublish)),
    retry: (story: DeskStory) => act('retry', [story]),
    acknowledge: (story: DeskStory) => act('acknowledge', [story]),
    /** The questions of a second action wait until the first one's are answered. */
    asking: askings.at(0),
    closeChanges: () => setChangesShown(null),
    onChanged: () => onChanged(),
  };
}
