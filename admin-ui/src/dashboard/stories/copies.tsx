import { __, sprintf } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { DeskStory } from '../../api/desk.ts';
import { site } from '../site.ts';
import { STATES } from './badges.tsx';

type Props = DeskStory['copies'][number] & {
  /** Who picked it. */
  by?: string | null;
  goesLive?: boolean;
};

function sentenceOf({ title, state, source, goesLive }: Props): string {
  // translators: 1: a headline, 2: a news agency.
  if (state === 'published')
    return sprintf(__('Already published as “%1$s” (%2$s)', 'yha-bridge'), title, source.name);
  if (state === 'queued' && goesLive) {
    // translators: 1: a headline, 2: a news agency.
    return sprintf(__('Being published at this moment as “%1$s” (%2$s)', 'yha-bridge'), title, source.name);
  }
  // translators: 1: a headline, 2: a news agency, 3: a state, such as Draft.
  return sprintf(__('Near-copy: “%1$s” (%2$s), %3$s', 'yha-bridge'), title, source.name, STATES[state][1]);
}

/** A near-copy of a story, and where it stands. */
export function Copy(copy: Props) {
  return (
    <p>
      <a href={addQueryArgs(site.urls.stories, { story: copy.no })}>{sentenceOf(copy)}</a>
      {copy.by && ` · ${sprintf(__('Picked by %s', 'yha-bridge'), copy.by)}`}
    </p>
  );
}
