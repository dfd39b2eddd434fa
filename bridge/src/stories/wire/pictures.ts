/** A wire may kill, withhold, embargo or replace a picture by itself, in whichever stories it stands. */
import { acceptWithdrawal } from '../../media/accept.ts';
import { applyStatus } from '../../media/own-status.ts';
import { fileIdOf, replacePicture, writtenAtOf } from '../../media/story-files.ts';
import { clock } from '../../model/clock.ts';
import type { Delivery, Reading } from '../../model/delivery.ts';
import { NOTHING_READ } from '../../model/reading.ts';
import { sourceOf } from '../../model/source.ts';
import { type Copy, NO_WORDS } from '../../model/story-order.ts';
import type { Embargo } from '../../model/story.ts';
import type { FileItem, WireItem } from '../../model/wire-item.ts';
import type { Store } from '../../store/store.ts';
import { assetOf, versionOf } from './assets.ts';
import { highestMarks, marksOf } from './marks.ts';
import { storyNumber } from './numbering.ts';
import { compareEmbargoes, rule } from './order.ts';

const NONE: Embargo = { kind: 'none' };

/** A picture that no story names is not imported. */
export function acceptPicture(store: Store, delivery: Delivery, entry: FileItem): Reading {
  const { identity, uploadId, address, status, file } = entry;
  const id = fileIdOf(sourceOf(delivery.source), identity ?? uploadId ?? address);
  const embargo = status === 'withheld' ? ({ kind: 'withheld' } as const) : (file?.embargo ?? NONE);
  const copy = { ...marksOf(entry, arrivalOf(delivery)), digest: NO_WORDS, embargo };
  const { key, assetIds } = subjectOf(store, id, delivery, entry);

  if (status !== 'cancelled') {
    noteStatus(store, key, copy, statusInStories(store, id, assetIds, copy));
  } else if (key === id || !isRepeatedKill(store, `${id} killed in ${entry.toldIn ?? ''}`, copy)) {
    for (const assetId of new Set([key, ...assetIds]))
      if (!store.assets.find(assetId)?.withdrawn) acceptWithdrawal(store, assetId);
  }
  const version = versionOf(entry.version);
  if (status === 'usable' && file && version > (store.storyFiles.highestVersion(id)?.version ?? Infinity))
    replacePicture(store, { id, version, url: file.address }, writtenAtOf(delivery));
  return { ...NOTHING_READ, subject: { type: 'asset', key: id }, version: entry.version };
}

/** A story's new version is also a copy of each picture in it, and may end that picture's withholding. */
export function notePicturesOf(store: Store, delivery: Delivery, no: string, item: WireItem): void {
  for (const file of item.media) {
    const { id } = assetOf(sourceOf(delivery.source), file);
    for (const key of new Set([id, store.storyFiles.find(no, id)?.assetId ?? id])) {
      const held = store.pictureStatuses.find(key);
      if (!held) continue;
      // A story's time says nothing of a picture that has numbers of its own.
      const updatedAt = held.number === null ? item.updatedAt : null;
      const marks = marksOf({ version: file.version, updatedAt }, arrivalOf(delivery));
      noteStatus(store, key, { ...marks, digest: NO_WORDS, embargo: file.embargo });
    }
  }
}

const arrivalOf = ({ id, receivedAt, context }: Delivery) => ({ id: context.partOf ?? id, at: receivedAt });

/**
 * A sender's id means every file that has it, now or later. An address may be used again, so it means one file: that
 * of the story in which the entry stood, or else the latest when the entry came.
 */
function subjectOf(store: Store, id: string, delivery: Delivery, entry: FileItem) {
  const { identity, uploadId, address, toldIn } = entry;
  const source = sourceOf(delivery.source);
  const filesOf = (name: string | null) => (name ? store.storyFiles.withId(fileIdOf(source, name)) : []);
  const ownIds = [identity, uploadId].filter((name) => name !== null && name !== address);
  const byId = ownIds.flatMap(filesOf);
  const atAddress = byId.length > 0 ? [] : filesOf(address);
  const byAddress =
    atAddress.find(({ no }) => toldIn && no === storyNumber(source, toldIn)) ??
    atAddress.find(({ namedAt }) => namedAt <= writtenAtOf(delivery)) ??
    atAddress.at(-1);
  return {
    key: ownIds.length === 0 && byAddress ? byAddress.assetId : id,
    assetIds: (byAddress ? [byAddress] : byId).map(({ assetId }) => assetId),
  };
}

/** A kill by address that is sent again must not take the next picture at that address. */
function isRepeatedKill(store: Store, key: string, copy: Copy): boolean {
  const last = store.pictureStatuses.find(key);
  store.pictureStatuses.save(key, copy);
  return copy.updatedAt !== null && copy.updatedAt === last?.updatedAt;
}

/** What the picture's stories have said of it, which its first status of its own is compared with. */
function statusInStories(store: Store, id: string, [assetId = '']: string[], copy: Copy): Copy {
  const highest = store.storyFiles.highestVersion(id)?.version;
  const embargo = store.assets.find(assetId)?.asset?.embargo ?? NONE;
  return { ...copy, embargo, number: highest && copy.number !== null ? highest - 1 : null };
}

function noteStatus(store: Store, key: string, copy: Copy, first?: Copy): void {
  const known = store.pictureStatuses.find(key);
  const held = known ?? first;
  // Most pictures are never held back, and those need no record.
  if (!held || (!known && compareEmbargoes(copy.embargo, NONE, clock.now()) === 0)) return;
  const { takes } = rule(copy, [held], clock.now());
  if (takes === 'nothing') return;
  store.pictureStatuses.save(key, { ...copy, ...highestMarks(copy, held) });
  if (takes !== 'same') applyStatus(store, key, copy.embargo);
}
