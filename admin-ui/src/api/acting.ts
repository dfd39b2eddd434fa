import type { DeskAction, Verdict } from '../../../bridge/src/protocol/admin.ts';
import { ask, type Payload } from './desk.ts';
import { explain } from './failures.ts';

/** A slow host must get through one call within PHP's time limit. */
const STORIES_IN_A_CALL = 20;
const OUTCOMES_IN_A_CALL = 100;
/** Most posts are there at the first look. One may wait five seconds for its lead photo, or longer for the site. */
const LOOK_AFTER_MS = [300, 500, 1000, 2000, 2000, 4000, 5000, 5000, 10_000, 15_000, 15_000];

export type ActedOn = Payload<'stories/act'>['stories'][number];

/** WordPress turns a call down before it does anything. After any other failure, the call may have been carried out. */
function wasTurnedDown(thrown: unknown): boolean {
  const { data } = (thrown ?? {}) as { data?: { status?: number } };
  return (data?.status ?? 500) < 500;
}

/** Every story gets a verdict, so a call that fails does not hide what the calls before it did. */
export async function sendAction(action: DeskAction, stories: ActedOn[]): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  while (verdicts.length < stories.length) {
    const some = stories.slice(verdicts.length, verdicts.length + STORIES_IN_A_CALL);
    try {
      verdicts.push(...(await ask('stories/act', { action, stories: some })));
    } catch (thrown) {
      if (!wasTurnedDown(thrown))
        verdicts.push(...some.map(({ no }): Verdict => ({ no, outcome: 'unanswered' })));
      const message = explain(thrown);
      const undone = stories.slice(verdicts.length);
      verdicts.push(...undone.map(({ no }): Verdict => ({ no, outcome: 'refused', message })));
    }
  }
  return verdicts;
}

export const isUnderway = ({ outcome }: Verdict) => outcome === 'underway';

/** Gives the verdicts anew whenever one that was under way has come to something, for about a minute. */
export async function* follow(action: DeskAction, first: Verdict[]): AsyncGenerator<Verdict[]> {
  let verdicts = first;
  for (const waitMs of LOOK_AFTER_MS) {
    const awaited = verdicts.filter(isUnderway).slice(0, OUTCOMES_IN_A_CALL);
    if (awaited.length === 0) return;
    await new Promise((resolve) => window.setTimeout(resolve, waitMs));
    // The next look makes up for one that fails.
    const news = await ask('stories/outcomes', { action, stories: awaited }).catch((): Verdict[] => []);
    if (news.every(isUnderway)) continue;
    verdicts = verdicts.map((verdict) => news.find(({ no }) => no === verdict.no) ?? verdict);
    yield verdicts;
  }
}
