import type { z } from 'zod';
import type { DESK_ROUTES } from '../../../bridge/src/protocol/admin.ts';
import { call } from './beat.ts';

export type {
  Choice,
  Connection,
  DeskPost,
  DeskStory,
  DeskStoryDetail,
  SiteCategories,
  SiteChoices,
  UnseenChanges,
  Verdict,
} from '../../../bridge/src/protocol/admin.ts';

type Routes = typeof DESK_ROUTES;
export type Route = keyof Routes;
export type Payload<R extends Route> = z.input<Routes[R]['payload']>;
export type Result<R extends Route> = z.output<
  Routes[R] extends { resultOnScreen: infer Extended } ? Extended : Routes[R]['result']
>;

export async function ask<R extends Route>(route: R, payload: Payload<R>): Promise<Result<R>> {
  const path = `/yha-haber/v1/desk/${route}`;
  const reply = await call<{ result: Result<R> }>({ path, method: 'POST', data: payload });
  return reply.result;
}
