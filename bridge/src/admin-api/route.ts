import type { z } from 'zod';
import type { FailureCode } from '../model/failure-codes.ts';
import type { AdminRoute, AdminRoutes } from '../protocol/admin/route.ts';

export interface AdminUser {
  id: number;
  name: string;
  administrator: boolean;
  /** They may not edit other people's posts, so at most they read the wire. */
  readsOnly?: boolean;
}

/** It must not wait on WordPress, which is waiting for the answer. `user` is null when WordPress itself calls. */
export type Handler<Route extends AdminRoute> = (
  payload: z.output<Route['payload']>,
  user: AdminUser | null,
) => z.output<Route['result']> | Promise<z.output<Route['result']>>;

/** A handler for each of the routes that a file of `protocol/admin/` declares. */
export type Handlers<Routes extends AdminRoutes> = { [Path in keyof Routes]: Handler<Routes[Path]> };

/** A route throws this to refuse a call, with a code that the screens word. */
export class AdminRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}

/** Refuses a call that names no user, on a route whose data belongs to one person. */
export function person(user: AdminUser | null): AdminUser {
  if (!user) throw new AdminRefusal(403, 'forbidden', 'This user may not do that.');
  return user;
}

const STORY_REFUSALS = {
  unknown_story: [404, 'The bridge knows no story with this number.'],
  cancelled: [409, 'The agency has cancelled this story. Only an administrator can revive it.'],
  nothing_readable: [409, 'No version of this story could be read. Correct the profile and replay it.'],
} as const;

export function storyRefusal(code: keyof typeof STORY_REFUSALS): AdminRefusal {
  const [status, message] = STORY_REFUSALS[code];
  return new AdminRefusal(status, code, message);
}
