import { Button } from '@wordpress/components';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { DeskSummary } from '../../../../bridge/src/protocol/admin.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { Callout } from '../../components/callout.tsx';
import { Pager } from '../../components/list-controls.tsx';
import { useAddress } from '../../components/use-address.ts';
import { Header, Loaded } from '../page.tsx';
import { site } from '../site.ts';
import { useTask } from '../toasts.tsx';
import { useRecovery } from '../use-recovery.ts';
import { FilingContext, useFilingChoices } from './filing.ts';
import { type DeskAddress, filterAt, FIRST_ADDRESS, StoryFilters, StoryViews } from './filters.tsx';
import { BulkBar, headlineId, NoStories, StoryRows } from './list.tsx';
import { Notifications } from './notifications.tsx';
import { PauseNotice, PauseSwitch } from './pause-switch.tsx';
import { Questions } from './questions.tsx';
import { Reader } from './reader.tsx';
import { SavedSearches } from './saved-searches.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { UnseenDialog } from './unseen.tsx';
import { useStoryActions } from './use-story-actions.ts';
import { afterVerdicts, DESK_MS, useStoryList } from './use-story-list.ts';
import type { Verdict } from '../../api/desk.ts';

function useMenuCount(count: number | undefined) {
  useEffect(() => {
    if (count === undefined) return;
    for (const bubble of document.querySelectorAll('.yha-attention-count')) {
      bubble.classList.toggle('count-0', count === 0);
      bubble.textContent = String(count);
    }
  }, [count]);
}

function DeskNotices({ publishingHeld, namelessFailures: count, isIndexing }: DeskSummary) {
  return (
    <>
      {publishingHeld && <PauseNotice />}
      {count > 0 && (
        <Callout
          tone="error"
          title={sprintf(
            _n('%d delivery could not be read', '%d deliveries could not be read', count, 'yha-bridge'),
            count,
          )}
          actions={
            <Button
              variant="secondary"
              size="compact"
              href={addQueryArgs(site.urls.deliveries, { view: 'failed' })}
            >
              {__('Show the failures', 'yha-bridge')}
            </Button>
          }
        />
      )}
      {isIndexing && (
        <Callout
          tone="info"
          title={__('Some stories cannot be searched yet: the index is being built', 'yha-bridge')}
        />
      )}
    </>
  );
}

/** Runs once the screen has been drawn anew. */
const focusSoon = (find: () => HTMLElement | null) => window.requestAnimationFrame(() => find()?.focus());

