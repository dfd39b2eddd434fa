import { useEffect, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { StoryFilter } from '../../../../bridge/src/protocol/admin.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { Pager } from '../../components/list-controls.tsx';
import { Header, Loaded } from '../page.tsx';
import { site } from '../site.ts';
import { BeforePublishing } from './before-publishing.tsx';
import { StoryFilters, StoryViews, VIEWS } from './filters.tsx';
import { BulkBar, headlineId, NoStories, StoryListItem } from './list.tsx';
import { PauseNotice, PauseSwitch } from './pause-switch.tsx';
import { Reader } from './reader.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { useStoryActions } from './use-story-actions.ts';

/** A search for a common word is the bridge's costliest query. */
const SEARCH_AGAIN_MS = 20_000;

const linked = new URLSearchParams(window.location.search);

const FIRST_FILTER: StoryFilter = {
  view: VIEWS.find(({ value }) => value === linked.get('view'))?.value ?? 'all',
  search: '',
  category: '',
  source: '',
  flashOnly: false,
  page: 1,
};

/** The view and the open story survive a reload, and can be sent to a colleague. */
function useAddress(view: StoryFilter['view'], story: string | null) {
  useEffect(() => {
    const args = { view: view === 'all' ? undefined : view, story: story ?? undefined };
    window.history.replaceState(null, '', addQueryArgs(site.urls.stories, args));
  }, [view, story]);
}

function useMenuCount(count: number | undefined) {
  useEffect(() => {
    if (count === undefined) return;
    for (const bubble of document.querySelectorAll('.yha-attention-count')) {
      bubble.classList.toggle('count-0', count === 0);
      bubble.textContent = String(count);
    }
  }, [count]);
}

export function StoriesScreen() {
  const [filter, setFilter] = useState(FIRST_FILTER);
  const [readingNo, setReadingNo] = useState(linked.get('story'));
  const [selectedNos, setSelectedNos] = useState<string[]>([]);
  const [changes, setChanges] = useState(0);
  const summary = useQuery('summary', {}, LIVE_MS);
  const list = useQuery('stories/list', filter, filter.search ? SEARCH_AGAIN_MS : LIVE_MS);
  const actions = useStoryActions(() => {
    setSelectedNos([]);
    setChanges((last) => last + 1);
    list.refresh();
    summary.refresh();
  });
  useAddress(filter.view, readingNo);
  useMenuCount(summary.data?.attention);

  const stories = list.data?.rows ?? [];
  const selected = stories.filter(({ no }) => selectedNos.includes(no));
  const reading = stories.find(({ no }) => no === readingNo);
  const targets = selected.length > 0 || !reading ? selected : [reading];

  function narrow(change: Partial<StoryFilter>) {
    setFilter({ ...filter, page: 1, ...change });
    setSelectedNos([]);
  }

  function toggle(no: string) {
    setSelectedNos((nos) => (nos.includes(no) ? nos.filter((other) => other !== no) : [...nos, no]));
  }

  function read(no: string | null) {
    const row = no ?? readingNo;
    setReadingNo(no);
    // On a narrow screen the row can take the focus only once the list is back.
    if (row) window.requestAnimationFrame(() => document.getElementById(headlineId(row))?.focus());
  }

  function step(by: number) {
    const next = stories[reading ? stories.indexOf(reading) + by : 0];
    if (next) read(next.no);
  }

  const shortcuts = {
    J: () => step(1),
    K: () => step(-1),
    X: () => reading && toggle(reading.no),
    'Shift+P': () => actions.publish(targets),
    'Shift+D': () => actions.dismiss(targets),
    E: () => reading?.post?.editUrl && window.location.assign(reading.post.editUrl),
    Esc: () => read(null),
    '/': () => document.querySelector<HTMLElement>('.yha-search input')?.focus(),
  };

  return (
    <div className={readingNo ? 'yha-desk is-reading' : 'yha-desk'}>
      <Header
        title={__('News desk', 'yha-bridge')}
        summary={__('Stories from your agencies, as they arrive.', 'yha-bridge')}
      >
        <div className="yha-actions">
          <Shortcuts handlers={shortcuts} />
          <PauseSwitch summary={summary} />
        </div>
      </Header>
      {summary.data?.publishingHeld && <PauseNotice />}
      <StoryViews filter={filter} onChange={narrow} attention={summary.data?.attention} />
      <div className="yha-desk__panes">
        <section
          className="yha-desk__list"
          aria-label={__('Stories', 'yha-bridge')}
          aria-busy={list.outdated && !list.failure}
        >
          <StoryFilters filter={filter} onChange={narrow} />
          <Loaded query={list}>
            {({ hasMore }) => (
              <>
                {stories.length === 0 ? (
                  <NoStories filter={filter} />
                ) : (
                  <BulkBar {...{ stories, selected, actions }} onSelect={setSelectedNos} />
                )}
                <ul className="yha-stories">
                  {stories.map((story) => (
                    <StoryListItem
                      key={story.no}
                      story={story}
                      reading={story === reading}
                      selected={selected.includes(story)}
                      onRead={() => read(story.no)}
                      onToggle={() => toggle(story.no)}
                    />
                  ))}
                </ul>
                <Pager page={filter.page} hasMore={hasMore} onChange={(page) => narrow({ page })} />
              </>
            )}
          </Loaded>
        </section>
        {readingNo && (
          <Reader
            key={readingNo}
            no={readingNo}
            changes={changes}
            actions={actions}
            onClose={() => read(null)}
          />
        )}
      </div>
      <BeforePublishing actions={actions} />
    </div>
  );
}
