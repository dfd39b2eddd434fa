import { Button, TabPanel } from '@wordpress/components';
import { useEffect, useLayoutEffect, useRef } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode, RefObject } from 'react';
import type { DeskStoryDetail } from '../../api/desk.ts';
import type { Query } from '../../api/use-query.ts';
import { PostPreview } from '../../components/post-preview.tsx';
import { Loaded } from '../page.tsx';
import { AsSent } from '../reading/as-sent.tsx';
import { LeftOut } from '../reading/left-out.tsx';
import { StoryAlerts } from './alerts.tsx';
import { FlashMark, StoryBadges, StoryFacts } from './badges.tsx';
import { History } from './history.tsx';
import { PickChoices } from './pick-choices.tsx';
import { StoryButtons } from './story-buttons.tsx';
import { StoryPhotos } from './story-photos.tsx';
import type { StoryActions } from './use-story-actions.ts';
import { Versions } from './versions.tsx';

const TABS = [
  { name: 'text', title: __('Story', 'yha-bridge') },
  { name: 'versions', title: __('Versions', 'yha-bridge') },
  { name: 'history', title: __('History', 'yha-bridge') },
];
const LEFT_OUT = { name: 'left-out', title: __('Left out', 'yha-bridge') };
const AS_SENT = { name: 'as-sent', title: __('As sent', 'yha-bridge') };

function tabsOf({ asSent, unused, removed }: DeskStoryDetail) {
  return [...TABS, ...(asSent ? [AS_SENT] : []), ...(unused.length + removed.length > 0 ? [LEFT_OUT] : [])];
}

function StoryText({ detail }: { detail: DeskStoryDetail }) {
  const { story, postText, text } = detail;
  const shown = postText ?? (text && { ...text, body: text.body + text.closing });
  if (!shown) return <p>{__('The bridge has no text of this story to show.', 'yha-bridge')}</p>;
  return (
    <>
      <PostPreview {...shown} withoutPictures />
      <StoryPhotos key={story.no} detail={detail} />
    </>
  );
}

/** Tells the styles where the pane begins, so that it ends with the window and its strip of photos is in view. */
function useTopOf(pane: RefObject<HTMLElement | null>) {
  // A notice above the pane may have come with any drawing.
  useLayoutEffect(() => {
    const measure = () =>
      pane.current?.style.setProperty('--yha-reader-top', `${pane.current.getBoundingClientRect().top}px`);
    measure();
    window.addEventListener('scroll', measure, { passive: true });
    return () => window.removeEventListener('scroll', measure);
  });
}

interface Props {
  query: Query<DeskStoryDetail>;
  /** The list beside it already tells of an outage. */
  quiet: boolean;
  actions: StoryActions;
  onClose: () => void;
  /** It stays in view, under the buttons. */
  notice?: ReactNode;
}

export function Reader({ query, quiet, actions, onClose, notice }: Props) {
  // Beside the list, the story's row takes the focus back. On a narrow screen the list is hidden.
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!pane.current) return;
    const besideList = getComputedStyle(pane.current).position === 'sticky';
    if (!besideList) window.scrollTo(0, 0);
    pane.current.focus({ preventScroll: true });
  }, []);
  useTopOf(pane);

  return (
    <section ref={pane} className="yha-reader" tabIndex={-1} aria-labelledby="yha-reader-title">
      <h2 id="yha-reader-title" className="screen-reader-text">
        {__('The story being read', 'yha-bridge')}
      </h2>
      <div className="yha-reader__bar">
        {query.data && <StoryButtons story={query.data.story} actions={actions} />}
        <Button
          className="yha-reader__close"
          size="compact"
          icon="no-alt"
          label={__('Close the story', 'yha-bridge')}
          onClick={onClose}
        />
        {notice && <div className="yha-reader__notice">{notice}</div>}
      </div>
      <Loaded query={query} quiet={quiet}>
        {(detail) => (
          <>
            <div className="yha-reader__facts">
              {detail.story.flash && <FlashMark />}
              <StoryBadges story={detail.story} />
              <StoryFacts story={detail.story} />
            </div>
            <PickChoices detail={detail} />
            <StoryAlerts detail={detail} actions={actions} />
            <TabPanel className="yha-reader__tabs" tabs={tabsOf(detail)}>
              {({ name }) => (
                <>
                  {name === 'text' && <StoryText detail={detail} />}
                  {name === 'versions' && <Versions versions={detail.versions} />}
                  {name === 'history' && <History lines={detail.history} />}
                  {name === 'as-sent' && detail.asSent && <AsSent changes={detail.asSent} />}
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
