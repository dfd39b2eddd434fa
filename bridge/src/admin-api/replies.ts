import { z } from 'zod';
import { BridgeError } from '../model/errors.ts';
import type { Settings } from '../model/settings.ts';
import { YHA } from '../model/source.ts';
import { STORY_VIEWS } from '../model/story-filter.ts';
import type { Asset, Story } from '../model/story.ts';
import type { DeskAsset, Page } from '../protocol/desk.ts';
import type { Store } from '../store/store.ts';
import { type Rendering, renderStory } from '../render/text.ts';

const PAGE_SIZE = 25;

export const NOTHING = z.object({});
export const LIST_FILTER = {
  search: z.string().trim().max(200).default(''),
  page: z.int().min(1).max(100_000).default(1),
};

const text = z.string().default('');
const time = z.union([z.iso.datetime(), z.literal('')]).default('');
export const STORY_FILTER = z.object({
  view: z.enum(STORY_VIEWS).default('all'),
  search: LIST_FILTER.search,
  category: text,
  city: text,
  source: text,
  flashOnly: z.boolean().default(false),
  photoOnly: z.boolean().default(false),
  from: time,
  until: time,
});

/** A file's address may be signed, so it stays in the bridge. */
export function toDeskAsset(
  store: Store,
  { id, kind, title, caption, credit, embargo, source }: Asset,
): DeskAsset {
  return { id, kind, title, caption, credit, embargo, source: store.wires.named(source ?? YHA.id) };
}

/** One row more than a page tells whether there is another, with no need to count them all. */
export function pageOf<Row>(page: number, slice: (offset: number, limit: number) => Row[]): Page<Row> {
  const rows = slice((page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  return { rows: rows.slice(0, PAGE_SIZE), hasMore: rows.length > PAGE_SIZE };
}

/** Null for a story that cannot be rendered, which its failure explains. */
export function previewOf(story: Story, settings: Settings): Rendering | null {
  try {
    return renderStory(story, settings);
  } catch (thrown) {
    if (thrown instanceof BridgeError) return null;
    throw thrown;
  }
}
