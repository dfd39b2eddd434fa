import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { DeskAsset, FoundPhoto } from '../../../../bridge/src/protocol/admin.ts';
import { usePreviews } from '../../api/use-previews.ts';
import { Badge } from '../../components/badge.tsx';
import { Time } from '../../components/time.tsx';
import { site } from '../site.ts';
import { Enlarged } from './enlarged.tsx';
import { isEmbargoed, kindName, photoIdsOf, pictureOf, Still } from './picture.tsx';
import { TakePhoto, type Taking, useTaking } from './taking.tsx';

type Shown = DeskAsset & Partial<FoundPhoto>;

function Particulars({ photo, taking }: { photo: Shown; taking: Taking }) {
  const { story, source } = photo;
  return (
    <div className="yha-photos__particulars">
      <p className="yha-facts">
        <span>{source.name}</span>
        {story && <Time at={story.receivedAt} />}
      </p>
      {!story && isEmbargoed(photo) && <Badge tone="info">{__('Embargo', 'yha-bridge')}</Badge>}
      {story && <a href={addQueryArgs(site.urls.stories, { story: story.no })}>{story.title}</a>}
      {story?.usageNote && (
        <p className="yha-photos__note">
          <strong>{__('Usage note', 'yha-bridge')}:</strong> {story.usageNote}
        </p>
      )}
      <TakePhoto photo={photo} taking={taking} />
    </div>
  );
}

/** Photos and video that can be enlarged, and added to the media library. */
export function PhotoGrid({ photos }: { photos: Shown[] }) {
  const [shown, setShown] = useState<string | null>(null);
  const stories = photos.flatMap(({ story }) => story?.no ?? []);
  const inView = photos.find(({ id }) => id === shown);
  const small = usePreviews(photoIdsOf(photos), 'small', stories);
  const large = usePreviews(photoIdsOf(inView ? [inView] : []), 'large', stories);
  const taking = useTaking(photos.map(({ id }) => id));
  const pictures = photos.map((photo) => pictureOf(photo, new Map([...small, ...large])));

  return (
    <>
      <div className="yha-photos">
        {photos.map((photo) => {
          const picture = pictureOf(photo, small);
          return (
            <figure key={photo.id}>
              <button
                type="button"
                className="yha-enlarge"
                aria-label={sprintf(__('Enlarge: %s', 'yha-bridge'), picture.caption || kindName(picture))}
                onClick={() => setShown(photo.id)}
              >
                <Still picture={picture} />
              </button>
              <figcaption>{picture.caption}</figcaption>
              <Particulars photo={photo} taking={taking} />
            </figure>
          );
        })}
      </div>
      <Enlarged pictures={pictures} shown={shown} onShow={setShown}>
        {inView && <Particulars photo={inView} taking={taking} />}
      </Enlarged>
    </>
  );
}
