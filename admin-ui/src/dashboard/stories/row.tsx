import { Dashicon } from '@wordpress/components';
import { memo } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import type { DeskStory } from '../../api/desk.ts';
import type { Day } from '../../components/days.ts';
import { ClockTime } from '../../components/time.tsx';
import { Category, FlashMark, PickedBy, StoryBadges, titleOf } from './badges.tsx';
import type { Line } from './lines.ts';
import { stateOf } from './standing.ts';

export const headlineId = (no: string) => `yha-story-${encodeURIComponent(no)}`;

export interface RowHandlers {
  read: (no: string) => void;
  fold: (event: number) => void;
  toggle?: (story: DeskStory) => void;
}

interface Props {
  line: Line;
  today: Day;
  isRoomy: boolean;
  isReading: boolean;
  /** Undefined where nothing can be selected. */
  isSelected: boolean | undefined;
  /** A reference, so that a row need not be drawn again for new handlers. */
  handlers: { current: RowHandlers };
}

function MediaMarks({ story: { photos, videos } }: { story: DeskStory }) {
  const mark = (icon: 'camera' | 'video-alt3', count: number, words: string) =>
    count > 0 && (
      <span role="img" aria-label={words} title={words}>
        <Dashicon icon={icon} />
        {count > 1 && count}
      </span>
    );
  return (
    <span className="yha-story__marks">
      {mark('camera', photos, sprintf(_n('%d photo', '%d photos', photos, 'yha-bridge'), photos))}
      {mark('video-alt3', videos, sprintf(_n('%d video', '%d videos', videos, 'yha-bridge'), videos))}
    </span>
  );
}

/** What an editor must know of the folded stories before taking this one. */
function newsUnder(under: DeskStory[]): string | null {
  const states = under.map(stateOf);
  if (under.some(({ attention }) => attention)) return __('needs attention', 'yha-bridge');
  if (states.includes('published')) return __('on the site', 'yha-bridge');
  if (states.includes('cancelled')) return __('cancelled', 'yha-bridge');
  const isTaken = states.some((state) => ['scheduled', 'draft', 'pending', 'private'].includes(state));
  return isTaken ? __('picked', 'yha-bridge') : null;
}

function Fold({ line: { under, moreCopies, isUnfolded }, onClick }: { line: Line; onClick: () => void }) {
  const count = under.length + moreCopies;
  const news = newsUnder(under);
  const words = sprintf(_n('%d copy or resend', '%d copies and resends', count, 'yha-bridge'), count);
  const sources = [...new Set(under.map(({ source }) => source.name))].join(', ');
  return (
    <button
      type="button"
      className={news ? 'yha-story__fold has-news' : 'yha-story__fold'}
      aria-expanded={isUnfolded}
      aria-label={[words, news].filter(Boolean).join(', ')}
      title={`${words}: ${sources}`}
      onClick={onClick}
    >
      +{count} {news}
      <Dashicon icon={isUnfolded ? 'arrow-up-alt2' : 'arrow-down-alt2'} />
    </button>
  );
}

function Row({ line, today, isRoomy, isReading, isSelected, handlers }: Props) {
  const { story, event, isCopy, under } = line;
  const title = titleOf(story);
  const isPast = ['dismissed', 'removed', 'cancelled'].includes(stateOf(story));
  const classes = [isReading && 'is-reading', isCopy && 'is-copy', isPast && 'is-past'].filter(Boolean);
  return (
    <li className={['yha-story', ...classes].join(' ')} data-no={story.no}>
      {isSelected !== undefined && (
        <label className="yha-story__tick">
          <input
            type="checkbox"
            aria-label={sprintf(__('Select “%s”', 'yha-bridge'), title)}
            checked={isSelected}
            onChange={() => handlers.current.toggle?.(story)}
          />
        </label>
      )}
      <div className="yha-story__line">
        <ClockTime at={story.receivedAt} today={today} />
        <span className="yha-story__source">{story.source.name}</span>
        <MediaMarks story={story} />
        <button
          type="button"
          className="yha-story__headline"
          id={headlineId(story.no)}
          title={title}
          aria-current={isReading}
          onClick={() => handlers.current.read(story.no)}
        >
          {story.flash && <FlashMark />} {title}
        </button>
        {under.length > 0 && <Fold line={line} onClick={() => handlers.current.fold(event)} />}
        <span className="yha-story__standing">
          <PickedBy story={story} />
          <StoryBadges story={story} inRow />
        </span>
        {isRoomy && (
          <p className="yha-story__opening">
            <span className="yha-facts">
              <Category story={story} />
              {story.city && <span>{story.city}</span>}
            </span>
            {story.opening}
          </p>
        )}
      </div>
    </li>
  );
}

/** Each beat brings every row anew, and nearly all are as they were. */
export const StoryLine = memo(Row, (before, after) => {
  const drawn = (props: Props) => JSON.stringify({ ...props, handlers: null });
  return drawn(before) === drawn(after);
});
