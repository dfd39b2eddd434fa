/** Where the list's rows are in the browser's window. On a narrow screen the list is hidden behind an open story. */
import { useEffect } from '@wordpress/element';

/** Rows this near to the window count as in view, and the list goes on when its end is this near. */
const NEAR_PX = 500;

const list = () => document.querySelector<HTMLElement>('.yha-desk__list');
const heads = () => [...document.querySelectorAll<HTMLElement>('.yha-story:not(.is-copy)')];

export const isListInView = (): boolean => Boolean(list()?.offsetParent);
export const isScrolled = (): boolean => (heads()[0]?.getBoundingClientRect().top ?? 0) < 0;

export function scrollToTop(): void {
  if (isScrolled()) window.scrollTo(0, 0);
}

/** The numbers of their stories. */
export function rowsInView(margin = NEAR_PX): string[] {
  if (!isListInView()) return [];
  return heads().flatMap((row) => {
    const { top } = row.getBoundingClientRect();
    return top > -margin && top < window.innerHeight + margin ? (row.dataset.no ?? []) : [];
  });
}

let lastScrollY = 0;

/** What is in view stays where it is while `change` adds and removes rows above it. */
export function keepingPlace(change: () => void): void {
  const row = heads().find((head) => head.getBoundingClientRect().top > 0);
  const top = row?.getBoundingClientRect().top ?? 0;
  change();
  if (row?.isConnected) window.scrollBy(0, row.getBoundingClientRect().top - top);
  lastScrollY = window.scrollY;
}

/** Tells when someone scrolls towards an end of the list that is near: 1 for its foot, and -1 for its head. */
export function useNearingEnd(onNear: (way: 1 | -1) => void): void {
  useEffect(() => {
    function onScroll() {
      const way = Math.sign(window.scrollY - lastScrollY);
      lastScrollY = window.scrollY;
      const box = isListInView() ? list()?.getBoundingClientRect() : undefined;
      if (box && way > 0 && box.bottom < window.innerHeight + NEAR_PX) onNear(1);
      if (box && way < 0 && box.top > -NEAR_PX) onNear(-1);
    }
    window.addEventListener('scroll', onScroll, { passive: true });
    return () => window.removeEventListener('scroll', onScroll);
  }, [onNear]);
}
