import type { PlannedStory } from './plan.ts';

/** What the agency and the editors know to have happened to a story. The product has no say in it. */
export interface StoryFacts {
  no: string;
  firstSeenAt: number;
  embargo: number | null;
  /** The highest version sent, trials aside; 0 for none. */
  version: number;
  cancelled: boolean;
  /** The cancellation was acknowledged before any version was sent. */
  cancelledFirst: boolean;
  /** The highest version sent is withheld. */
  withheld: boolean;
  photoWithdrawn: boolean;
  /** The words of each edit that WordPress answered with 200. */
  edits: string[];
}

/** A post's status changed, or the post was made. */
export interface Transition {
  postId: number;
  status: string;
  at: number;
}

/** A post that WordPress has had for a story. `status` is `deleted` once it is gone. */
export interface PostRecord {
  id: number;
  status: string;
  text: string;
  transitions: Transition[];
}

/** What WordPress has of one story. */
export interface Found {
  posts: PostRecord[];
  /** The addresses of its photo's files that a visitor can fetch. */
  files: string[];
  /** Editors are shown a held correction or outdated wording. */
  flagged: boolean;
}

/** Each version corrects this sentence's figure. */
export const figureOf = (version: number) => `su seviyesi ${100 + version} metre`;

/** Stands in each version's last paragraph, which the editors leave alone. */
export const versionMark = (version: number) => `Bu, haberin ${version}. sürümüdür.`;

export class Facts {
  private readonly stories = new Map<string, StoryFacts>();

  of({ no, embargoSeconds }: PlannedStory) {
    if (!this.stories.has(no)) {
      const embargo = embargoSeconds && (Math.ceil(Date.now() / 1000) + embargoSeconds) * 1000;
      this.stories.set(no, {
        no,
        firstSeenAt: Date.now(),
        embargo,
        version: 0,
        cancelled: false,
        cancelledFirst: false,
        withheld: false,
        photoWithdrawn: false,
        edits: [],
      });
    }
    return this.stories.get(no)!;
  }

  all() {
    return [...this.stories.values()];
  }
}
