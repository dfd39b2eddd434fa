import { Button } from '@wordpress/components';
import { Fragment, useEffect, useRef, useState } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { StoryFilter } from '../../../../bridge/src/model/story-filter.ts';
import type { DeskStory } from '../../api/desk.ts';
import { dayOf } from '../../components/days.ts';
import { Empty, Loaded, SetupLink } from '../page.tsx';
import { site } from '../site.ts';
import { FIRST_ADDRESS, isNarrowed, StoryFilters } from './filters.tsx';
import type { Line } from './lines.ts';
import { type RowHandlers, StoryLine } from './row.tsx';
import { SavedSearches } from './saved-searches.tsx';
import type { Browsing } from './use-browsing.ts';
import { MOST_ARRIVALS } from './use-story-list.ts';

const ROOMY = `yha-roomy-${site.userId}`;

function NoStories({ filter }: { filter: StoryFilter }) {
  const narrowed = isNarrowed(filter);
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

interface Props {
  browsing: Browsing;
  lines: Line[];
  /** Those who only read the wire select nothing. */
  selection?: { nos: string[]; toggle: (story: DeskStory) => void; bar: ReactNode };
}

function Rows({ browsing, lines, selection, isRoomy }: Props & { isRoomy: boolean }) {
  const { read, fold, narrow, readingNo, setPointing } = browsing;
  const handlers = useRef<RowHandlers>({ read, fold });
  useEffect(() => void (handlers.current = { read, fold, toggle: selection?.toggle }));
  useEffect(() => () => setPointing(false), [setPointing]);
  const today = dayOf(new Date());

  /** It follows the last line of an event that has more stories than its row holds. */
  function linkToAll(at: number) {
    const head =
      lines[at]?.isCopy && !lines[at + 1]?.isCopy && lines.slice(0, at).findLast(({ isCopy }) => !isCopy);
    if (!head || head.moreCopies === 0) return null;
    const { story, moreCopies } = head;
    return (
      <li className="yha-stories__more">
        <Button
          variant="link"
          onClick={() => narrow({ ...FIRST_ADDRESS, story: readingNo, copiesOf: story.no })}
        >
          {sprintf(_n('%d more copy', '%d more copies', moreCopies, 'yha-bridge'), moreCopies)}
        </Button>
      </li>
    );
  }

  return (
    <ul
      className={isRoomy ? 'yha-stories is-roomy' : 'yha-stories'}
      onPointerEnter={() => setPointing(true)}
      onPointerLeave={() => setPointing(false)}
    >
      {lines.map((line, at) => (
        <Fragment key={line.story.no}>
          <StoryLine
            {...{ line, today, isRoomy, handlers }}
            isReading={line.story.no === readingNo}
            isSelected={selection?.nos.includes(line.story.no)}
          />
          {linkToAll(at)}
        </Fragment>
      ))}
    </ul>
  );
}

export function ListPane({ browsing, lines, selection }: Props) {
  const { address, filter, narrow, list } = browsing;
  const [isRoomy, setRoomy] = useState(() => localStorage.getItem(ROOMY) === 'true');

  function switchDensity() {
    localStorage.setItem(ROOMY, String(!isRoomy));
    setRoomy(!isRoomy);
  }

  const goOn = (way: 1 | -1, label: string) => (
    <p className="yha-stories__more">
      <Button variant="tertiary" size="compact" onClick={() => list.extend(way)}>
        {label}
      </Button>
    </p>
  );

  return (
    <section
      className="yha-desk__list"
      aria-label={__('Stories', 'yha-bridge')}
      aria-busy={list.query.outdated && !list.query.failure}
    >
      <StoryFilters address={address} onChange={narrow}>
        <Button
          className="yha-density"
          size="compact"
          icon="excerpt-view"
          label={__('Show the opening words', 'yha-bridge')}
          isPressed={isRoomy}
          onClick={switchDensity}
        />
      </StoryFilters>
      <SavedSearches filter={filter} onOpen={narrow} />
      <Loaded query={list.query}>
        {({ arrivals, hasNewer, hasOlder }) =>
          lines.length === 0 ? (
            !list.query.outdated && <NoStories filter={filter} />
          ) : (
            <>
              <div className="yha-bulk">
                {selection?.bar ?? (
                  <span className="yha-facts">
                    {__('Only editors can pick these stories.', 'yha-bridge')}
                  </span>
                )}
                {(arrivals > 0 || hasNewer) && (
                  <Button
                    className="yha-arrivals"
                    variant="secondary"
                    size="small"
                    icon="arrow-up-alt"
                    onClick={list.showArrivals}
                  >
                    {arrivals > 0
                      ? sprintf(__('%d new', 'yha-bridge'), arrivals) + (arrivals < MOST_ARRIVALS ? '' : '…')
                      : __('To the newest', 'yha-bridge')}
                  </Button>
                )}
              </div>
              {hasNewer && goOn(-1, __('Newer stories', 'yha-bridge'))}
              <Rows {...{ browsing, lines, selection, isRoomy }} />
              {hasOlder && goOn(1, __('Older stories', 'yha-bridge'))}
            </>
          )
        }
      </Loaded>
    </section>
  );
}
