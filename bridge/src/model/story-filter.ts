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

/** An empty text or list is no condition. A list matches when any of its entries does. */
export interface StoryFilter {
  view: (typeof STORY_VIEWS)[number];
  /** Beginnings of words, "a phrase", and -words to leave out. */
  search: string;
  category: string[];
  city: string[];
  /** Sources' ids. */
  source: string[];
  /** A story's number, for the stories of its event. */
  copiesOf: string;
  flashOnly: boolean;
  photoOnly: boolean;
  /** Instants. A story counts by its newest version's arrival. */
  from: string;
  until: string;
}

export const EVERY_STORY: StoryFilter = {
  view: 'all',
  search: '',
  category: [],
  city: [],
  source: [],
  copiesOf: '',
  flashOnly: false,
  photoOnly: false,
  from: '',
  until: '',
};
