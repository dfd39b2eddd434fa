import type { DeskStory, Verdict } from '../../api/desk.ts';

const STATUS_AFTER: Partial<Record<Verdict['outcome'], string>> = {
  published: 'publish',
  scheduled: 'future',
  dismissed: 'trash',
  deleted: 'trash',
  restored: 'draft',
};

/** WordPress has made these changes, whether or not the bridge is up to hear of them. */
export function afterVerdicts(story: DeskStory, verdicts: Verdict[]): DeskStory {
  const outcome = verdicts.findLast(({ no }) => no === story.no)?.outcome;
  const status = outcome && STATUS_AFTER[outcome];
  return status && story.post ? { ...story, post: { ...story.post, status } } : story;
}
