import type { z } from 'zod';
import type { AdminRoutes } from '../protocol/admin.ts';

export interface AdminUser {
  id: number;
  name: string;
  administrator: boolean;
}

export interface AdminRoute<Payload = unknown, Result = unknown> {
  payload: z.ZodType<Payload>;
  /** A change must name its user, and works once. */
  changes?: boolean;
  /** WordPress has checked the capability. This guards against a slip there. */
  administratorsOnly?: boolean;
  /** Synchronous, so that no answer can wait on WordPress. `user` is null when WordPress itself calls. */
  handle(payload: Payload, user: AdminUser | null): Result;
}

/** Some of the routes that the screens call, held to the types that the screens know. */
export type ScreenRoutes = {
  [Path in keyof AdminRoutes]?: AdminRoute<AdminRoutes[Path]['payload'], AdminRoutes[Path]['result']>;
};

export function defineRoute<Payload, Result>(
  route: AdminRoute<Payload, Result>,
): AdminRoute<Payload, Result> {
  return route;
}

/** Thrown by a route. `more` is added to the error in the reply. */
export class AdminRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly more: object = {},
  ) {
    super(message);
  }
}

/** For what belongs to one person. */
export function person(user: AdminUser | null): AdminUser {
  if (!user) throw new AdminRefusal(403, 'forbidden', 'This user may not do that.');
  return user;
}
