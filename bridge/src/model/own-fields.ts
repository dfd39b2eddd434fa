import { z } from 'zod';
import type { Story } from './story.ts';

/** Other sources fill these where they can. */
export const COMMON_FIELDS = ['city', 'district', 'byline'];

/** What `metaMap` can copy besides the site's own fields. */
export const STORY_META_FIELDS = ['no', 'version', 'title', 'lead', 'category', 'flash', 'credit'] as const;

/** A theme may print any meta field, and the usage note is for staff alone. */
export const fieldName = z
  .string()
  .trim()
  .regex(/^\p{L}[\p{L}\d_]{0,49}$/u, 'Expected a name of letters, digits and "_", such as "city"')
  .refine((name) => name !== 'usageNote', 'The usage note is for staff alone');

export const ownFieldName = fieldName.refine(
  (name) => !STORY_META_FIELDS.some((taken) => taken === name),
  `Expected a name other than ${STORY_META_FIELDS.join(', ')}`,
);

/** Empty when the story has no such field. */
export function ownField({ fields }: Pick<Story, 'fields'>, name: string): string {
  return (Object.hasOwn(fields, name) && fields[name]) || '';
}

/** A field may hold several names, such as two cities. */
export function namesIn(value: string): string[] {
  return value
    .split(/[,;]/)
    .map((name) => name.trim())
    .filter(Boolean);
}
