import { useState } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import { ask, type DeskStory, type Verdict } from '../../api/desk.ts';
import { site } from '../site.ts';
import { useTask, useToast } from '../toasts.tsx';
import { canDismiss, canPublish, needsSecondLook } from './standing.ts';

const DONE = {
  published: (n: number) => _n('%d story published.', '%d stories published.', n, 'yha-bridge'),
  scheduled: (n: number) => _n('%d story scheduled.', '%d stories scheduled.', n, 'yha-bridge'),
  dismissed: (n: number) => _n('%d story dismissed.', '%d stories dismissed.', n, 'yha-bridge'),
  deleted: (n: number) => _n('%d post deleted.', '%d posts deleted.', n, 'yha-bridge'),
  restored: (n: number) => _n('%d story is a draft again.', '%d stories are drafts again.', n, 'yha-bridge'),
};

const REQUESTED = {
  'stories/import': __('The story is being imported.', 'yha-bridge'),
  'stories/replay': __('The story is being tried again.', 'yha-bridge'),
  'stories/acknowledge': __('Marked as seen.', 'yha-bridge'),
};

function summarize(verdicts: Verdict[]): string {
  const done = Object.entries(DONE).flatMap(([outcome, sentence]) => {
    const count = verdicts.filter((verdict) => verdict.outcome === outcome).length;
    return count > 0 ? [sprintf(sentence(count), count)] : [];
  });
  const refused = verdicts.flatMap((verdict) =>
    verdict.outcome === 'refused' ? [`${verdict.no}: ${verdict.message}`] : [],
  );
  return [...done, ...refused].join(' ');
}

export type StoryActions = ReturnType<typeof useStoryActions>;

export function useStoryActions(onChanged: () => void) {
  const toast = useToast();
  const { busy, run } = useTask();
  const [unconfirmed, setUnconfirmed] = useState<DeskStory[] | null>(null);

  function report(verdicts: Verdict[]) {
    const dismissed = verdicts.filter(({ outcome }) => outcome === 'dismissed').map(({ no }) => ({ no }));
    const undo = () => run(async () => report(await ask('posts/restore', { stories: dismissed })));
    toast({
      text: summarize(verdicts),
      action: dismissed.length > 0 ? { label: __('Undo', 'yha-bridge'), onClick: undo } : undefined,
      failed: verdicts.some(({ outcome }) => outcome === 'refused'),
    });
    onChanged();
  }

  function publishNow(chosen: DeskStory[]) {
    setUnconfirmed(null);
    const stories = chosen.map(({ no, usageNote }) => ({ no, usageNote }));
    run(async () => report(await ask('posts/publish', { stories })));
  }

  function publish(chosen: DeskStory[]) {
    const stories = chosen.filter(canPublish);
    if (stories.some(needsSecondLook)) setUnconfirmed(stories);
    else if (stories.length > 0) publishNow(stories);
  }

  function dismiss(chosen: DeskStory[]) {
    const stories = chosen.filter(canDismiss).map(({ no }) => ({ no }));
    const warning = __('This site has no trash, so dismissing deletes a post for good. Go on?', 'yha-bridge');
    if (stories.length === 0 || !(site.hasTrash || window.confirm(warning))) return;
    run(async () => report(await ask('posts/dismiss', { stories })));
  }

  function request(route: keyof typeof REQUESTED, { no }: DeskStory) {
    run(async () => {
      await ask(route, { no });
      toast({ text: REQUESTED[route] });
      onChanged();
    });
  }

  return {
    busy,
    onChanged,
    publish,
    dismiss,
    request,
    unconfirmed,
    publishNow,
    cancelPublishing: () => setUnconfirmed(null),
  };
}
