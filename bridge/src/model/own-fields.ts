import type { Story } from './story.ts';

/** Other sources fill these where they can, and YHA's profile offers to map them. */
export const SENT_FIELDS = ['city', 'district', 'byline'];

/** `reporter` is the part of `byline` that cleaning took from the text. */
export const COMMON_FIELDS = [...SENT_FIELDS, 'reporter'];

/** What `metaMap` can copy besides the site's own fields. */
export const STORY_META_FIELDS = ['no', 'version', 'title', 'lead', 'category', 'flash', 'credit'] as const;

/** What it can fill with the story's attachments, each in a form that themes use. No own field's name has a dot. */
export const MEDIA_META_FIELDS = [
  'gallery.ids',
  'gallery.list',
  'gallery.files',
  'video.url',
  'video.id',
] as const;
export type MediaMetaField = (typeof MEDIA_META_FIELDS)[number];

export const META_FIELDS: readonly string[] = [...STORY_META_FIELDS, ...MEDIA_META_FIELDS];

export const isMediaField = (field: string): field is MediaMetaField =>
  MEDIA_META_FIELDS.some((own) => own === field);

/** Null for a name that a field of the site's own may have. */
export function faultInFieldName(name: string): 'bad_field_name' | 'taken_field_name' | null {
  if (!/^\p{L}[\p{L}\d_]{0,49}$/u.test(name)) return 'bad_field_name';
  // A theme may print any meta field, and the usage note is for staff alone.
  return [...STORY_META_FIELDS, 'usageNote'].includes(name) ? 'taken_field_name' : null;
}

/** What a credit line has in braces that is no field, and so would never be filled. */
export function unknownPlaceholders(line: string, ownFields: string[]): string[] {
  return [...line.matchAll(/\{([^{}]*)\}/g)].flatMap(([placeholder, name = '']) =>
    ownFields.includes(name) ? [] : placeholder,
  );
}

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

/** `Magazin, Yaşam` may be one name with a comma in it, or two names. Either meaning matches. */
export const meaningsOf = (typed: string): string[] => [typed, ...namesIn(typed)];
