import { __, _n, sprintf } from '@wordpress/i18n';
import type { PickVerdict } from '../../../../bridge/src/protocol/admin.ts';
import { type DeskStory, type Verdict } from '../../api/desk.ts';
import { explain } from '../../api/failures.ts';
import { titleOf } from './badges.tsx';

export type AnyVerdict = Verdict | PickVerdict | { no: string; outcome: 'publishing' };

const dismissed = (n: number) => _n('%d story dismissed.', '%d stories dismissed.', n, 'yha-bridge');
const DONE = {
  published: (n: number) => _n('%d story published.', '%d stories published.', n, 'yha-bridge'),
  publishing: (n: number) =>
    _n('%d story is on its way to the site.', '%d stories are on their way to the site.', n, 'yha-bridge'),
  scheduled: (n: number) => _n('%d story scheduled.', '%d stories scheduled.', n, 'yha-bridge'),
  picked: (n: number) => _n('%d story picked.', '%d stories picked.', n, 'yha-bridge'),
  dismissed,
  deleted: (n: number) => _n('%d post deleted.', '%d posts deleted.', n, 'yha-bridge'),
  restored: (n: number) => _n('%d story is a draft again.', '%d stories are drafts again.', n, 'yha-bridge'),
  seen: (n: number) => _n('%d story marked as seen.', '%d stories marked as seen.', n, 'yha-bridge'),
  put_back: (n: number) =>
    _n('%d story is on the desk again.', '%d stories are on the desk again.', n, 'yha-bridge'),
};

/** Null when it was done. */
export function refusalOf(verdict: AnyVerdict): string | null {
  switch (verdict.outcome) {
    case 'refused':
      return verdict.message;
    case 'taken':
      return verdict.by
        ? sprintf(__('%s has already picked it.', 'yha-bridge'), verdict.by)
        : __('It has left the desk meanwhile.', 'yha-bridge');
    case 'may_continue':
      return __('It may continue another story. Open it and choose.', 'yha-bridge');
    case 'unknown_placement':
      return __('An administrator has removed or renamed that placement. Choose again.', 'yha-bridge');
    case 'cancelled':
    case 'nothing_readable':
      return explain({ code: verdict.outcome });
    default:
      return null;
  }
}

/** It names a single story, and each one that was refused. */
export function summarize(verdicts: AnyVerdict[], stories: DeskStory[]): string {
  const nameOf = (no: string) =>
    stories.filter((story) => story.no === no).map((story) => `“${titleOf(story)}”`);
  const outcomes = verdicts.map(({ outcome }) => (outcome === 'passed' ? 'dismissed' : outcome));
  const done = Object.entries(DONE).flatMap(([outcome, sentence]) => {
    const count = outcomes.filter((other) => other === outcome).length;
    return count > 0 ? [sprintf(sentence(count), count)] : [];
  });
  const details = verdicts.flatMap((verdict) => {
    const refusal = refusalOf(verdict);
    if (refusal) return `${nameOf(verdict.no).join()}: ${refusal}`;
    return verdicts.length === 1 ? nameOf(verdict.no) : [];
  });
  return [...done, ...details].join(' ');
}
