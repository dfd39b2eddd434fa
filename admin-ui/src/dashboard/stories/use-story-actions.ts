import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { ask, type DeskStory, type UnseenChanges } from '../../api/desk.ts';
import { site } from '../site.ts';
import { useTask, useToast } from '../toasts.tsx';
import type { Filing } from './filing.ts';
import { canDismiss, canPublish, isOnDesk, needsSecondLook, rivalCopies } from './standing.ts';
import { type AnyVerdict, refusalOf, summarize } from './verdicts.ts';

const REQUESTED = {
  'stories/import': __('The story is being imported.', 'yha-bridge'),
  'stories/replay': __('The story is being tried again.', 'yha-bridge'),
  'stories/acknowledge': __('Marked as seen.', 'yha-bridge'),
};
/** A new post waits up to five seconds for its lead photo. */
const POST_WAIT = { tries: 60, everyMs: 250 };

/** What the editor has to confirm before an action goes on. */
interface Question {
  stories: DeskStory[];
  publishes: boolean;
  goOn(): void;
}

interface ChangedStory {
  story: DeskStory;
  unseen: UnseenChanges;
}

export type StoryActions = ReturnType<typeof useStoryActions>;

const numbersOf = (stories: { no: string }[]) => stories.map(({ no }) => ({ no }));
const withPosts = (stories: DeskStory[]) => stories.filter((story) => !isOnDesk(story));
const unlessEmpty = async <Item, Result>(items: Item[], send: (items: Item[]) => Promise<Result[]>) =>
  items.length > 0 ? send(items) : [];

async function editorAddressOf(no: string): Promise<string> {
  for (let tries = 0; tries < POST_WAIT.tries; tries++) {
    const address = (await ask('stories/read', { no })).story.post?.editUrl;
    if (address) return address;
    await new Promise((resolve) => window.setTimeout(resolve, POST_WAIT.everyMs));
  }
  throw new Error(
    __('The story is picked, but its post is not ready yet. Press Edit when it is.', 'yha-bridge'),
  );
}

export function useStoryActions(filing: Filing, onChanged: (verdicts?: AnyVerdict[]) => void) {
  const toast = useToast();
  const { busy, run } = useTask();
  const [question, setQuestion] = useState<Question | null>(null);
  const [changesShown, setChangesShown] = useState<ChangedStory[] | null>(null);

  function report(stories: DeskStory[], verdicts: AnyVerdict[]) {
    const having = (wanted: string) => numbersOf(verdicts.filter(({ outcome }) => outcome === wanted));
    const [trashed, passed] = [having('dismissed'), having('passed')];
    const undo = () =>
      run(async () =>
        report(stories, [
          ...(await unlessEmpty(trashed, (stories) => ask('posts/restore', { stories }))),
          ...(await unlessEmpty(passed, (stories) => ask('stories/put-back', { stories }))),
        ]),
      );
    toast({
      text: summarize(verdicts, stories),
      action:
        trashed.length + passed.length > 0 ? { label: __('Undo', 'yha-bridge'), onClick: undo } : undefined,
      failed: verdicts.some(refusalOf),
    });
    onChanged(verdicts);
  }

  function start(
    stories: DeskStory[],
    { publishes, asks }: { publishes: boolean; asks: boolean },
    task: () => Promise<void>,
  ) {
    function goOn() {
      setQuestion(null);
      run(task);
    }
    if (asks) setQuestion({ stories, publishes, goOn });
    else if (stories.length > 0) goOn();
  }

  function sendPick(status: 'draft' | 'publish', chosen: DeskStory[]) {
    const picks = chosen
      .filter(isOnDesk)
      .map(({ no, version }) => ({ no, version, ...filing.optionsOf(no) }));
    return unlessEmpty(picks, (stories) => ask('stories/pick', { status, stories }));
  }

  function pick(chosen: DeskStory[], { thenEdit = false } = {}) {
    const stories = chosen.filter(isOnDesk);
    start(
      stories,
      { publishes: false, asks: stories.some((story) => rivalCopies(story).length > 0) },
      async () => {
        const verdicts = await sendPick('draft', stories);
        report(stories, verdicts);
        if (thenEdit && verdicts[0]?.outcome === 'picked')
          window.location.assign(await editorAddressOf(verdicts[0].no));
      },
    );
  }

  function edit(story: DeskStory) {
    if (story.post?.editUrl) window.location.assign(story.post.editUrl);
    else pick([story], { thenEdit: true });
  }

  function publish(chosen: DeskStory[]) {
    const stories = chosen.filter(canPublish);
    start(stories, { publishes: true, asks: stories.some(needsSecondLook) }, async () => {
      const posts = withPosts(stories).map(({ no, usageNote }) => ({ no, usageNote }));
      const ofPosts = await unlessEmpty(posts, (stories) => ask('posts/publish', { stories }));
      const picked = await sendPick('publish', stories);
      const ofPicks = picked.map((one): AnyVerdict =>
        one.outcome === 'picked' ? { no: one.no, outcome: 'publishing' } : one,
      );
      report(stories, [...ofPosts, ...ofPicks]);
    });
  }

  function dismiss(chosen: DeskStory[]) {
    const stories = chosen.filter(canDismiss);
    const warning = __('This site has no trash, so dismissing deletes a post for good. Go on?', 'yha-bridge');
    const deletes = !site.hasTrash && withPosts(stories).length > 0;
    if (stories.length === 0 || (deletes && !window.confirm(warning))) return;
    run(async () =>
      report(stories, [
        ...(await unlessEmpty(numbersOf(withPosts(stories)), (stories) => ask('posts/dismiss', { stories }))),
        ...(await unlessEmpty(numbersOf(stories.filter(isOnDesk)), (stories) =>
          ask('stories/pass', { stories }),
        )),
      ]),
    );
  }

  function showChanges(stories: DeskStory[]) {
    run(async () => {
      const found = await ask('posts/changes', { stories: numbersOf(stories) });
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
    run(async () => report(stories, await ask('posts/seen', { stories: seen })));
  }

  function request(route: keyof typeof REQUESTED, { no }: DeskStory) {
    run(async () => {
      await ask(route, { no });
      toast({ text: REQUESTED[route] });
      onChanged();
    });
  }

  return {
    ...{ busy, pick, edit, publish, dismiss, request, question, showChanges, markSeen, changesShown },
    closeChanges: () => setChangesShown(null),
    onChanged: () => onChanged(),
    cancelQuestion: () => setQuestion(null),
  };
}
