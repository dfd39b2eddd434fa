import { z } from 'zod';
import type { Failure } from '../../model/errors.ts';
import { STORY_VIEWS, type StoryFilter } from '../../model/story-filter.ts';
import { instant } from '../values.ts';

export interface AdminRoute {
  payload: z.ZodType;
  result: z.ZodType;
  /** What the screens get, where WordPress adds to the bridge's result. */
  resultOnScreen?: z.ZodType;
  /** A change must name its user, and works once. */
  changes?: true;
  /** WordPress has checked the capability already. This guards against a mistake there. */
  administratorsOnly?: true;
  /** It also answers authors while `authorsRead` is on, with nothing of a story that is not open to them. */
  forReaders?: true;
}

export type AdminRoutes = Record<string, AdminRoute>;

/** A part of a result that has its type in `model/`. The bridge makes it, so the compiler's check is enough. */
export const fromModel = <Type>() => z.custom<Type>();

export const failure = fromModel<Failure>();
export const storyNo = z.string().min(1).max(190);
export const oneStory = z.object({ no: storyNo });
export const searchText = z.string().trim().max(200).default('');
export const pageNumber = z.int().min(1).max(100_000).default(1);

/** How many stories or photos one call may name. */
export const MOST_AT_ONCE = 100;
export const someStories = z.object({ stories: z.array(oneStory).max(MOST_AT_ONCE) });

export const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ rows: z.array(row), hasMore: z.boolean() });
export type Page<Row> = z.infer<ReturnType<typeof pageOf<z.ZodType<Row>>>>;

const name = z.string().max(200);
const names = z
  .union([z.array(name).max(MOST_AT_ONCE), name])
  .default([])
  .transform((given) => [given].flat().filter(Boolean));
const time = z.union([instant, z.literal('')]).default('');
export const storyFilter = z.object({
  view: z.enum(STORY_VIEWS).default('all'),
  search: searchText,
  category: names,
  city: names,
  source: names,
  copiesOf: name.default(''),
  flashOnly: z.boolean().default(false),
  photoOnly: z.boolean().default(false),
  from: time,
  until: time,
}) satisfies z.ZodType<StoryFilter>;
