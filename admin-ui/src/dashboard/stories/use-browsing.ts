import { useState } from '@wordpress/element';
import { useAddress } from '../../components/use-address.ts';
import { type DeskAddress, filterAt, FIRST_ADDRESS } from './filters.tsx';
import { linesOf } from './lines.ts';
import { type ListWindow, rowsOf } from './list-window.ts';
import { headlineId } from './row.tsx';
import { useStoryList } from './use-story-list.ts';
import { isListInView, rowsInView, useNearingEnd } from './viewport.ts';

/** Runs once the screen has been drawn anew. */
const focusSoon = (find: () => HTMLElement | null) => window.requestAnimationFrame(() => find()?.focus());

export type Browsing = ReturnType<typeof useBrowsing>;

/** Finding and opening stories, which editors share with those who only read the wire. */
export function useBrowsing({ hasSelection = false, onNarrowed = () => {} } = {}) {
  const [address, go] = useAddress(FIRST_ADDRESS);
  const [unfolded, setUnfolded] = useState<number[]>([]);
  const [isPointing, setPointing] = useState(false);
  const readingNo = address.story;
  const filter = filterAt(address);
  const list = useStoryList(filter, readingNo !== '' || hasSelection || isPointing);
  const held = list.query.data;
  const linesIn = (window: ListWindow | null | undefined) =>
    linesOf(window ? rowsOf(window) : [], unfolded, readingNo);
  const lines = linesIn(held);

  useNearingEnd((way) => (way > 0 ? held?.hasOlder : held?.hasNewer) && list.extend(way));

  function narrow(change: Partial<DeskAddress>) {
    go(change, { step: Object.keys(change).join() !== 'search' });
    setUnfolded([]);
    onNarrowed();
  }

  function read(no: string) {
    go({ story: no }, { step: readingNo === '' && no !== '' });
    // On a narrow screen the row can take the focus only once the list is back.
    focusSoon(() => document.getElementById(headlineId(no || readingNo)));
  }

  async function step(way: 1 | -1) {
    const at = (among = lines) => among.findIndex(({ story }) => story.no === readingNo);
    if (at() < 0) return read(rowsInView(0)[0] ?? lines[0]?.story.no ?? readingNo);
    const among = lines[at() + way] ? lines : linesIn(await list.extend(way));
    const next = at(among) >= 0 && among[at(among) + way];
    if (next) read(next.story.no);
  }

  function fold(event: number) {
    const own = lines.filter((line) => line.event === event);
    const [head] = own;
    if (!head) return;
    const others = unfolded.filter((other) => other !== event);
    setUnfolded(head.isUnfolded ? others : [...others, event]);
    // A copy that is being read keeps its row unfolded.
    if (own.some(({ story, isCopy }) => isCopy && story.no === readingNo)) read(head.story.no);
  }

  const shortcuts = {
    J: () => step(1),
    K: () => step(-1),
    C: () => fold(lines.find(({ story }) => story.no === readingNo)?.event ?? 0),
    N: list.showArrivals,
    Esc: () => read(''),
    '/'() {
      if (!isListInView()) go({ story: '' });
      const box = () => document.querySelector<HTMLElement>('.yha-search input');
      box()?.focus();
      focusSoon(box);
    },
  };

  return { address, filter, readingNo, list, lines, narrow, read, fold, setPointing, shortcuts };
}
