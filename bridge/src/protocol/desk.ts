/** The admin routes for picking, searching, notifications and the report. */

import type { Notice } from '../model/notice.ts';
import type { NamedSource } from '../model/source.ts';
import type { StoryFilter } from '../model/story-filter.ts';
import type { Asset, Instant } from '../model/story.ts';

export interface Page<Row> {
  rows: Row[];
  hasMore: boolean;
}

export type PreviewSize = 'small' | 'large';

/** `taken`: it is no longer where the editor saw it. */
export type PickOutcome = 'picked' | 'passed' | 'put_back' | 'taken' | 'cancelled' | 'nothing_readable';

export interface PickVerdict {
  no: string;
  outcome: PickOutcome;
  /** Who has picked it. */
  by: string | null;
}

export interface DeskAsset extends Pick<Asset, 'id' | 'kind' | 'title' | 'caption' | 'credit' | 'embargo'> {
  source: NamedSource;
}

export interface SearchSummary {
  id: number;
  name: string;
  filter: StoryFilter;
  notifies: boolean;
  /** How many of its stories are new since it was last opened, up to 100. */
  unseen: number;
}

export interface UsageRow {
  /** The start of the day on which the stories first arrived. */
  day: Instant;
  source: string;
  category: string;
  /** Who picked or published them. Empty for the rest. */
  editor: string;
  received: number;
  /** Has been public. */
  used: number;
  corrected: number;
  withdrawn: number;
}

export interface DeskRoutes {
  'stories/pick': {
    payload: {
      status: 'draft' | 'publish';
      stories: { no: string; version: number; categoryId: number | null }[];
    };
    result: PickVerdict[];
  };
  'stories/pass': { payload: { stories: { no: string }[] }; result: PickVerdict[] };
  'stories/put-back': { payload: { stories: { no: string }[] }; result: PickVerdict[] };
  /** The photos and video that came alone. */
  'photos/list': { payload: { page: number }; result: Page<DeskAsset> };
  'photos/pick': { payload: { id: string }; result: null };
  /** Each is a `data:` address, in the order of `ids`. */
  'photos/previews': { payload: { ids: string[]; size: PreviewSize }; result: (string | null)[] };
  'searches/list': { payload: Record<string, never>; result: SearchSummary[] };
  'searches/save': { payload: Pick<SearchSummary, 'name' | 'filter' | 'notifies'>; result: null };
  'searches/open': { payload: { id: number }; result: null };
  'searches/remove': { payload: { id: number }; result: null };
  /** `last` is the next call's `after`. A first call, without one, is told of nothing. */
  'notices/list': { payload: { after?: number }; result: { notices: Notice[]; last: number } };
  /** `days` are the starts of consecutive days in the site's zone. The last one only ends the range. */
  report: { payload: { days: Instant[] }; result: UsageRow[] };
}
