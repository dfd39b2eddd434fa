import { figureOf, versionMark, type Found, type PostRecord, type StoryFacts } from './facts.ts';

/** Says how a promise was broken for one story, or nothing. */
type Check = (story: StoryFacts, found: Found, now: number) => string | undefined;

const publications = (post: PostRecord) => post.transitions.filter(({ status }) => status === 'publish');

const lost: Check = (story, { posts }, now) => {
  if (story.cancelled) return;
  const current = posts.find(({ text }) => text.includes(versionMark(story.version)));
  if (!current) return posts.length ? `no post has version ${story.version}` : 'it has no post';
  if (story.withheld) return;
  const embargoed = story.embargo !== null && story.embargo > now;
  const rightStatuses = embargoed ? ['future', 'publish'] : ['publish'];
  if (!rightStatuses.includes(current.status)) return `post ${current.id} has the status ${current.status}`;
};

const doubled: Check = (_story, { posts }) => {
  if (posts.length > 1) return `it has had the posts ${posts.map(({ id }) => id).join(', ')}`;
};

const early: Check = ({ embargo, withheld }, { posts }) => {
  const shown = withheld && posts.find(({ status }) => ['publish', 'future'].includes(status));
  if (shown) return `post ${shown.id} has the status ${shown.status}, though it is withheld`;
  if (embargo === null) return;
  const first = posts.flatMap(publications).find(({ at }) => at < embargo);
  if (first) return `post ${first.postId} was public ${embargo - first.at} ms before its time`;
};

const revived: Check = (story, { posts }) => {
  if (!story.cancelled) return;
  for (const post of posts) {
    const statuses = post.transitions.map(({ status }) => status);
    const withdrawal = statuses.indexOf('trash');
    if (withdrawal !== -1 && statuses.includes('publish', withdrawal)) return `post ${post.id} came back`;
    if (story.cancelledFirst && statuses.includes('publish'))
      return `post ${post.id} followed its cancellation`;
    if (['publish', 'future'].includes(post.status)) return `post ${post.id} was never withdrawn`;
  }
};

const overwritten: Check = ({ edits }, { posts }) => {
  const missing = edits.filter((words) => !posts.some(({ text }) => text.includes(words)));
  if (missing.length > 0) return `no post has ${missing.join(', ')}`;
};

const lingering: Check = ({ cancelled, photoWithdrawn }, { files }) => {
  if ((cancelled || photoWithdrawn) && files.length > 0) return `${files[0]} still answers`;
};

const outdated: Check = ({ version }, { posts, flagged }) => {
  const corrected = Array.from({ length: Math.max(0, version - 1) }, (_, before) => figureOf(before + 1));
  const published = posts.filter(({ status }) => status === 'publish');
  const wording = corrected.find((words) => published.some(({ text }) => text.includes(words)));
  if (wording && !flagged) return `"${wording}" is public without a flag`;
};

const CHECKS = { lost, doubled, early, revived, overwritten, lingering, outdated };

export type Breach = keyof typeof CHECKS;
export type Verdict = Record<Breach, string[]>;

/** Compares what was sent and typed with WordPress's own tables. Only a flag is taken on the plugin's word. */
export function check(stories: StoryFacts[], foundFor: (no: string) => Found, now: number): Verdict {
  const breachesOf = (checkStory: Check) =>
    stories.flatMap((story) => {
      const breach = checkStory(story, foundFor(story.no), now);
      return breach ? [`${story.no}: ${breach}`] : [];
    });
  const entries = Object.entries(CHECKS).map(([name, checkStory]) => [name, breachesOf(checkStory)]);
  return Object.fromEntries(entries);
}
