/** What the checks find, and what has gone wrong lately. */
import type { Failure } from './errors.ts';
import type { Instant } from './story.ts';

export type CheckName =
  | 'configuration'
  | 'database'
  | 'backups'
  | 'bridge'
  | 'wordpress'
  | 'plugin'
  | 'site clock'
  | 'api'
  | 'agency clock'
  | 'media hosts'
  | 'photo sizes'
  | 'outside check'
  | 'webhook audit'
  | 'sources'
  | 'shop webhook'
  | 'shop api';

/** One line of a finding. For a warning or a failure, it gives the cause and the fix. */
export interface Remark {
  /** An English sentence that the screen translates. Each `{name}` in it stands for one of `values`. */
  text?: string;
  values?: Record<string, string | number>;
  /** The error behind it. */
  failure?: Failure;
  /** Another program's words, which are not translated. */
  detail?: string;
}

export interface Finding {
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  remarks: Remark[];
}

export type NamedFinding = Finding & { name: CheckName };

export function fillIn(text: string, values: Remark['values'] = {}): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

export interface LoggedError extends Failure {
  /** The source's id, or the story's or the file's number. */
  subject: string | null;
  /** When it last happened. */
  at: Instant;
  times: number;
}
