import { paragraphBlocks } from '../support/link-client.ts';
import type { User } from '../support/site/user.ts';
import type { StoryFacts } from './facts.ts';
import type { EditorAction } from './plan.ts';

interface OpenPost {
  id: number;
  title: { raw: string };
  content: { raw: string };
}

const CHANGES: Record<EditorAction, (post: OpenPost, words: string) => object> = {
  'add to headline': ({ title }, words) => ({ title: `${title.raw} ${words}` }),
  'add to paragraph': ({ content }, words) => ({ content: content.raw.replace('metre', `metre ${words}`) }),
  'add paragraph': ({ content }, words) => ({ content: `${paragraphBlocks(words)}\n\n${content.raw}` }),
  publish: () => ({ status: 'publish', date_gmt: new Date().toISOString().slice(0, 19) }),
};

/** Works through core's REST API, on one story at a time, so that one edit never overwrites another. */
export class Editor {
  private readonly open = new Set<StoryFacts>();
  private editsTried = 0;

  constructor(private readonly user: User) {}

  async act(action: EditorAction, story: StoryFacts) {
    if (this.open.has(story)) return 'had no post to open';
    this.open.add(story);
    try {
      return await this.openAndSave(action, story);
    } catch {
      return 'met an outage';
    } finally {
      this.open.delete(story);
    }
  }

  private async openAndSave(action: EditorAction, story: StoryFacts) {
    const found = await this.user.rest(
      `/wp/v2/posts?context=edit&status=publish,future,draft,trash&search=${story.no}`,
    );
    if (found.status !== 200) return 'met an outage';
    const post: OpenPost | undefined = found.body[0];
    if (!post) return 'had no post to open';

    const words = `(editör notu ${++this.editsTried})`;
    const change = CHANGES[action](post, words);
    const { status } = await this.user.rest(`/wp/v2/posts/${post.id}`, change);
    if (status >= 500) return 'met an outage';
    if (status !== 200) return 'was refused';
    if (action === 'publish') return 'pressed Publish';
    story.edits.push(words);
    return 'saved an edit';
  }
}
