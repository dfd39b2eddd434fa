import { Dashicon } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { DeskAsset } from '../../../../bridge/src/protocol/admin.ts';

/** A photo or video as the screens show it, whether the bridge or the site has its file. */
export interface Picture {
  key: string;
  kind: DeskAsset['kind'];
  caption: string;
  /** Undefined until a preview has come, and for a video that is not on the site. */
  address: string | undefined;
}

export const isEmbargoed = ({ embargo }: DeskAsset) =>
  embargo.kind === 'until' ? Date.parse(embargo.at) > Date.now() : embargo.kind !== 'none';

export const photoIdsOf = (assets: DeskAsset[]) =>
  assets.filter(({ kind }) => kind === 'photo').map(({ id }) => id);

export function pictureOf(
  { id, kind, title, caption, credit }: DeskAsset,
  previews: Map<string, string>,
): Picture {
  const words = [caption || title, credit && `(${credit})`].filter(Boolean).join(' ');
  return { key: id, kind, caption: words, address: previews.get(id) };
}

export const kindName = ({ kind }: Pick<Picture, 'kind'>) =>
  kind === 'video' ? __('Video', 'yha-bridge') : __('Photo', 'yha-bridge');

export function Still({ picture: { kind, address, caption } }: { picture: Picture }) {
  if (kind === 'photo' && address)
    return <img className="yha-still" src={address} alt={caption} loading="lazy" draggable={false} />;
  return (
    <span className="yha-still is-absent">
      <Dashicon icon={kind === 'video' ? 'video-alt3' : 'format-image'} aria-hidden />
      {kind === 'video' ? __('Video', 'yha-bridge') : __('No preview', 'yha-bridge')}
    </span>
  );
}
