import fs from 'node:fs';
import { parse } from 'dotenv';
import { BridgeError } from '../model/errors.ts';
import { readTextFile } from './text-file.ts';

export type Environment = Record<string, string | undefined>;

/** The process's variables over those of `.env`. Values are trimmed, and an empty one counts as not set. */
export function readEnvironment(file = '.env', inherited: Environment = process.env): Environment {
  const saved = fs.existsSync(file) ? readSaved(file) : {};
  const variables = [...Object.entries(saved), ...Object.entries(inherited)];
  return Object.fromEntries(
    variables.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value),
  );
}

function readSaved(file: string): Environment {
  const saved = parse(readTextFile(file));
  const mangled = ['YHA_DATA_DIR', 'YHA_PROFILE', 'YHA_SOURCES'].find((name) =>
    /[\r\n]/.test(saved[name] ?? ''),
  );
  if (!mangled) return saved;
  throw new BridgeError(
    'bad_configuration',
    'permanent',
    `${mangled} in ${file} holds a line break, which is what \\n and \\r mean in double quotes. Use single quotes.`,
  );
}

/** The variables whose value ends at a `#` that was probably meant as part of it. */
export function cutShortIn(file: string): string[] {
  const lines = fs.existsSync(file) ? readTextFile(file) : '';
  const cut = lines.matchAll(
    /^[ \t]*(?:export )?[ \t]*([\w.-]+)[ \t]*=[ \t]*(?:[^\s'"`#][^#\r\n]*)?(?<![ \t])#/gm,
  );
  return [...cut].map(([, name = '']) => name);
}
