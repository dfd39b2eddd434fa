import { useEffect, useState } from '@wordpress/element';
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
  const question = JSON.stringify({ wanted: [...new Set(wanted)], stories: [...new Set(stories)] });
  // The ids that were missing when the question changed. An answer must not start the asking anew.
  const [asked, setAsked] = useState({ question: '', ids: [] as string[] });
  if (asked.question !== question) {
    setAsked({ question, ids: [...new Set(wanted)].filter((id) => !known.has(id)).slice(-MOST_AT_ONCE) });
    setKnown(new Map([...known].filter(([id]) => wanted.includes(id))));
  }

  useEffect(() => {
    let isCurrent = true;
    let timer: number | undefined;
    async function askFor(ids: string[], round: number) {
      const stories: string[] = JSON.parse(asked.question).stories.slice(-MOST_AT_ONCE);
      // The screen's own queries tell of an outage.
      const addresses = await ask('photos/previews', { ids, size, stories }).catch(() => []);
      if (!isCurrent) return;
      const come = ids.flatMap((id, at) => (addresses[at] ? [[id, addresses[at]] as const] : []));
      if (come.length > 0) setKnown((earlier) => new Map([...earlier, ...come]));
      const missing = ids.filter((_id, at) => !addresses[at]);
      const waitMs = WAITS_MS[round];
      if (missing.length > 0 && waitMs) timer = window.setTimeout(() => askFor(missing, round + 1), waitMs);
    }
    if (asked.ids.length > 0) askFor(asked.ids, 0);
    return () => {
      isCurrent = false;
      window.clearTimeout(timer);
    };
  }, [asked, size]);
  return known;
}
