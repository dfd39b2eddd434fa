import { flushSync, useCallback, useEffect, useRef, useState } from '@wordpress/element';
import type { StoryFilter } from '../../../../bridge/src/model/story-filter.ts';
import { BEAT_MS, onNextBeat } from '../../api/beat.ts';
import { ask } from '../../api/desk.ts';
import { type CallFailure, failureOf } from '../../api/failures.ts';
import type { Query } from '../../api/use-query.ts';
import { atTop, type ListWindow, refreshed, rowsOf, withNewer, withOlder } from './list-window.ts';
import { isScrolled, keepingPlace, rowsInView, scrollToTop } from './viewport.ts';

const AT_ONCE = 50;
const MOST_AT_TOP = 100;
export const MOST_ARRIVALS = 20;

interface Loaded {
  question?: string;
  held?: ListWindow;
  failure?: CallFailure;
}

/** What a look asks about: the rows in view, all that are held, or the top of the list in their place. */
type Look = 'in view' | 'all' | 'top';

/** The list's rows. While someone is working or has scrolled they keep their places, and what arrives waits. */
export function useStoryList(filter: StoryFilter, isWorking: boolean) {
  const question = JSON.stringify(filter);
  const [loaded, setLoaded] = useState<Loaded>({});
  // An answer is applied to what is held when it comes, which need not be what was held when it was asked for.
  const now = useRef({ loaded, isWorking, looks: 0, isExtending: false, callOff: () => {} }).current;
  useEffect(() => void (now.isWorking = isWorking));

  const show = useCallback((next: Loaded) => setLoaded((now.loaded = next)), [now]);

  const look = useCallback(
    async function look(kind: Look) {
      now.callOff();
      const serial = ++now.looks;
      const held = () => (now.loaded.question === question ? now.loaded.held : undefined);
      const rows = () => {
        const current = held();
        return current ? rowsOf(current).map(({ no }) => no) : [];
      };
      const follows = () =>
        kind === 'top' || rows().length === 0 || !(now.isWorking || isScrolled() || held()?.hasNewer);

      const followed = follows();
      const also = followed ? [] : kind === 'all' ? rows() : rowsInView();
      const atTopNow = kind === 'top' ? AT_ONCE : Math.min(Math.max(AT_ONCE, rows().length), MOST_AT_TOP);
      try {
        const limit = followed ? atTopNow : MOST_ARRIVALS;
        const top = await ask('stories/list', { ...(JSON.parse(question) as StoryFilter), limit, also });
        if (serial !== now.looks) return;
        const current = held();
        const isReplaced = !current || (followed && follows());
        show({ question, held: isReplaced ? atTop(top) : refreshed(current, top, also) });
        if (kind === 'top' || !current) scrollToTop();
      } catch (thrown) {
        if (serial !== now.looks) return;
        show({ ...now.loaded, failure: failureOf(thrown) });
      }
      now.callOff = onNextBeat(BEAT_MS, () => look('in view'));
    },
    [now, question, show],
  );

  // An action may end after the filter has changed, and must then refresh the new list.
  const latestLook = useRef(look);
  useEffect(() => {
    latestLook.current = look;
    look('top');
    return () => {
      now.looks++;
      now.callOff();
    };
  }, [now, look]);

  /** Loads the rows below or above those that are held. Null when the list has changed meanwhile. */
  async function extend(way: 1 | -1): Promise<ListWindow | null> {
    const edgeOf = ({ held }: Loaded) => (way > 0 ? held?.last : held?.first);
    const edge = edgeOf(now.loaded);
    if (!edge || now.isExtending || now.loaded.question !== question) return null;
    now.isExtending = true;
    try {
      const from = way > 0 ? { after: edge } : { before: edge };
      const stretch = await ask('stories/list', { ...filter, ...from, limit: AT_ONCE });
      const { held } = now.loaded;
      if (!held || now.loaded.question !== question || edgeOf(now.loaded) !== edge) return null;
      const extended = (way > 0 ? withOlder : withNewer)(held, stretch);
      keepingPlace(() => flushSync(() => show({ question, held: extended })));
      return extended;
    } catch (thrown) {
      show({ ...now.loaded, failure: failureOf(thrown) });
      return null;
    } finally {
      now.isExtending = false;
    }
  }

  const query: Query<ListWindow> = {
    data: loaded.held,
    failure: loaded.failure,
    outdated: loaded.question !== question,
    refresh: () => void latestLook.current('all'),
  };
  return { query, extend, showArrivals: () => void look('top') };
}
