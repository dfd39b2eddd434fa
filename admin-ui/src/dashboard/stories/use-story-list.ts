import { useEffect, useState } from '@wordpress/element';
import type { StoryFilter } from '../../../../bridge/src/model/story-filter.ts';
import { ask, type DeskStory } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import type { Verdict } from '../../api/desk.ts';

/** How soon a colleague's pick shows. */
export const DESK_MS = 2000;
/** Arrivals push the next story onto later pages. */
const PAGES_SEARCHED = 5;
const STATUS_AFTER: Partial<Record<Verdict['outcome'], string>> = {
  published: 'publish',
  scheduled: 'future',
  dismissed: 'trash',
  deleted: 'trash',
  restored: 'draft',
};

/** WordPress has made these changes, whether or not the bridge is up to hear of them. */
export function afterVerdicts(story: DeskStory, verdicts: Verdict[]): DeskStory {
  const outcome = verdicts.findLast(({ no }) => no === story.no)?.outcome;
  const status = outcome && STATUS_AFTER[outcome];
  return status && story.post ? { ...story, post: { ...story.post, status } } : story;
}

/** Each story is followed by its near-copies. */
function grouped(rows: DeskStory[]): DeskStory[] {
  const isCopyOf = (story: DeskStory) => (other: DeskStory) => story.copies.some(({ no }) => no === other.no);
  return [...new Set(rows.flatMap((story) => [story, ...rows.filter(isCopyOf(story))]))];
}

/** The list's rows. While someone is working they keep their places, and what arrives waits to be shown. */
export function useStoryList(filter: StoryFilter, page: number, isWorking: boolean) {
  const question = JSON.stringify([filter, page]);
  const [shown, setShown] = useState({ question: '', rows: [] as DeskStory[] });
  const isCurrent = shown.question === question;
  const also = isCurrent && isWorking ? shown.rows.map(({ no }) => no) : [];
  const query = useQuery('stories/list', { ...filter, page, also }, DESK_MS);
  const { data, outdated } = query;

  useEffect(() => {
    if (!data || outdated) return;
    const fresh = new Map([...data.rows, ...data.others].map((story) => [story.no, story]));
    setShown((last) => {
      const staysPut = isWorking && last.question === question && last.rows.length > 0;
      return {
        question,
        rows: staysPut ? last.rows.map((story) => fresh.get(story.no) ?? story) : grouped(data.rows),
      };
    });
  }, [data, outdated, question, isWorking]);

  const { rows } = shown;
  const isUnshown = ({ no }: DeskStory) => !rows.some((story) => story.no === no);
  const times = rows
    .filter(({ attention }) => !attention)
    .map(({ receivedAt }) => receivedAt)
    .sort();
  const isLater = (story: DeskStory) => !times[0] || story.receivedAt <= times[0];

  /** The story that comes after the last row or before the first, with the page that it is on by now. */
  async function beyond(step: 1 | -1): Promise<{ page: number; no: string } | null> {
    for (let at = page; at >= 1 && Math.abs(at - page) <= PAGES_SEARCHED; at += step) {
      const found = await ask('stories/list', { ...filter, page: at, also: [] });
      const unshown = found.rows.filter(isUnshown);
      const next =
        step > 0
          ? unshown.find((story) => isLater(story) && (!story.attention || !times[0]))
          : unshown.findLast((story) => !isLater(story) || story.attention);
      if (next) {
        setShown({ question: JSON.stringify([filter, at]), rows: grouped(found.rows) });
        return { page: at, no: next.no };
      }
      if (step > 0 && !found.hasMore) break;
    }
    return null;
  }

  return {
    query: { ...query, outdated: !isCurrent },
    rows,
    arrivals:
      isCurrent && isWorking && page === 1
        ? (data?.rows ?? []).filter((story) => isUnshown(story) && !isLater(story)).length
        : 0,
    showArrivals: () => data && setShown({ question, rows: grouped(data.rows) }),
    beyond,
  };
}
