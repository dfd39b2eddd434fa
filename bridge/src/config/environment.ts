import fs from 'node:fs';
import { parseEnv } from 'node:util';
import { readTextFile } from './text-file.ts';

export type Environment = Record<string, string | undefined>;

/** The process's variables over those of `.env`. Values are trimmed, and an empty one counts as not set. */
export function readEnvironment(file = '.env', inherited: Environment = process.env): Environment {
  const saved = fs.existsSync(file) ? (parseEnv(readTextFile(file)) as Environment) : {};
  const variables = [...Object.entries(saved), ...Object.entries(inherited)];
  return Object.fromEntries(
    variables.map(([name, value]) => [name.trim(), value?.trim()]).filter(([, value]) => value),
  );
}