export function StoriesScreen() {
  const [address, go] = useAddress(FIRST_ADDRESS);
  const [selectedNos, setSelectedNos] = useState<string[]>([]);
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [isPointing, setPointing] = useState(false);
  const listPane = useRef<HTMLElement>(null);
  const { run } = useTask();
  const { story: readingNo, page } = address;
  const filter = filterAt(address);

  const summary = useQuery('summary', {}, LIVE_MS);
  const list = useStoryList(filter, page, readingNo !== '' || selectedNos.length > 0 || isPointing);
  const detail = useQuery('stories/read', readingNo ? { no: readingNo } : null, DESK_MS);
  const filing = useFilingChoices();
  const actions = useStoryActions(filing, (news = []) => {
    setSelectedNos((nos) => nos.filter((no) => !news.some((verdict) => verdict.no === no)));
    setVerdicts((earlier) => [...(list.query.failure ? earlier : []), ...news]);
    for (const query of [list.query, detail, summary]) query.refresh();
  });
  useRecovery(Boolean(summary.data));
  useMenuCount(summary.data?.attention);

  const unheard = list.query.failure ? verdicts : [];
  const stories = list.rows.map((story) => afterVerdicts(story, unheard));
  const selected = stories.filter(({ no }) => selectedNos.includes(no));
  // The keys act only on a story that the reader has finished loading, since nobody has seen it before then.
  const shown = detail.data?.story.no === readingNo ? detail.data : undefined;
  const reading = shown && afterVerdicts(shown.story, unheard);
  const isListInView = () => listPane.current?.offsetParent !== null;
  const targets = () => (selected.length > 0 && isListInView() ? selected : reading ? [reading] : []);

  function narrow(change: Partial<DeskAddress>) {
    go({ page: 1, ...change }, { step: Object.keys(change).join() !== 'search' });
    setSelectedNos([]);
  }

  function toggle(no: string) {
    setSelectedNos((nos) => (nos.includes(no) ? nos.filter((other) => other !== no) : [...nos, no]));
  }

  function read(no: string, more: Partial<DeskAddress> = {}) {
    go({ story: no, ...more }, { step: readingNo === '' && no !== '' });
    // On a narrow screen the row can take the focus only once the list is back.
    focusSoon(() => document.getElementById(headlineId(no || readingNo)));
  }

  function step(by: 1 | -1) {
    const at = stories.findIndex(({ no }) => no === readingNo);
    const next = stories[at < 0 ? 0 : at + by];
    if (next) return read(next.no);
    run(async () => {
      const found = await list.beyond(by);
      if (!found) return;
      setSelectedNos([]);
      read(found.no, { page: found.page });
    });
  }

  const shortcuts = {
    J: () => step(1),
    K: () => step(-1),
    X: () => stories.some(({ no }) => no === readingNo) && isListInView() && toggle(readingNo),
    N: list.showArrivals,
    S() {
      if (selected.length > 0 && isListInView()) actions.showChanges(selected);
      else if (shown?.unseen) actions.markSeen([{ story: shown.story, unseen: shown.unseen }]);
    },
    'Shift+A': () => actions.pick(targets()),
    'Shift+P': () => actions.publish(targets()),
    'Shift+D': () => actions.dismiss(targets()),
    'Shift+E': () => reading && actions.edit(reading),
    E: () => reading?.post && actions.edit(reading),
    Esc: () => read(''),
    '/'() {
      if (!isListInView()) go({ story: '' });
      const box = () => document.querySelector<HTMLElement>('.yha-search input');
      box()?.focus();
      focusSoon(box);
    },
  };

  return (
    <FilingContext.Provider value={filing}>
      <div className={readingNo ? 'yha-desk is-reading' : 'yha-desk'}>
        <Header
          title={__('News desk', 'yha-bridge')}
          summary={__('Stories from your agencies, as they arrive.', 'yha-bridge')}
        >
          <div className="yha-actions">
            <Shortcuts handlers={shortcuts} />
            <Notifications onOpen={read} />
            <PauseSwitch summary={summary} />
          </div>
        </Header>
        {summary.data && <DeskNotices {...summary.data} />}
        <StoryViews address={address} onChange={narrow} summary={summary.data} />

        <div className="yha-desk__panes">
          <section
            ref={listPane}
            className="yha-desk__list"
            aria-label={__('Stories', 'yha-bridge')}
            aria-busy={list.query.outdated && !list.query.failure}
          >
            <StoryFilters address={address} onChange={narrow} />
            <SavedSearches filter={filter} onOpen={(saved) => narrow({ ...saved, view: address.view })} />
            <Loaded query={list.query}>
              {({ hasMore }) => (
                <>
                  {stories.length === 0 ? (
                    !list.query.outdated && <NoStories filter={filter} page={page} />
                  ) : (
                    <BulkBar
                      {...{ stories, selected, actions }}
                      onSelect={setSelectedNos}
                      arrivals={list.arrivals}
                      onShowArrivals={list.showArrivals}
                    />
                  )}
                  <StoryRows
                    {...{ stories, selected, readingNo }}
                    onRead={read}
                    onToggle={toggle}
                    onPoint={setPointing}
                  />
                  <Pager page={page} hasMore={hasMore} onChange={(page) => narrow({ page })} />
                </>
              )}
            </Loaded>
          </section>
          {readingNo && (
            <Reader
              key={readingNo}
              query={{ ...detail, data: shown && reading && { ...shown, story: reading } }}
              quiet={Boolean(list.query.failure) && isListInView()}
              actions={actions}
              onClose={() => read('')}
            />
          )}
        </div>
        <Questions actions={actions} />
        <UnseenDialog actions={actions} />
      </div>
    </FilingContext.Provider>
  );
}
