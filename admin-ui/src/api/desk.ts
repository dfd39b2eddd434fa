import apiFetch from '@wordpress/api-fetch';
import type { Instant } from '../../../bridge/src/model/story.ts';
import type { AdminRoutes, StoryDetail, StoryRow } from '../../../bridge/src/protocol/admin.ts';
import type { Page } from '../../../bridge/src/protocol/desk.ts';

/** A story's post as WordPress has it at this moment. */
export interface DeskPost {
  status: string;
  date: Instant | null;
  categories: string[];
  photo: string | null;
  editUrl: string | null;
  viewUrl: string | null;
  canPublish: boolean;
  canDismiss: boolean;
}

export interface DeskStory extends StoryRow {
  post: DeskPost | null;
}

export interface DeskStoryDetail extends StoryDetail {
  story: DeskStory;
  /** What publishing would show, with the editors' changes. */
  postText: { title: string; excerpt: string; body: string; photo: string | null } | null;
}

export type Verdict =
  | { no: string; outcome: 'published' | 'scheduled' | 'dismissed' | 'deleted' | 'restored' }
  | { no: string; outcome: 'refused'; message: string };

export interface Connection {
  bridgeUrl: string;
  hasKey: boolean;
  /** True for a value that `wp-config.php` sets. */
  fixed: { bridgeUrl: boolean; linkKey: boolean };
  webhookUrl: string;
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

export interface SiteChoices {
  authors: Choice<number>[];
  categories: Choice<number>[];
  postTypes: Choice<string>[];
  taxonomies: Choice<string>[];
}

export interface SiteCategories {
  categories: Choice<number>[];
  defaultId: number;
}

/** The routes that WordPress answers itself, or adds to. */
interface SiteRoutes {
  'stories/list': {
    payload: AdminRoutes['stories/list']['payload'];
    result: Page<DeskStory> & { others?: DeskStory[] };
  };
  'stories/read': { payload: { no: string }; result: DeskStoryDetail };
  /** `usageNote` is the note that the editor was shown. */
  'posts/publish': { payload: { stories: { no: string; usageNote: string | null }[] }; result: Verdict[] };
  'posts/dismiss': { payload: { stories: { no: string }[] }; result: Verdict[] };
  'posts/restore': { payload: { stories: { no: string }[] }; result: Verdict[] };
  'connection/read': { payload: Record<string, never>; result: Connection };
  'connection/save': { payload: { bridgeUrl?: string; linkKey?: string }; result: Connection };
  categories: { payload: Record<string, never>; result: SiteCategories };
  choices: { payload: Record<string, never>; result: SiteChoices };
}

type Routes = Omit<AdminRoutes, keyof SiteRoutes> & SiteRoutes;
export type Route = keyof Routes;
export type Payload<R extends Route> = Routes[R]['payload'];
export type Result<R extends Route> = Routes[R]['result'];

export async function ask<R extends Route>(route: R, payload: Payload<R>): Promise<Result<R>> {
  const path = `/yha-haber/v1/desk/${route}`;
  const reply = await apiFetch<{ result: Result<R> }>({ path, method: 'POST', data: payload });
  return reply.result;
}
