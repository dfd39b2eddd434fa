/** Words what the bridge or WordPress answered. Nothing here judges a story. */
import { __, _n, sprintf } from '@wordpress/i18n';
import type { Done, RefusalReason } from '../../../../bridge/src/protocol/admin.ts';
import type { DeskStory, Verdict } from '../../api/desk.ts';
import { explain } from '../../api/failures.ts';
import { titleOf } from './badges.tsx';

/** Past this many, the stories that share a reason are counted and not named. */
const MOST_NAMED = 3;

const DONE = {
  published: (n) => _n('%d story published.', '%d stories published.', n, 'yha-bridge'),
  scheduled: (n) => _n('%d story scheduled.', '%d stories scheduled.', n, 'yha-bridge'),
  picked: (n) => _n('%d story picked.', '%d stories picked.', n, 'yha-bridge'),
  underway: (n) => _n('%d post is being made…', '%d posts are being made…', n, 'yha-bridge'),
  dismissed: (n) => _n('%d story dismissed.', '%d stories dismissed.', n, 'yha-bridge'),
  deleted: (n) => _n('%d post deleted.', '%d posts deleted.', n, 'yha-bridge'),
  restored: (n) => _n('%d story is a draft again.', '%d stories are drafts again.', n, 'yha-bridge'),
  put_back: (n) => _n('%d story is on the desk again.', '%d stories are on the desk again.', n, 'yha-bridge'),
  retrying: (n) => _n('%d story is being tried again.', '%d stories are being tried again.', n, 'yha-bridge'),
  seen: (n) => _n('%d story marked as seen.', '%d stories marked as seen.', n, 'yha-bridge'),
} satisfies Record<Done, (count: number) => string>;

const REASONS: Record<RefusalReason, string> = {
  unknown_story: explain({ code: 'unknown_story' }),
  cancelled: explain({ code: 'cancelled' }),
  nothing_readable: explain({ code: 'nothing_readable' }),
  may_continue: __('It may continue another story. Open it and choose.', 'yha-bridge'),
  not_a_story: __('It is a notice or a part of another story, and has no post of its own.', 'yha-bridge'),
  withheld: __('The agency is withholding it.', 'yha-bridge'),
  unreadable_embargo: __('Its embargo is unreadable. Set the time first.', 'yha-bridge'),
  newer_version: __('A newer version has come. Read it, and publish again.', 'yha-bridge'),
  unknown_placement: __(
    'An administrator has removed or renamed that placement. Choose again.',
    'yha-bridge',
  ),
  taken: __('It has a post already, or one is being made.', 'yha-bridge'),
  published: __('It is published already.', 'yha-bridge'),
  private: __('It was made private meanwhile.', 'yha-bridge'),
  dismissed: __('It was dismissed meanwhile.', 'yha-bridge'),
  not_dismissed: __('It is no longer among the dismissed.', 'yha-bridge'),
  left_out: __('It is not on the desk, and has no post.', 'yha-bridge'),
};

/** Why what was asked for did not happen, or is in doubt. Null when it did, or may yet. */
export function troubleOf(verdict: Verdict): string | null {
  switch (verdict.outcome) {
    case 'refused':
      if ('message' in verdict) return verdict.message;
      if (verdict.by === null) return REASONS[verdict.reason];
      return verdict.reason === 'taken'
        ? sprintf(__('%s has already picked it.', 'yha-bridge'), verdict.by)
        : sprintf(__('%s has dismissed it.', 'yha-bridge'), verdict.by);
    case 'unanswered':
      return __(
        'No answer came, so this may or may not have been done. Check the list before you try again.',
        'yha-bridge',
      );
    case 'stays_draft':
      return `${__('It is a draft, and not published.', 'yha-bridge')} ${verdict.reason ? REASONS[verdict.reason] : ''}`.trim();
    case 'failed':
      return `${__('Its post could not be made.', 'yha-bridge')} ${explain(verdict.failure)}`;
    default:
      return null;
  }
}

/** It names a single story, and those that were not done. */
export function summarize(verdicts: Verdict[], stories: DeskStory[]): string {
  const nameOf = ({ no }: Verdict) =>
    stories.filter((story) => story.no === no).map((story) => `“${titleOf(story)}”`);
  const done = Object.entries(DONE).flatMap(([outcome, sentence]) => {
    const count = verdicts.filter((verdict) => verdict.outcome === outcome).length;
    return count > 0 ? [sprintf(sentence(count), count)] : [];
  });
  const troubles = [...new Set(verdicts.flatMap((verdict) => troubleOf(verdict) ?? []))].map((trouble) => {
    const alike = verdicts.filter((verdict) => troubleOf(verdict) === trouble);
    const count = sprintf(_n('%d story', '%d stories', alike.length, 'yha-bridge'), alike.length);
    return `${alike.length > MOST_NAMED ? count : alike.flatMap(nameOf).join(', ')}: ${trouble}`;
  });
  const single = verdicts.length === 1 && troubles.length === 0 ? verdicts.flatMap(nameOf) : [];
  return [...done, ...single, ...troubles].join(' ');
}
