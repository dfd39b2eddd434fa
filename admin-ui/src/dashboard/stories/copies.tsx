import { __, sprintf } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { DeskStory } from '../../api/desk.ts';
import { site } from '../site.ts';
import { STATES } from './badges.tsx';

export function Copies({ copies }: Pick<DeskStory, 'copies'>) {
  return copies.map(({ no, title, state, source }) => (
    <p key={no}>
      <a href={addQueryArgs(site.urls.stories, { story: no })}>
        {state === 'published'
          ? // translators: 1: a headline, 2: a news agency.
            sprintf(__('Already published as “%1$s” (%2$s)', 'yha-bridge'), title, source.name)
          : `${STATES[state][1]}: “${title}” (${source.name})`}
      </a>
    </p>
  ));
}
