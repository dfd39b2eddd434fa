import type { StoryRecord } from '../model/story-record.ts';
import type { Store } from '../store/store.ts';
import { type Wording, wordingsOf } from './story-wording.ts';

export const MOST_STORIES_ASKED = 20;

/**
 * Asks the store each costly question once, since alike posts lead to the same stories and phrases.
 * Keep one for a single batch of posts. A story that changes meanwhile has its posts judged again afterwards.
 */
export class Lookups {
  readonly #wordings = new Map<string, Wording[]>();
  readonly #saying = new Map<string, string[]>();
  readonly #related = new Map<string, string[]>();

  constructor(readonly store: Store) {}

  wordingsOf(record: StoryRecord): Wording[] {
    return kept(this.#wordings, `${record.version} ${record.no}`, () => wordingsOf(this.store, record));
  }

  storiesSaying(phrase: string): string[] {
    return kept(this.#saying, phrase, () => this.store.storyIndex.saying(phrase, MOST_STORIES_ASKED));
  }

  /** The story's own numbers, and those of its copies. */
  relatedTo(no: string): string[] {
    const { joinings, copies } = this.store;
    return kept(this.#related, no, () => [
      ...joinings.numbersOf(no),
      ...copies.of(no).map((copy) => copy.no),
    ]);
  }
}

function kept<Answer>(answers: Map<string, Answer>, question: string, ask: () => Answer): Answer {
  const answer = answers.get(question) ?? ask();
  answers.set(question, answer);
  return answer;
}
