import type { User } from './site/user.ts';

/** Calls a route of the screens as this user, and gives its result. */
export function deskOf(user: User) {
  return async (route: string, payload: object = {}) => {
    const { status, body } = await user.rest(`/yha-haber/v1/desk/${route}`, payload);
    if (status !== 200) throw new Error(`${route} answered ${status}: ${body.code}`);
    return body.result;
  };
}
