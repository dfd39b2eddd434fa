import { paragraphBlocks } from '../support/link-client.ts';
import type { User } from '../support/site/user.ts';
import { sleep, until } from '../support/wait.ts';
import type { StoryFacts } from './facts.ts';
import type { EditorAction } from './plan.ts';

interface OpenPost {
  id: number;
  title: { raw: string };
  content: { raw: string };
  yha_seen?: string;
}

const CHANGES: Record<EditorAction, (post: OpenPost, words: string, firstSeen: string) => object> = {
  'add to headline': ({ title }, words) => ({ title: `${title.raw} ${words}` }),
  'add to paragraph': ({ content }, words) => ({ content: content.raw.replace('metre', `metre ${words}`) }),
  'add paragraph': ({ content }, words) => ({ content: `${paragraphBlocks(words)}\n\n${content.raw}` }),
  'paste old text': ({ content, yha_seen }, words, firstSeen) => ({
    content: `${paragraphBlocks(words, firstSeen)}\n\n${content.raw}`,
    yha_seen,
  }),
  publish: () => ({ status: 'publish', date_gmt: new Date().toISOString().slice(0, 19) }),
};

/** Works through core's REST API, on one story at a time, so that one edit never overwrites another. */
export class Editor {
  private readonly open = new Set<StoryFacts>();
  /** The sentence with the figure, as each story had it when it was first opened. */
  private readonly firstSeen = new Map<StoryFacts, string>();
  private editsTried = 0;
  private isAway = false;

  constructor(private readonly user: User) {}

  async act(action: EditorAction, story: StoryFacts) {
    while (this.isAway) await sleep(50);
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

  /** With the plugin off nothing can refuse an editor, so what they do then is no test of it. */
  async stepAwayFor(work: () => Promise<unknown>) {
    this.isAway = true;
    await until('the editor has closed every story', () => this.open.size === 0);
    await work();
    this.isAway = false;
  }

  private async openAndSave(action: EditorAction, story: StoryFacts) {
    const found = await this.user.rest(
      `/wp/v2/posts?context=edit&status=publish,future,draft,trash&search=${story.no}`,
    );
    if (found.status !== 200) return 'met an outage';
    const post: OpenPost | undefined = found.body[0];
    if (!post) return 'had no post to open';

    const words = `(editör notu ${++this.editsTried})`;
    const firstSeen =
      this.firstSeen.get(story) ?? `${/Son ölçümde.*? metre/.exec(post.content.raw)?.[0]} çıktı.`;
    this.firstSeen.set(story, firstSeen);
    const change = CHANGES[action](post, words, firstSeen);
    const { status } = await this.user.rest(`/wp/v2/posts/${post.id}`, change);
    if (status >= 500) return 'met an outage';
    if (status !== 200) return 'was refused';
    if (action === 'publish') return 'pressed Publish';
    story.edits.push(words);
    return 'saved an edit';
  }
}
