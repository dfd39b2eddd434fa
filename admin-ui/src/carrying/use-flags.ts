import { useEffect, useRef, useState } from '@wordpress/element';
import { onNextBeat } from '../api/beat.ts';
import { type CarrierFlag, type FlaggedPost, markSeen, readFlags } from '../api/carrier.ts';
import { explain, failureOf } from '../api/failures.ts';

const POLL_MS = 10_000;

export interface Flags {
  post: FlaggedPost | undefined;
  /** The user may not edit the post. */
  isForbidden: boolean;
  /** Why the last flag could not be settled. */
  refusal: string | null;
  settle: (flag: CarrierFlag) => Promise<void>;
}

/** Keeps a post's flags current while the tab is in view. */
export function useFlags(postId: number, atStart?: FlaggedPost): Flags {
  const [post, setPost] = useState(atStart);
  const [isForbidden, setForbidden] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const latestRequest = useRef(0);
  const isKnown = atStart !== undefined;

  useEffect(() => {
    let callOff = () => {};
    const keepLooking = () => {
      callOff = onNextBeat(POLL_MS, () => {
        look();
        keepLooking();
      });
    };
    async function look() {
      const request = ++latestRequest.current;
      try {
        const fresh = await readFlags(postId);
        if (request === latestRequest.current) setPost(fresh);
      } catch (thrown) {
        // Any other failure is made up for by the next look.
        setForbidden(failureOf(thrown).code === 'rest_forbidden');
      }
    }
    if (!isKnown) look();
    keepLooking();
    return () => callOff();
  }, [postId, isKnown]);

  async function settle(flag: CarrierFlag) {
    try {
      const fresh = await markSeen(postId, flag);
      latestRequest.current++;
      setPost(fresh);
      setRefusal(null);
    } catch (thrown) {
      setRefusal(explain(thrown));
    }
  }

  return { post, isForbidden, refusal, settle };
}
