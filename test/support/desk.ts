import type { User } from './site/user.ts';

/** Calls a route of the screens as this user, and gives its result. */
export function deskOf(user: User) {
  return async (route: string, payload: object = {}) => {
    const { status, body } = await user.rest(`/yha-haber/v1/desk/${route}`, payload);
    if (status !== 200) throw new Error(`${route} answered ${status}: ${body.code}`);
    return body.result;
  };
}

export type Desk = ReturnType<typeof deskOf>;

/** An action of the desk on stories that were read at `surum_no`, or else at version 1. `more` goes with each. */
export function act(desk: Desk, action: string, items: { no: string; surum_no?: unknown }[], more = {}) {
  const stories = items.map(({ no, surum_no: version = 1 }) => ({ no, version, ...more }));
  return desk('stories/act', { action, stories });
}

/** The same for one story, answering yes to whatever is asked. It gives the verdict. */
export async function actAnyway(desk: Desk, action: string, item: { no: string }, more = {}) {
  const [verdict] = await act(desk, action, [item], more);
  if (verdict.outcome !== 'question') return verdict;
  return (await act(desk, action, [item], { ...more, answered: idsOf(verdict) }))[0];
}

export const idsOf = ({ questions }: { questions: { id: string }[] }) => questions.map(({ id }) => id);
