export const STORY_VIEWS = [
  'all',
  'attention',
  'desk',
  'draft',
  'scheduled',
  'published',
  'cancelled',
  'skipped',
  'removed',
] as const;

/** An empty text is no condition. */
export interface StoryFilter {
  view: (typeof STORY_VIEWS)[number];
  /** Beginnings of words, "a phrase", and -words to leave out. */
  search: string;
  category: string;
  city: string;
  /** A source's id. */
  source: string;
  flashOnly: boolean;
  photoOnly: boolean;
  /** Instants. A story counts by its newest version's arrival. */
  from: string;
  until: string;
}

export const EVERY_STORY: StoryFilter = {
  view: 'all',
  search: '',
  category: '',
  city: '',
  source: '',
  flashOnly: false,
  photoOnly: false,
  from: '',
  until: '',
};
