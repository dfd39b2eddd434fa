import { Button } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { DeskSummary } from '../../../../bridge/src/protocol/admin.ts';
import type { DeskStory, Verdict } from '../../api/desk.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { Callout } from '../../components/callout.tsx';
import { Header } from '../page.tsx';
import { site } from '../site.ts';
import { useRecovery } from '../use-recovery.ts';
import { afterVerdicts } from './after-verdicts.ts';
import { BulkBar } from './bulk-bar.tsx';
import { useCorrection } from './corrected.tsx';
import { FilingContext, useFilingChoices } from './filing.ts';
import { StoryViews } from './filters.tsx';
import { FlashBar } from './flash-bar.tsx';
import { foldedCopiesOf } from './folded-copies.ts';
import { ListPane } from './list.tsx';
import { Notifications } from './notifications.tsx';
import { PauseNotice, PauseSwitch } from './pause-switch.tsx';
import { Questions } from './questions.tsx';
import { Reader } from './reader.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { UnseenDialog } from './unseen.tsx';
import { useBrowsing } from './use-browsing.ts';
import { type StoryActions, useStoryActions } from './use-story-actions.ts';
import { isListInView } from './viewport.ts';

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

/** One call acts on no more stories than this. */
const MOST_SELECTED = 100;

export function StoriesScreen() {
  // Each is kept as it was when it was ticked, also after its row has left the window.
  const [ticked, setTicked] = useState<DeskStory[]>([]);
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const browsing = useBrowsing({ hasSelection: ticked.length > 0, onNarrowed: () => setTicked([]) });
  const { address, readingNo, list, narrow, read } = browsing;

  const summary = useQuery('summary', {}, LIVE_MS);
  const detail = useQuery('stories/read', readingNo ? { no: readingNo } : null, LIVE_MS);
  const filing = useFilingChoices();
  const onStories = useStoryActions(filing, (news = []) => {
    setTicked((stories) => stories.filter(({ no }) => !news.some((verdict) => verdict.no === no)));
    setVerdicts((earlier) => [...(list.query.failure ? earlier : []), ...news]);
    for (const query of [list.query, detail, summary]) query.refresh();
  });
  useRecovery(Boolean(summary.data));
  useMenuCount(summary.data?.attention);

  const unheard = list.query.failure ? verdicts : [];
  const lines = browsing.lines.map((line) => ({ ...line, story: afterVerdicts(line.story, unheard) }));
  const lineOf = (no: string) => lines.find(({ story }) => story.no === no);
  const selected = ticked.map((story) => lineOf(story.no)?.story ?? story);
  // The keys act only on a story that the reader has finished loading, since nobody has seen it before then.
  const shown = detail.data?.story.no === readingNo ? detail.data : undefined;
  const reading = shown && afterVerdicts(shown.story, unheard);
  const { readVersion, notice } = useCorrection(reading, shown?.versions);
  const targets = () => (selected.length > 0 && isListInView() ? selected : reading ? [reading] : []);

  /** The bridge asks before it acts on another version than the one that was read or ticked. */
  function asSeen(story: DeskStory): DeskStory {
    const version = story.no === readingNo ? readVersion : ticked.find(({ no }) => no === story.no)?.version;
    return { ...story, version: version ?? story.version };
  }

  const actions: StoryActions = {
    ...onStories,
    pick: (stories) => onStories.pick(stories.map(asSeen)),
    publish: (stories) => onStories.publish(stories.map(asSeen)),
    dismiss: (stories) =>
      onStories.dismiss(stories.map(asSeen), (story) => foldedCopiesOf(story, lines, stories).map(asSeen)),
    import: (story) => onStories.import(asSeen(story)),
    edit: (story) => onStories.edit(asSeen(story)),
  };

  function toggle(story: DeskStory) {
    const others = ticked.filter(({ no }) => no !== story.no);
    setTicked(others.length < ticked.length ? others : [...ticked, story].slice(0, MOST_SELECTED));
  }

  const shortcuts = {
    ...browsing.shortcuts,
    X: () => reading && lineOf(readingNo) && isListInView() && toggle(asSeen(reading)),
    S() {
      if (selected.length > 0 && isListInView()) actions.showChanges(selected);
      else if (shown?.unseen) actions.markSeen([{ story: shown.story, unseen: shown.unseen }]);
    },
    'Shift+A': () => actions.pick(targets()),
    'Shift+P': () => actions.publish(targets()),
    'Shift+D': () => actions.dismiss(targets()),
    'Shift+E': () => reading && actions.edit(reading),
    E: () => reading?.post && actions.edit(reading),
  };

  const stories = lines.slice(0, MOST_SELECTED).map(({ story }) => story);
  const bar = <BulkBar {...{ stories, selected, actions }} onSelect={setTicked} />;
  return (
    <FilingContext.Provider value={filing}>
      <div className={readingNo ? 'yha-desk is-reading' : 'yha-desk'}>
        <Header title={__('News desk', 'yha-bridge')}>
          <div className="yha-actions">
            <Shortcuts handlers={shortcuts} />
            <Notifications onOpen={read} />
            <PauseSwitch summary={summary} />
          </div>
        </Header>
        {summary.data && <FlashBar flashes={summary.data.flashes} readingNo={readingNo} onRead={read} />}
        {summary.data && <DeskNotices {...summary.data} />}
        <StoryViews address={address} onChange={narrow} summary={summary.data} />

        <div className="yha-desk__panes">
          <ListPane {...{ browsing, lines }} selection={{ nos: ticked.map(({ no }) => no), toggle, bar }} />
          {readingNo && (
            <Reader
              key={readingNo}
              query={{ ...detail, data: shown && reading && { ...shown, story: reading } }}
              quiet={Boolean(list.query.failure) && isListInView()}
              actions={actions}
              onClose={() => read('')}
              notice={notice}
            />
          )}
        </div>
        <Questions actions={actions} />
        <UnseenDialog actions={actions} />
      </div>
    </FilingContext.Provider>
  );
}
