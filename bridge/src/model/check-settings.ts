import type { z } from 'zod';
import { sameName } from './casing.ts';
import { META_FIELDS, unknownPlaceholders } from './own-fields.ts';
import { emptiedRequiredKeys, REQUIRED_MESSAGE } from './profile-changes.ts';
import {
  type Placement,
  RESERVED_MESSAGE,
  RESERVED_META_KEY,
  type Settings,
  settingsSchema,
} from './settings.ts';

export interface SettingProblem {
  /** Such as `rules.0.then.status`. */
  path: string;
  message: string;
  /** The schema's own terms, from which a screen words the problem in its language. */
  code?: string;
  origin?: string;
  minimum?: number;
  maximum?: number;
  /** What could be used in the place of an unknown field. */
  names?: string[];
}

export type SettingsCheck =
  { ok: true; changes: Partial<Settings> } | { ok: false; problems: SettingProblem[] };

export function isSettingKey(key: string): key is keyof Settings {
  return Object.hasOwn(settingsSchema.shape, key);
}

export function unknownSettingMessage(): string {
  return `There is no such setting. The settings are: ${Object.keys(settingsSchema.shape).join(', ')}`;
}

/** Mistakes that are refused on saving. They are kept out of the schema, so that settings stored earlier still load. */
export function findConflicts({
  categoryMap = [],
  metaMap = [],
  sourceCredits = [],
  rules = [],
  placements = [],
  profile = {},
}: Partial<Settings>): SettingProblem[] {
  const repeats = (
    values: string[],
    pathOf: (index: number) => string,
    isSame = (one: string, other: string) => one === other,
  ) =>
    values.flatMap((value, index) =>
      values.findIndex((other) => isSame(value, other)) < index
        ? {
            path: pathOf(index),
            code: 'repeated',
            message: 'An earlier entry has this already. Remove one of the two',
          }
        : [],
    );
  // MySQL compares meta keys without case, so `Spot` would overwrite `spot`.
  const sameKey = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();
  const keys = metaMap.map(({ key }) => key);
  const repeatedMeta = (path: string, setMeta: object = {}) => {
    const metaKeys = Object.keys(setMeta);
    return repeats(metaKeys, (index) => `${path}.setMeta.${metaKeys[index]}`, sameKey);
  };
  return [
    ...repeats(
      categoryMap.map(({ name }) => name),
      (index) => `categoryMap.${index}.name`,
      sameName,
    ),
    ...repeats(keys, (index) => `metaMap.${index}.key`, sameKey),
    ...rules.flatMap(({ then }, index) => repeatedMeta(`rules.${index}.then`, then.setMeta)),
    ...repeats(
      placements.map(({ name }) => name),
      (index) => `placements.${index}.name`,
      sameName,
    ),
    ...placements.flatMap(({ setMeta }, index) => repeatedMeta(`placements.${index}`, setMeta)),
    ...placements.flatMap((placement, index) =>
      hasEffect(placement)
        ? []
        : {
            path: `placements.${index}.name`,
            code: 'empty_placement',
            message:
              'This placement would change nothing. Give it the meta, terms or post type that the theme wants',
          },
    ),
    ...emptiedRequiredKeys(profile).map((key) => ({
      path: `profile.${key}`,
      code: 'field_required',
      message: REQUIRED_MESSAGE,
    })),
    ...repeats(
      sourceCredits.map(({ source }) => source),
      (index) => `sourceCredits.${index}.source`,
    ),
    ...keys.flatMap((key, index) =>
      RESERVED_META_KEY.test(key)
        ? { path: `metaMap.${index}.key`, code: 'reserved', message: RESERVED_MESSAGE }
        : [],
    ),
  ];
}

function hasEffect({ postType, setMeta = {}, addCategories, addTags, addTerms }: Placement): boolean {
  const lists = [Object.keys(setMeta), addCategories, addTags, addTerms];
  return postType !== undefined || lists.some((list) => list?.length);
}

/** A setting that names a field which no story has would never match or print. */
export function findUnknownFields(
  { creditLine = '', sourceCredits = [], metaMap = [], taxonomyMap = [], rules = [] }: Partial<Settings>,
  ownFields: string[],
): SettingProblem[] {
  const problem = (path: string, field: string, names: string[]) => ({
    path,
    code: 'unknown_field',
    names,
    message: `No story has the field ${field}. Use one of ${names.join(', ')}, or first add it to the profile's "fields"`,
  });
  const inField = (path: string, field: string, names = ownFields) =>
    names.includes(field) ? [] : problem(path, field, names);
  const placeholders = ownFields.map((name) => `{${name}}`);
  const inLine = (path: string, line: string) =>
    unknownPlaceholders(line, ownFields).map((unknown) => problem(path, unknown, placeholders));
  return [
    ...inLine('creditLine', creditLine),
    ...sourceCredits.flatMap(({ line }, index) => inLine(`sourceCredits.${index}.line`, line)),
    ...metaMap.flatMap(({ field }, index) =>
      inField(`metaMap.${index}.field`, field, [...META_FIELDS, ...ownFields]),
    ),
    ...taxonomyMap.flatMap(({ field }, index) => inField(`taxonomyMap.${index}.field`, field)),
    ...rules.flatMap(({ when }, index) =>
      Object.keys(when.fields ?? {}).flatMap((field) =>
        inField(`rules.${index}.when.fields.${field}`, field),
      ),
    ),
  ];
}

/** `within` is the path of the value that was parsed. */
export function problemsIn(error: z.ZodError, within: string[] = []): SettingProblem[] {
  return error.issues.map((issue) => {
    // Zod reports a bad key of a record as "invalid key", with the real reason inside.
    const reason = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
    const { message, origin, minimum, maximum } = reason as Omit<SettingProblem, 'path'>;
    const code: string = (reason.code === 'custom' && reason.params?.code) || reason.code;
    return { path: [...within, ...issue.path].join('.'), message, code, origin, minimum, maximum };
  });
}

/** Checks some or all settings. One bad value refuses the lot. */
export function checkSettings(wanted: Record<string, unknown>): SettingsCheck {
  const changes: Record<string, unknown> = {};
  const problems: SettingProblem[] = [];
  for (const [key, value] of Object.entries(wanted)) {
    if (!isSettingKey(key)) {
      problems.push({ path: key, message: unknownSettingMessage() });
      continue;
    }
    const { data, error } = settingsSchema.shape[key].safeParse(value);
    changes[key] = data;
    problems.push(...(error ? problemsIn(error, [key]) : findConflicts({ [key]: data })));
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, changes };
}
