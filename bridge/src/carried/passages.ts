/** Finds what one post carries of one story. */
import type { StoryRecord } from '../model/story-record.ts';
import type { Passage, SavedPost } from '../protocol/link.ts';
import type { Store } from '../store/store.ts';
import { type Lookups, MOST_STORIES_ASKED } from './lookups.ts';
import { type Match, Originals } from './matching.ts';
import type { Mark } from './post-text.ts';
import type { Sentence } from './sentences.ts';
import type { Wording } from './story-wording.ts';

/** A phrase that this many unrelated stories have too is a formula. */
const STORIES_WITH_FORMULA = 3;

/** What people put into a post, which leaves out what its own story says. */
export interface OwnContent {
  savedAt: number;
  paragraphs: { text: string; mark: Mark | null; sentences: Sentence[] }[];
  photos: SavedPost['photos'];
  translates: SavedPost['translates'];
}

export interface Found extends Pick<Passage, 'kind' | 'text'> {
  /** It stays the same while the post is edited around the passage. */
  key: string;
  /** The first and the last version that have it. Null when the words no longer tell. */
  versions: { first: number; last: number } | null;
}

export function passagesIn(
  lookups: Lookups,
  post: OwnContent,
  record: StoryRecord,
  wordings: Wording[],
): Found[] {
  const { store } = lookups;
  const versionsHaving = (has: (wording: Wording) => boolean) => {
    const numbers = wordings.filter(has).map(({ version }) => version);
    return numbers.length > 0 ? { first: Math.min(...numbers), last: Math.max(...numbers) } : null;
  };
  const match = matcher(wordings);
  // What was saved before the story came was not pasted from it.
  const mayBePasted = post.savedAt >= record.firstSeenAt;

  const words = post.paragraphs.flatMap(({ text, mark, sentences }): Found[] => {
    const isAdded = mark !== null && store.joinings.storyOf(mark.no) === record.no;
    const matched = sentences.flatMap((sentence): Found[] => {
      const likest = isAdded || mayBePasted ? match(sentence) : [];
      const [found] = likest;
      if (!found || (!isAdded && isFormula(lookups, record.no, found))) return [];
      const keys = likest.map(({ original }) => original.key);
      const versions = versionsHaving((wording) => wording.sentences.some(({ key }) => keys.includes(key)));
      return [{ kind: 'words', text: sentence.text, key: found.original.key, versions }];
    });
    return isAdded && matched.length === 0
      ? [{ kind: 'words', text, key: 'added', versions: null }]
      : matched;
  });
  const photos = post.photos.flatMap(({ id, title }): Found[] => {
    const versions = versionsHaving(({ assetIds }) => assetIds.includes(id));
    return versions && !isStockPhoto(store, record.no, id)
      ? [{ kind: 'photo', text: title, key: id, versions }]
      : [];
  });
  // A translation shares no words with the story, so its headline stands for all of it.
  const isTranslation = post.translates.some((no) => store.joinings.storyOf(no) === record.no);
  const translated = (isTranslation ? post.paragraphs.slice(0, 1) : []).map(({ text }): Found => ({
    kind: 'words',
    text,
    key: 'translated',
    versions: null,
  }));
  return [...translated, ...words, ...photos];
}

/** Gives the newest version's sentence or an earlier one's, whichever is more alike. It gives both if neither is. */
function matcher([newest, ...earlier]: Wording[]): (sentence: Sentence) => Match[] {
  const texts = [newest?.sentences ?? [], earlier.flatMap(({ sentences }) => sentences)];
  const originals = texts.map((sentences) => new Originals(sentences));
  return (sentence) => {
    const matches = originals.flatMap((text) => text.match(sentence) ?? []);
    const likeness = ({ original, shared }: Match) => (original.key === sentence.key ? Infinity : shared);
    return matches.filter((match) => likeness(match) === Math.max(...matches.map(likeness)));
  };
}

/** Each agency has stock sentences of its own, which only its other stories can show. */
function isFormula(lookups: Lookups, no: string, { phrase }: Match): boolean {
  const related = lookups.relatedTo(no);
  const others = lookups.storiesSaying(phrase).filter((other) => !related.includes(other));
  return others.length >= STORIES_WITH_FORMULA;
}

/** A photo that another story still has says nothing about this one. */
function isStockPhoto(store: Store, no: string, assetId: string): boolean {
  const stories = store.listings.latestStories(assetId, MOST_STORIES_ASKED);
  return stories.some(
    (other) => store.joinings.storyOf(other) !== no && !store.stories.find(other)?.cancelled,
  );
}
