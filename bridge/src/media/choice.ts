/** Which of a story's photos and video its post takes. */
import type { MediaLimit, Settings } from '../model/settings.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Asset } from '../model/story.ts';
import type { Store } from '../store/store.ts';

const NO_LIMIT: MediaLimit = { unattendedPhotos: null, unattendedVideo: true };

export interface TakenMedia {
  /** The lead that an editor chose comes first, and the rest are in the agency's order. */
  taken: Asset[];
  leftOut: Asset[];
  /** Null unless an editor chose one that the story still has. */
  leadId: string | null;
}

/** A post keeps the limit that it was made with, so that lowering the setting takes no photo off the site. */
export function mediaLimitOf(presentation: StoryRecord['presentation'], settings: Settings): MediaLimit {
  const { unattendedPhotos, unattendedVideo } = presentation ? { ...NO_LIMIT, ...presentation } : settings;
  return { unattendedPhotos, unattendedVideo };
}

/** `media` is from `withAssets`. An editor's choice outranks the limit, and leaves out what later versions add. */
export function takenMedia(
  store: Store,
  record: StoryRecord,
  media: Asset[],
  settings: Settings,
): TakenMedia {
  const choice = record.pick?.media;
  const assetsAmong = (files: string[]) => {
    const ids = assetIdsOf(store, record.no, files);
    return media.filter(({ id }) => ids.has(id));
  };
  const kept = choice
    ? assetsAmong(choice.taken)
    : withinLimit(media, mediaLimitOf(record.presentation, settings), (id) => isWithdrawn(store, id));
  const leads = choice?.lead ? assetsAmong([choice.lead]) : [];
  const lead = kept.find((asset) => asset.kind === 'photo' && leads.includes(asset));
  return {
    taken: lead ? [lead, ...kept.filter((asset) => asset !== lead)] : kept,
    leftOut: media.filter((asset) => !kept.includes(asset)),
    leadId: lead?.id ?? null,
  };
}

/** A withdrawn photo uses up no place, so the next one takes it. */
export function withinLimit(
  media: Asset[],
  { unattendedPhotos, unattendedVideo }: MediaLimit,
  isGone: (id: string) => boolean = () => false,
): Asset[] {
  const photos = media.filter(({ kind }) => kind === 'photo').map(({ id }) => id);
  const surplus =
    unattendedPhotos === null ? [] : [...new Set(photos)].filter((id) => !isGone(id)).slice(unattendedPhotos);
  return media.filter(({ id, kind }) => (kind === 'video' ? unattendedVideo : !surplus.includes(id)));
}

export const isWithdrawn = (store: Store, id: string): boolean => store.assets.find(id)?.withdrawn ?? false;

/** A later version, or a resend, may have the same photo under another name. */
function assetIdsOf(store: Store, no: string, files: string[]): Set<string> {
  const named = store.joinings.numbersOf(no).flatMap((number) => store.storyFiles.ofStory(number));
  return new Set([...files, ...named.filter(({ id }) => files.includes(id)).map(({ assetId }) => assetId)]);
}
