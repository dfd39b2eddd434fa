import { Button } from '@wordpress/components';
import { useEffect, useRef } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { OpenStory } from '../../../../bridge/src/protocol/admin.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { Callout } from '../../components/callout.tsx';
import { PostPreview } from '../../components/post-preview.tsx';
import { Empty, Header, Loaded } from '../page.tsx';
import { FlashMark, StoryBadges, StoryFacts } from './badges.tsx';
import { useCorrection } from './corrected.tsx';
import { FlashBar } from './flash-bar.tsx';
import { ListPane } from './list.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { useBrowsing } from './use-browsing.ts';
import { isListInView } from './viewport.ts';

function Figure({
  no,
  file: { id, kind, caption, credit },
}: {
  no: string;
  file: OpenStory['media'][number];
}) {
  const photo = useQuery('wire/photo', kind === 'photo' ? { no, id } : null).data;
  return (
    <figure>
      {photo && <img src={photo} alt="" />}
      <figcaption>
        {kind === 'video' && `${__('Video', 'yha-bridge')}: `}
        {caption} {credit && `(${credit})`}
      </figcaption>
    </figure>
  );
}

function OpenStoryText({ story, text, media }: OpenStory) {
  const withoutPost = { ...story, post: null };
  return (
    <>
      <div className="yha-reader__facts">
        {story.flash && <FlashMark />}
        <StoryBadges story={withoutPost} />
        <StoryFacts story={withoutPost} />
      </div>
      <div className="yha-wire-story">
        {story.usageNote && (
          <Callout tone="info" title={__('Usage note', 'yha-bridge')}>
            <p>{story.usageNote}</p>
          </Callout>
        )}
        {text && <PostPreview {...text} body={text.body + text.closing} />}
        {media.map((file) => (
          <Figure key={file.id} no={story.no} file={file} />
        ))}
      </div>
    </>
  );
}

function WireReader({ no, onClose }: { no: string; onClose: () => void }) {
  const query = useQuery('wire/read', { no }, LIVE_MS);
  const isClosed = query.failure?.code === 'unknown_story';
  const { notice } = useCorrection(query.data?.story);
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!isListInView()) window.scrollTo(0, 0);
    pane.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section ref={pane} className="yha-reader" tabIndex={-1} aria-labelledby="yha-reader-title">
      <h2 id="yha-reader-title" className="screen-reader-text">
        {__('The story being read', 'yha-bridge')}
      </h2>
      <div className="yha-reader__bar">
        <Button
          className="yha-reader__close"
          size="compact"
          icon="no-alt"
          label={__('Close the story', 'yha-bridge')}
          onClick={onClose}
        />
        {!isClosed && <div className="yha-reader__notice">{notice}</div>}
      </div>
      {isClosed ? (
        <Empty
          icon="lock"
          title={__('This story is not open to you. Do not use it without asking an editor.', 'yha-bridge')}
        />
      ) : (
        <Loaded query={query}>{(open) => <OpenStoryText {...open} />}</Loaded>
      )}
    </section>
  );
}

/** The desk for authors, who read the wire and act on nothing. */
export function WireScreen() {
  const browsing = useBrowsing();
  const { readingNo, read } = browsing;
  const flashes = useQuery('summary', {}, LIVE_MS).data?.flashes;
  return (
    <div className={readingNo ? 'yha-desk is-reading' : 'yha-desk'}>
      <Header title={__('News desk', 'yha-bridge')}>
        <Shortcuts handlers={browsing.shortcuts} />
      </Header>
      {flashes && <FlashBar {...{ flashes, readingNo }} onRead={read} />}
      <div className="yha-desk__panes">
        <ListPane browsing={browsing} lines={browsing.lines} />
        {readingNo && <WireReader key={readingNo} no={readingNo} onClose={() => read('')} />}
      </div>
    </div>
  );
}
