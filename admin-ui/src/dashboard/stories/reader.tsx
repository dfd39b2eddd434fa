import { Button, TabPanel } from '@wordpress/components';
import { useEffect, useRef } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { DeskStory, DeskStoryDetail } from '../../api/desk.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { PostPreview } from '../../components/post-preview.tsx';
import { Loaded } from '../page.tsx';
import { LeftOut } from '../reading/left-out.tsx';
import { StoryAlerts } from './alerts.tsx';
import { FlashMark, StoryBadges, StoryFacts } from './badges.tsx';
import { History } from './history.tsx';
import { canDismiss, canImport, canPublish, embargoAhead, stateOf } from './standing.ts';
import type { StoryActions } from './use-story-actions.ts';
import { Versions } from './versions.tsx';

const TABS = [
  { name: 'text', title: __('Story', 'yha-bridge') },
  { name: 'versions', title: __('Versions', 'yha-bridge') },
  { name: 'history', title: __('History', 'yha-bridge') },
];
const LEFT_OUT = { name: 'left-out', title: __('Left out', 'yha-bridge') };

function StoryButtons({ story, actions }: { story: DeskStory; actions: StoryActions }) {
  const button = { size: 'compact', disabled: actions.busy } as const;
  const { editUrl, viewUrl } = story.post ?? {};
  return (
    <div className="yha-actions">
      {canPublish(story) && (
        <Button {...button} variant="primary" isBusy={actions.busy} onClick={() => actions.publish([story])}>
          {embargoAhead(story) ? __('Schedule', 'yha-bridge') : __('Publish', 'yha-bridge')}
        </Button>
      )}
      {canImport(story) && (
        <Button {...button} variant="primary" onClick={() => actions.request('stories/import', story)}>
          {__('Import', 'yha-bridge')}
        </Button>
      )}
      {editUrl && (
        <Button size="compact" variant="secondary" href={editUrl}>
          {__('Edit', 'yha-bridge')}
        </Button>
      )}
      {viewUrl && (
        <Button size="compact" variant="tertiary" href={viewUrl} target="_blank">
          {stateOf(story) === 'published' ? __('View', 'yha-bridge') : __('Preview', 'yha-bridge')}
        </Button>
      )}
      {canDismiss(story) && (
        <Button {...button} variant="tertiary" isDestructive onClick={() => actions.dismiss([story])}>
          {__('Dismiss', 'yha-bridge')}
        </Button>
      )}
    </div>
  );
}

function StoryText({ detail: { postText, text } }: { detail: DeskStoryDetail }) {
  if (postText) return <PostPreview {...postText} />;
  if (text) return <PostPreview {...text} body={text.body + text.closing} />;
  return <p>{__('The bridge has no text of this story to show.', 'yha-bridge')}</p>;
}

interface Props {
  no: string;
  /** Grows when the desk has changed a story. */
  changes: number;
  actions: StoryActions;
  onClose: () => void;
}

export function Reader({ no, changes, actions, onClose }: Props) {
  const query = useQuery('stories/read', { no }, LIVE_MS);
  const { refresh } = query;
  const changesAtOpening = useRef(changes).current;
  useEffect(() => {
    if (changes > changesAtOpening) refresh();
  }, [changes, changesAtOpening, refresh]);

  // Beside the list, the story's row takes the focus back. On a narrow screen the list is hidden.
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!pane.current) return;
    const besideList = getComputedStyle(pane.current).position === 'sticky';
    if (!besideList) window.scrollTo(0, 0);
    pane.current.focus({ preventScroll: true });
  }, []);

  return (
    <section ref={pane} className="yha-reader" tabIndex={-1} aria-labelledby="yha-reader-title">
      <h2 id="yha-reader-title" className="screen-reader-text">
        {__('The story being read', 'yha-bridge')}
      </h2>
      <div className="yha-reader__bar">
        {query.data && <StoryButtons story={query.data.story} actions={actions} />}
        <Button size="compact" icon="no-alt" label={__('Close the story', 'yha-bridge')} onClick={onClose} />
      </div>
      <Loaded query={query}>
        {(detail) => (
          <>
            <div className="yha-reader__facts">
              {detail.story.flash && <FlashMark />}
              <StoryBadges story={detail.story} />
              <StoryFacts story={detail.story} />
            </div>
            <StoryAlerts detail={detail} actions={actions} />
            <TabPanel
              className="yha-reader__tabs"
              tabs={detail.unused.length + detail.removed.length > 0 ? [...TABS, LEFT_OUT] : TABS}
            >
              {({ name }) => (
                <>
                  {name === 'text' && <StoryText detail={detail} />}
                  {name === 'versions' && <Versions versions={detail.versions} />}
                  {name === 'history' && <History lines={detail.history} />}
                  {name === 'left-out' && <LeftOut {...detail} />}
                </>
              )}
            </TabPanel>
          </>
        )}
      </Loaded>
    </section>
  );
}
