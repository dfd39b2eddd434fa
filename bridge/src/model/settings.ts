import { z } from 'zod';
import { wordAmong } from './any-case.ts';
import { sameName } from './casing.ts';
import { NOTIFICATION_KINDS } from './notification.ts';
import type { Cleaning } from './cleaning.ts';
import { LIMITS } from './limits.ts';
import { META_FIELDS, namesIn } from './own-fields.ts';
import { ownFieldName, profileChangesSchema, words } from './profile-changes.ts';
import { DAYS, hourRange } from './shift.ts';
import { defaultCreditOf, type NamedSource, SOURCE_ID, YHA } from './source.ts';
import { cleanLine } from './text.ts';

const status = wordAmong(['desk', 'draft', 'pending', 'publish']);
const wordpressId = z.int().positive();
const name = z.string().trim().min(1).max(200);
const postType = z.string().regex(/^[a-z0-9_-]{1,20}$/, 'Expected a post type key, such as "post"');
const sourceId = z.string().regex(SOURCE_ID, 'Expected the id of a source, such as "iha"');
const metaKey = z.string().refine((key) => /^[\w.-]{1,100}$/.test(key), {
  error: 'Expected a meta key of up to 100 letters from a to z, digits, "_", "." or "-"',
  params: { code: 'bad_meta_key' },
});
const metaField = z
  .string()
  .trim()
  .refine(
    (field) => META_FIELDS.includes(field) || ownFieldName.safeParse(field).success,
    `Expected an own field such as "city", or one of ${META_FIELDS.join(', ')}. The usage note is for staff alone`,
  );
export const RESERVED_META_KEY = /^_(yha|wp|edit)_|^_thumbnail_id$/i;
export const RESERVED_MESSAGE = 'WordPress or this plugin keeps its own records under this key';
const ruleMetaKey = metaKey.refine((key) => !RESERVED_META_KEY.test(key), {
  error: RESERVED_MESSAGE,
  params: { code: 'reserved' },
});
const metaValue = z.union([
  z.string().max(500),
  z.number().transform(String),
  z.boolean().transform((on) => String(Number(on))),
]);
const expiringValue = z.strictObject({ value: metaValue, minutes: z.int().min(1).max(525_600) });

const taxonomy = z.string().regex(/^[\w-]{1,32}$/, 'Expected a taxonomy key, such as "category"');
const phrase = name.refine((text) => /[\p{L}\p{N}]/u.test(text), {
  error: 'Expected a word or a phrase. Signs alone match nothing',
  params: { code: 'no_words' },
});

/** What both a rule and a placement can give a new post. */
const postEffects = {
  postType: postType.optional(),
  addCategories: z.array(wordpressId).optional(),
  addTags: z.array(name).optional(),
  setMeta: z
    .record(
      ruleMetaKey,
      z.union([metaValue, expiringValue], 'Expected text, or { "value": text, "minutes": 1 or more }'),
    )
    .optional(),
};

/** A place on the site, such as the front page's slider, as the theme knows it. Editors choose it when picking. */
const placementSchema = z.strictObject({
  name,
  ...postEffects,
  /** In the theme's own taxonomies. A missing term is created. */
  addTerms: z.array(z.strictObject({ taxonomy, name })).max(20).optional(),
});

/** A rule matches when every condition that it has does; a list matches when any of its entries does. */
const ruleSchema = z.strictObject({
  name,
  when: z.strictObject({
    categories: z.array(name).optional(),
    priority: wordAmong(['flash', 'normal']).optional(),
    tags: z.array(name).optional(),
    titleWords: z.array(name).optional(),
    /** These two read the headline, the lead and the body. */
    textWords: z.array(phrase).optional(),
    withoutWords: z.array(phrase).optional(),
    hasPhoto: z.boolean().optional(),
    hours: z.array(hourRange).optional(),
    days: z.array(wordAmong(DAYS)).optional(),
    fields: z.record(ownFieldName, words.pipe(z.array(name))).optional(),
    sources: z.array(name).optional(),
  }),
  then: z.strictObject({
    skip: z.boolean().optional(),
    status: status.optional(),
    author: wordpressId.optional(),
    ...postEffects,
    /** Later rules are tried too. */
    continue: z.boolean().optional(),
  }),
});

