import { useCallback, useEffect, useState } from '@wordpress/element';
import { BEAT_MS, onNextBeat } from './beat.ts';
import { ask, type Payload, type Result, type Route } from './desk.ts';
import { type CallFailure, failureOf } from './failures.ts';

export const LIVE_MS = BEAT_MS;

export interface Query<Data> {
  /** The last good result. It stays through a failure, and until the result of a changed query has come. */
  data: Data | undefined;
  failure: CallFailure | undefined;
  /** True while `data` is the result of an earlier query. */
  outdated: boolean;
  refresh: () => void;
}

interface Answer<Data> {
  question?: string;
  data?: Data;
  failure?: CallFailure;
}

/** While the tab is in view it asks again about every `everyMs`, and after a failure in any case. Null asks nothing. */
export function useQuery<R extends Route>(
  route: R,
  payload: Payload<R> | null,
  everyMs?: number,
): Query<Result<R>> {
  const question = JSON.stringify(payload);
  const [answer, setAnswer] = useState<Answer<Result<R>>>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    if (question === 'null') return;
    let current = true;
    let callOff = () => {};

    async function askNow() {
      try {
        const data = await ask(route, JSON.parse(question));
        if (!current) return;
        setAnswer({ question, data });
        if (everyMs) callOff = onNextBeat(everyMs, askNow);
      } catch (thrown) {
        if (!current) return;
        setAnswer((last) => ({ ...last, failure: failureOf(thrown) }));
        callOff = onNextBeat(BEAT_MS, askNow);
      }
    }

    askNow();
    return () => {
      current = false;
      callOff();
    };
  }, [route, question, everyMs, round]);

  const refresh = useCallback(() => setRound((last) => last + 1), []);
  return { data: answer.data, failure: answer.failure, outdated: answer.question !== question, refresh };
}
