import { type Settings, settingsSchema } from './settings.ts';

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
    for (const issue of error?.issues ?? []) {
      const { message, code, origin, minimum, maximum } = issue as Omit<SettingProblem, 'path'>;
      problems.push({ path: [key, ...issue.path].join('.'), message, code, origin, minimum, maximum });
    }
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, changes };
}
