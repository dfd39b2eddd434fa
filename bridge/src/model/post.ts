import type { Instant } from './story.ts';

/** Meta that rules set, by key. A value with `minutes` is taken off that long after the post's date. */
export type RuleMeta = Record<string, string | { value: string; minutes: number }>;

export interface NamedTerm {
  taxonomy: string;
  name: string;
}

/** Decided once: the plugin reads it only when the story has no post. */
export interface Creation {
  /** `publish` becomes `future` under an embargo. */
  status: 'draft' | 'pending' | 'publish';
  slug: string;
  /** The date of a post that is published at once. The plugin caps it at its own clock. */
  date: Instant;
  /** Null means the site's first administrator. */
  author: number | null;
  postType: string;
  extraCategories: number[];
  extraTags: string[];
  /** The plugin ignores this. The bridge keeps it, and sends the values that still apply with every write. */
  ruleMeta?: RuleMeta;
  /** Its placements' terms in the theme's own taxonomies, which the bridge keeps and sends in the same way. */
  placedTerms?: NamedTerm[];
}

/** A post that an earlier importer made, and the meta key under which it has the story's number. */
export interface AdoptedPost {
  postId: number;
  metaKey: string;
}
