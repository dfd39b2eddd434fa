import { instant } from '../model/instant.ts';
import type { Settings } from '../model/settings.ts';
import type { Attention, StoryRecord } from '../model/story-record.ts';
import type { StoryRow } from '../protocol/admin/stories.ts';
import type { Store } from '../store/store.ts';
import { filingOf } from '../stories/terms.ts';

/** What anyone who uses a story's words has to know. The other reasons are the editors' work. */
const TOLD_TO_READERS: Attention[] = ['legal_warning', 'correction_in_words'];

export function toRow(store: Store, record: StoryRecord, settings: Settings): StoryRow {
  const { no, title, ownTitle, category, city, leadPhoto, flash, version } = record;
  const { state, attention, attentionReasons, embargo, usageNote, doubt, failure } = record;
  return {
    ...{ no, title, ownTitle, category, city, flash, version },
    ...{ state, attention, attentionReasons, embargo, usageNote, doubt, failure },
    ...(store.storyList.glanceAt(no) ?? { opening: '', photos: leadPhoto ? 1 : 0, videos: 0 }),
    source: store.sources.named(record.source),
    receivedAt: instant(record.updatedAt),
    pickedBy: record.pick?.by ?? null,
    filing: filingOf(category, settings),
    copies: store.copies.of(no).map((copy) => ({
      no: copy.no,
      title: copy.title,
      state: copy.state,
      source: store.sources.named(copy.source),
    })),
  };
}

/** For someone who only reads the wire, of a story that is open to them. */
export function toOpenRow(store: Store, record: StoryRecord, settings: Settings): StoryRow {
  const attentionReasons = record.attentionReasons.filter((reason) => TOLD_TO_READERS.includes(reason));
  const told = {
    ...record,
    ownTitle: null,
    failure: null,
    attentionReasons,
    attention: attentionReasons[0] ?? null,
  };
  return { ...toRow(store, told, settings), pickedBy: null, copies: [] };
}
