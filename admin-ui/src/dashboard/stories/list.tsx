import { Button, CheckboxControl, Dashicon } from '@wordpress/components';
import { __, _n, sprintf } from '@wordpress/i18n';
import type { StoryFilter } from '../../../../bridge/src/protocol/admin.ts';
import type { DeskStory } from '../../api/desk.ts';
import { NO_MARGIN } from '../../components/fields.tsx';
import { Empty, SetupLink } from '../page.tsx';
import { FlashMark, StoryBadges, StoryFacts, titleOf } from './badges.tsx';
import { canDismiss, canPublish } from './standing.ts';
import type { StoryActions } from './use-story-actions.ts';

export const headlineId = (no: string) => `yha-story-${encodeURIComponent(no)}`;

export function NoStories({ filter }: { filter: StoryFilter }) {
  const narrowed =
    filter.search !== '' ||
    filter.category !== '' ||
    filter.source !== '' ||
    filter.flashOnly ||
    filter.page > 1;
  if (!narrowed && filter.view === 'attention') {
    return <Empty icon="yes-alt" title={__('Nothing needs attention', 'yha-bridge')} />;
  }
  if (!narrowed && filter.view === 'all') {
    return (
      <Empty icon="rss" title={__('No stories yet', 'yha-bridge')}>
        <p>{__('Stories appear here as soon as the agency sends them.', 'yha-bridge')}</p>
        <SetupLink />
      </Empty>
    );
  }
  return <Empty icon="search" title={__('No stories match', 'yha-bridge')} />;
}

interface BulkProps {
  stories: DeskStory[];
  selected: DeskStory[];
  onSelect: (nos: string[]) => void;
  actions: StoryActions;
}

export function BulkBar({ stories, selected, onSelect, actions }: BulkProps) {
  const count = selected.length;
  const [publishable, dismissable] = [selected.filter(canPublish).length, selected.filter(canDismiss).length];
  return (
    <div className="yha-bulk">
      <CheckboxControl
        {...NO_MARGIN}
        label={
          count === 0
            ? __('Select all', 'yha-bridge')
            : sprintf(_n('%d story selected', '%d stories selected', count, 'yha-bridge'), count)
        }
        checked={count === stories.length}
        indeterminate={count > 0 && count < stories.length}
        onChange={(all) => onSelect(all ? stories.map(({ no }) => no) : [])}
      />
      {count > 0 && (
        <div className="yha-actions">
          <Button
            variant="primary"
            size="compact"
            disabled={actions.busy || publishable === 0}
            onClick={() => actions.publish(selected)}
          >
            {sprintf(__('Publish (%d)', 'yha-bridge'), publishable)}
          </Button>
          <Button
            variant="secondary"
            size="compact"
            disabled={actions.busy || dismissable === 0}
            onClick={() => actions.dismiss(selected)}
          >
            {sprintf(__('Dismiss (%d)', 'yha-bridge'), dismissable)}
          </Button>
        </div>
      )}
    </div>
  );
}

interface RowProps {
  story: DeskStory;
  reading: boolean;
  selected: boolean;
  onRead: () => void;
  onToggle: () => void;
}

export function StoryListItem({ story, reading, selected, onRead, onToggle }: RowProps) {
  const title = titleOf(story);
  return (
    <li className={reading ? 'yha-story is-reading' : 'yha-story'}>
      <CheckboxControl
        {...NO_MARGIN}
        aria-label={sprintf(__('Select “%s”', 'yha-bridge'), title)}
        checked={selected}
        onChange={onToggle}
      />
      <span className="yha-story__photo">
        {story.post?.photo ? (
          <img src={story.post.photo} alt="" loading="lazy" />
        ) : (
          <Dashicon icon="text" aria-hidden />
        )}
      </span>
      <span className="yha-story__text">
        <button type="button" id={headlineId(story.no)} aria-current={reading} onClick={onRead}>
          {story.flash && <FlashMark />} {title}
        </button>
        <StoryFacts story={story} />
      </span>
      <StoryBadges story={story} />
    </li>
  );
}
