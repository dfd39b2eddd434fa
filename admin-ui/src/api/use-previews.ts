import { useEffect, useRef, useState } from '@wordpress/element';
import type { PreviewSize } from '../../../bridge/src/protocol/admin.ts';
import { ask } from './desk.ts';

/** A preview takes a moment to make. One that never comes must not keep starting WordPress. */
const WAITS_MS = [1000, 2500, 6000, 20_000];
const MOST_AT_ONCE = 100;

/** Addresses of photos to look at, by id. The bridge fetches those of `stories` that it does not have. */
export function usePreviews(
  wanted: string[],
  size: PreviewSize,
  stories: string[] = [],
): Map<string, string> {
  const [known, setKnown] = useState(new Map<string, string>());
  // How often each photo in view was asked for in vain. One that has come counts as Infinity.
  const tries = useRef(new Map<string, number>());
  const question = JSON.stringify([[...new Set(wanted)], [...new Set(stories)].slice(0, MOST_AT_ONCE)]);

  useEffect(() => {
    const [inView, stories]: [string[], string[]] = JSON.parse(question);
    const counts = (tries.current = new Map(inView.map((id) => [id, tries.current.get(id) ?? 0])));
    const triesOf = (id: string) => counts.get(id) ?? 0;
    const missing = () =>
      inView
        .filter((id) => triesOf(id) <= WAITS_MS.length)
        .sort((one, other) => triesOf(one) - triesOf(other));
    let isCurrent = true;
    let timer: number | undefined;

    async function askNow() {
      const ids = missing().slice(0, MOST_AT_ONCE);
      if (ids.length === 0) return;
      // The screen's own queries tell of an outage.
      const addresses = await ask('photos/previews', { ids, size, stories }).catch(() => []);
      if (!isCurrent) return;
      for (const [at, id] of ids.entries()) counts.set(id, addresses[at] ? Infinity : triesOf(id) + 1);
      const come = ids.flatMap((id, at) => (addresses[at] ? [[id, addresses[at]] as const] : []));
      setKnown((earlier) => new Map([...[...earlier].filter(([id]) => counts.has(id)), ...come]));
      const [next] = missing();
      if (next) timer = window.setTimeout(askNow, WAITS_MS[triesOf(next) - 1] ?? 0);
    }

    askNow();
    return () => {
      isCurrent = false;
      window.clearTimeout(timer);
    };
  }, [question, size]);
  return known;
}
