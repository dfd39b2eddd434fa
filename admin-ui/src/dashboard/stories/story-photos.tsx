/** The strip under a story's text: what to take while it is on the desk, and what was taken afterwards. */
import { Button, CheckboxControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { StoryMedia } from '../../../../bridge/src/protocol/admin.ts';
import type { DeskStoryDetail } from '../../api/desk.ts';
import { usePreviews } from '../../api/use-previews.ts';
import { Badge } from '../../components/badge.tsx';
import { NO_MARGIN } from '../../components/fields.tsx';
import { picturesIn, plainTextOf } from '../../components/post-preview.tsx';
import { Enlarged } from '../photos/enlarged.tsx';
import { isEmbargoed, photoIdsOf, pictureOf } from '../photos/picture.tsx';
import { Strip, type Tile } from '../photos/strip.tsx';
import { TakePhoto, useTaking } from '../photos/taking.tsx';
import { useFiling } from './filing.ts';
import { isOnDesk } from './standing.ts';

const LEAD = __('Lead photo', 'yha-bridge');

/** The editor's ticks, which start as what the settings would take. */
function useMediaChoice({ story: { no }, media }: DeskStoryDetail) {
  const filing = useFiling();
  const choice = filing.optionsOf(no).media;
  const taken = media.filter(({ file, isTaken }) => (choice ? choice.taken.includes(file) : isTaken));
  const photos = taken.filter(({ kind }) => kind === 'photo');
  const chosenLead = photos.find(({ file }) => file === choice?.lead);
  const save = (assets: StoryMedia[], lead: StoryMedia | undefined) =>
    filing.choose(no, {
      media: {
        taken: assets.map(({ file }) => file),
        lead: lead && assets.includes(lead) ? lead.file : null,
      },
    });
  const including = (asset: StoryMedia) => media.filter((one) => one === asset || taken.includes(one));
  return {
    taken,
    lead: chosenLead ?? photos.find(({ isInText }) => !isInText) ?? photos[0],
    tick: (asset: StoryMedia, isTicked: boolean) =>
      save(isTicked ? including(asset) : taken.filter((one) => one !== asset), chosenLead),
    makeLead: (asset: StoryMedia) => save(including(asset), asset),
  };
}

function Ticks({ asset, choice }: { asset: StoryMedia; choice: ReturnType<typeof useMediaChoice> }) {
  const isLead = asset === choice.lead;
  return (
    <>
      <CheckboxControl
        {...NO_MARGIN}
        label={__('Take', 'yha-bridge')}
        aria-description={asset.caption || asset.title}
        checked={choice.taken.includes(asset)}
        onChange={(isTicked) => choice.tick(asset, isTicked)}
      />
      {asset.kind === 'photo' && (
        <Button
          className="yha-lead"
          size="small"
          icon={isLead ? 'star-filled' : 'star-empty'}
          label={LEAD}
          aria-pressed={isLead}
          onClick={() => choice.makeLead(asset)}
        />
      )}
    </>
  );
}

/** What the post shows, with whatever editors have changed. */
function tilesOfPost({ photo, photoCaption, body }: NonNullable<DeskStoryDetail['postText']>): Tile[] {
  const inText = picturesIn(body).map((picture, index) => ({
    ...picture,
    key: `${index} ${picture.address}`,
  }));
  if (!photo) return inText;
  const controls = <Badge tone="neutral">{LEAD}</Badge>;
  return [
    { key: photo, kind: 'photo', address: photo, caption: plainTextOf(photoCaption), controls },
    ...inText,
  ];
}

export function StoryPhotos({ detail }: { detail: DeskStoryDetail }) {
  const { story, postText } = detail;
  const [shown, setShown] = useState<string | null>(null);
  const choice = useMediaChoice(detail);
  const isChoosing = isOnDesk(story);
  const media =
    story.state === 'cancelled' ? [] : detail.media.filter(({ isTaken }) => !postText || !isTaken);
  const inView = media.find(({ file }) => file === shown);
  const small = usePreviews(photoIdsOf(media), 'small', [story.no]);
  const large = usePreviews(photoIdsOf(inView ? [inView] : []), 'large', [story.no]);
  const taking = useTaking(photoIdsOf(inView ? [inView] : []));

  function tileOf(asset: StoryMedia, previews: Map<string, string>): Tile {
    const isLeftOut = isChoosing ? !choice.taken.includes(asset) : !asset.isTaken;
    const controls = (
      <>
        {isChoosing && <Ticks asset={asset} choice={choice} />}
        {!isChoosing && isLeftOut && <Badge tone="neutral">{__('Not taken', 'yha-bridge')}</Badge>}
        {isEmbargoed(asset) && <Badge tone="info">{__('Embargo', 'yha-bridge')}</Badge>}
      </>
    );
    return { ...pictureOf(asset, previews), key: asset.file, isLeftOut, controls };
  }
  const tilesWith = (previews: Map<string, string>) => [
    ...(postText ? tilesOfPost(postText) : []),
    ...media.map((asset) => tileOf(asset, previews)),
  ];

  const tiles = tilesWith(small);
  if (tiles.length === 0) return null;
  const summary = sprintf(__('%1$d of %2$d will be taken.', 'yha-bridge'), choice.taken.length, media.length);
  return (
    <>
      <Strip tiles={tiles} summary={isChoosing && media.length > 1 ? summary : undefined} onShow={setShown} />
      <Enlarged pictures={tilesWith(new Map([...small, ...large]))} shown={shown} onShow={setShown}>
        {tiles.find(({ key }) => key === shown)?.controls}
        {inView?.kind === 'photo' && <TakePhoto photo={{ id: inView.id, story }} taking={taking} />}
      </Enlarged>
    </>
  );
}
