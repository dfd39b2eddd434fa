import type { StoryFacts } from '../api/editor.ts';

/** What `Editor\Screens` prints before this script. */
interface Start {
  postId: number;
  postType: string;
  postPath: string;
  timeZone: string;
  story: StoryFacts;
}

export const start = (window as unknown as { yhaBridgeEditor: Start }).yhaBridgeEditor;
