import type { Instant } from './story.ts';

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
}

/** A post that an earlier importer made, and the meta key under which it has the story's number. */
export interface AdoptedPost {
  postId: number;
  metaKey: string;
}