export const settingsSchema = z.strictObject({
  newStoryStatus: status.default('draft'),
  /** Null means the site's first administrator. */
  author: wordpressId.nullable().default(null),
  postType: postType.default('post'),
  holdDuplicates: z.boolean().default(false),
  holdUsageNotes: z.boolean().default(true),
  /** Usage terms that an administrator has read, and that are no usage note on that wire's stories. */
  acceptedTerms: z
    .array(z.strictObject({ source: sourceId, text: z.string().trim().min(1).max(10_000) }))
    .max(1000)
    .default([]),
  /** 0 publishes a story of any age. */
  maxAgeMinutes: z.int().min(0).max(525_600).default(120),
  publishingHeld: z.boolean().default(false),
  profileConfirmed: z.boolean().default(false),
  /** What the set-up screen has changed in the agency profile. */
  profile: profileChangesSchema.default({}),
  rules: z.array(ruleSchema).max(100).default([]),
  placements: z.array(placementSchema).max(LIMITS.placements).default([]),
  /** What a story takes when no editor has chosen its photos. Null is every photo. */
  unattendedPhotos: z.int().min(0).max(LIMITS.mediaPerStory).nullable().default(null),
  unattendedVideo: z.boolean().default(true),

  categoryMap: z
    .array(z.strictObject({ name, termId: wordpressId }))
    .max(1000)
    .default([]),
  /** Null means WordPress's own default category. */
  defaultCategory: wordpressId.nullable().default(null),
  createCategories: z.boolean().default(false),
  taxonomyMap: z
    .array(z.strictObject({ field: ownFieldName, taxonomy }))
    .max(20)
    .default([]),

  lead: wordAmong(['excerpt', 'paragraph', 'both']).default('excerpt'),
  /** A known provider's frame or quoted post becomes an embed block. */
  embeds: z.boolean().default(false),
  creditLine: z.string().trim().max(300).default('Kaynak: Yazar Haber Ajansı (YHA)'),
  /** A wire that has no entry gets `Kaynak: <its name> / {reporter}`. */
  sourceCredits: z
    .array(z.strictObject({ source: sourceId, line: z.string().trim().max(300) }))
    .max(100)
    .default([]),
  showTimes: z.boolean().default(false),
  correctionNotice: z.string().trim().max(300).default(''),
  metaMap: z
    .array(z.strictObject({ field: metaField, key: metaKey }))
    .max(50)
    .default([]),

  /** A plugin that stamps a watermark while PHP resizes needs `wordpress`. */
  photoSizes: wordAmong(['bridge', 'wordpress']).default('bridge'),

  feedMode: wordAmong(['instant', 'poll', 'sse', 'off']).default('instant'),
  /** How often `poll` mode reads the feed. */
  feedPollSeconds: z.int().min(5).max(3600).default(30),

  /** Empty means the site's administration address. */
  alertEmail: z.union([z.email(), z.literal('')]).default(''),
  /** 0 turns the silent-wire alert off. */
  silentWireMinutes: z.int().min(0).max(10_080).default(180),

  notifyTelegram: z.array(wordAmong(NOTIFICATION_KINDS)).default([]),
  notifyWebhook: z.array(wordAmong(NOTIFICATION_KINDS)).default([]),
  notifyLanguage: wordAmong(['tr', 'en']).default('tr'),
  /** Authors may read the wire, without what is embargoed, withheld or cancelled, and act on nothing. */
  authorsRead: z.boolean().default(false),
  /** For the photos and video of stories that wait on the desk. */
  deskDiskMegabytes: z.int().min(0).max(1_000_000).default(2000),
  keepDeskDays: z.int().min(1).max(365).default(14),
  keepDeliveriesDays: z.int().min(2).max(3650).default(30),
  keepHistoryDays: z.int().min(30).max(36_500).default(730),
  keepShopEventsDays: z.int().min(1).max(365).default(7),
});

export type Settings = z.infer<typeof settingsSchema>;
export type MediaLimit = Pick<Settings, 'unattendedPhotos' | 'unattendedVideo'>;
/** What a post was first written with. One that an earlier release wrote was not cleaned, and has no limit. */
export type Presentation = Pick<Settings, 'lead' | 'creditLine'> &
  Partial<MediaLimit> & { cleaning?: Cleaning };
export type Rule = z.infer<typeof ruleSchema>;
export type Placement = z.infer<typeof placementSchema>;

/** In the order in which they are defined. */
export function placementsNamed(names: string[], defined: Placement[]): Placement[] {
  return defined.filter((placement) => names.some((name) => sameName(name, placement.name)));
}

/** An entry may list several of the agency's categories with commas. One that has the name alone comes first. */
export function mappingOf(category: string, categoryMap: Settings['categoryMap']) {
  return (
    categoryMap.find(({ name }) => sameName(name, category)) ??
    categoryMap.find(({ name }) => namesIn(name).some((listed) => sameName(listed, category)))
  );
}

/** Terms that differ only in line breaks or spacing count as the same. */
export function hasAccepted({ acceptedTerms }: Settings, terms: Settings['acceptedTerms'][number]): boolean {
  const wording = cleanLine(terms.text);
  return acceptedTerms.some(({ source, text }) => source === terms.source && cleanLine(text) === wording);
}

/** The settings as they apply to one source's stories: each wire has a credit line of its own. */
export function settingsFor(settings: Settings, from: NamedSource): Settings {
  if (from.id === YHA.id) return settings;
  const creditLine =
    settings.sourceCredits.find(({ source }) => source === from.id)?.line ?? defaultCreditOf(from);
  return { ...settings, creditLine };
}
