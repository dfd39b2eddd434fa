import { sameName } from './casing.ts';
import { RESERVED_MESSAGE, RESERVED_META_KEY, type Settings, settingsSchema } from './settings.ts';

export interface SettingProblem {
  /** Such as `rules.0.then.status`. */
  path: string;
  message: string;
  /** The schema's own terms, from which a screen words the problem in its language. */
  code?: string;
  origin?: string;
  minimum?: number;
  maximum?: number;
}

export type SettingsCheck =
  { ok: true; changes: Partial<Settings> } | { ok: false; problems: SettingProblem[] };

export function isSettingKey(key: string): key is keyof Settings {
  return Object.hasOwn(settingsSchema.shape, key);
}

export function unknownSettingMessage(): string {
  return `There is no such setting. The settings are: ${Object.keys(settingsSchema.shape).join(', ')}`;
}

/** What the schema lets through but cannot be meant. Settings that a release stored like this still load. */
export function findConflicts({
  categoryMap = [],
  metaMap = [],
  sourceCredits = [],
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
  const keys = metaMap.map(({ key }) => key);
  return [
    ...repeats(
      categoryMap.map(({ name }) => name),
      (index) => `categoryMap.${index}.name`,
      sameName,
    ),
    ...repeats(keys, (index) => `metaMap.${index}.key`),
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
    if (!error) problems.push(...findConflicts({ [key]: data }));
    for (const issue of error?.issues ?? []) {
      const { message, code, origin, minimum, maximum } = issue as Omit<SettingProblem, 'path'>;
      problems.push({ path: [key, ...issue.path].join('.'), message, code, origin, minimum, maximum });
    }
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, changes };
}
