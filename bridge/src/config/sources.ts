/** The sources file, which lists the wires other than YHA. */
import path from 'node:path';
import querystring from 'node:querystring';
import { z } from 'zod';
import { wordAmong } from '../model/any-case.ts';
import { PERSONAL_CHANNEL } from '../model/delivery.ts';
import { BridgeError } from '../model/errors.ts';
import { PRESET_NAMES, SOURCE_ID, type Transport, YHA } from '../model/source.ts';
import { cleanLine } from '../model/text.ts';
import { isTimeZone } from '../model/time-zone.ts';
import type { Environment } from './environment.ts';
import { readTextFile } from './text-file.ts';
import { hostList, secretList } from './values.ts';

const MOST_SOURCES = 100;
const WAYS_IN = ['folder', 'url', 'push'] as const;
/** Each of these keys means something only beside the other. */
const BELONGS_WITH = { everySeconds: 'url', user: 'url', password: 'url', secret: 'push' } as const;

const text = z.string('must be text, in double quotes.').trim().min(1, 'is empty.');

function wholeNumber(least: number, most: number) {
  const fix = `must be a whole number from ${least} to ${most}.`;
  const typed = (value: unknown) =>
    typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return z.preprocess(typed, z.int(fix).min(least, fix).max(most, fix));
}

const entrySchema = z.strictObject(
  {
    id: z
      .string('is missing. Give the source a short id, such as "iha".')
      .regex(SOURCE_ID, 'must be up to 32 lower-case letters, digits, "-" and "_", such as "iha".')
      .refine((id) => id !== YHA.id && id !== PERSONAL_CHANNEL, "is the bridge's own. Choose another."),
    name: text.max(100, 'is longer than 100 characters.').transform(cleanLine).optional(),
    folder: text.optional(),
    url: z.url({ protocol: /^https?$/, error: 'must start with http:// or https://.' }).optional(),
    everySeconds: wholeNumber(1, 86_400).optional(),
    user: z.union([text, z.int().transform(String)], 'must be text, in double quotes.').optional(),
    password: z.string('must be text, in double quotes.').optional(),
    push: wordAmong(['superdesk', 'standard-webhooks'], 'must be superdesk or standard-webhooks.').optional(),
    secret: text.optional(),
    preset: wordAmong(PRESET_NAMES, 'must be iha, dha or aa.').optional(),
    timeZone: text.refine(isTimeZone, 'must name a zone, such as "Europe/Istanbul".').optional(),
    emptyEmbargo: wordAmong(['hold', 'none'], 'must be hold or none.').default('hold'),
    mediaHosts: z
      .union([z.string(), z.array(z.string()).transform((hosts) => hosts.join(' '))], 'must list host names.')
      .pipe(hostList)
      .default([]),
    quietMinutes: wholeNumber(0, 525_600).optional(),
  },
  'must be an object, such as { "id": "ajans", "folder": "/srv/wires/ajans" }.',
);

type Entry = z.infer<typeof entrySchema>;

export interface PolledAddress {
  /** It often holds a password, so only its origin is ever shown. */
  url: URL;
  everySeconds: number | null;
  login: { user: string; password: string } | null;
}

export type PushSecret =
  { scheme: 'superdesk'; secret: string } | { scheme: 'standard-webhooks'; keys: Buffer[] };

type WayIn =
  | { transport: 'folder'; folder: string }
  | ({ transport: 'poll' } & PolledAddress)
  | ({ transport: 'push' } & PushSecret);

export type Wire<Only extends Transport = Transport> = Extract<WayIn, { transport: Only }> & {
  id: string;
  name: string;
  preset: (typeof PRESET_NAMES)[number] | null;
  timeZone: string | null;
  emptyEmbargo: 'hold' | 'none';
  mediaHosts: string[];
  quietMinutes: number | null;
};

type Complain = (key: string | null, message: string) => void;

/** Throws one error that names every key to fix, and never a value. */
export function readWires(environment: Environment): Wire[] {
  const file = environment.YHA_SOURCES;
  if (file === undefined) return [];
  const listed = parseList(file);
  const problems: string[] = [];
  const wires: Wire[] = [];

  for (const [index, written] of listed.entries()) {
    const before = problems.length;
    const complain: Complain = (key, message) =>
      problems.push(`${labelOf(written, index)}${key === null ? '' : `: "${key}"`} ${message}`);
    const entry = checkEntry(written, environment, complain);
    const wayIn = entry && problems.length === before && wayInOf(entry, path.dirname(file), complain);
    if (!wayIn) continue;
    const { id, name = id, preset = null, timeZone = null, quietMinutes = null } = entry;
    if (wires.some((wire) => wire.id === id)) complain('id', 'is already taken by an earlier source.');
    const { emptyEmbargo, mediaHosts } = entry;
    wires.push({ id, name, preset, timeZone, emptyEmbargo, mediaHosts, quietMinutes, ...wayIn });
  }
  if (problems.length > 0) throw refusal(file, problems);
  return wires;
}

function parseList(file: string): unknown[] {
  const source = readTextFile(file);
  let listed: unknown;
  try {
    listed = JSON.parse(source);
  } catch (thrown) {
    // The parser's own message quotes the file, which may hold a password.
    const position = /at position (\d+)/.exec((thrown as SyntaxError).message)?.[1];
    const place = position ? ` at line ${source.slice(0, Number(position)).split('\n').length}` : '';
    throw refusal(file, [`It is not valid JSON${place}. Check its commas, quotes and backslashes.`]);
  }
  if (!Array.isArray(listed)) throw refusal(file, ['It must be a list: put the sources between [ and ].']);
  if (listed.length > MOST_SOURCES) throw refusal(file, [`It lists more than ${MOST_SOURCES} sources.`]);
  return listed;
}

function checkEntry(written: unknown, environment: Environment, complain: Complain): Entry | undefined {
  let isFilled = true;
  function fill(value: unknown, key: string): unknown {
    if (Array.isArray(value)) return value.map((one) => fill(one, key));
    if (typeof value !== 'string') return value ?? undefined;
    return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      if (environment[name] !== undefined) return environment[name];
      complain(key, `needs the variable ${name}. Set it in the environment or in .env.`);
      isFilled = false;
      return '';
    });
  }

  const isObject = typeof written === 'object' && written !== null && !Array.isArray(written);
  const filled = isObject
    ? Object.fromEntries(Object.entries(written).map(([key, value]) => [key, fill(value, key)]))
    : written;
  if (!isFilled) return undefined;
  const { data, error } = entrySchema.safeParse(filled);
  for (const issue of error?.issues ?? []) {
    if (issue.code !== 'unrecognized_keys') complain(issue.path[0]?.toString() ?? null, issue.message);
    else
      for (const key of issue.keys)
        complain(key, `is not one of ${Object.keys(entrySchema.shape).join(', ')}.`);
  }
  return data;
}

function wayInOf(entry: Entry, besideFile: string, complain: Complain): WayIn | void {
  const given = WAYS_IN.filter((key) => entry[key] !== undefined);
  if (given.length !== 1) return complain(null, 'needs exactly one of "folder", "url" and "push".');
  for (const [key, partner] of Object.entries(BELONGS_WITH)) {
    if (entry[key as keyof Entry] !== undefined && given[0] !== partner) complain(key, `needs "${partner}".`);
  }
  const { folder, url, push, secret } = entry;
  if (folder !== undefined) return { transport: 'folder', folder: path.resolve(besideFile, folder) };
  if (url !== undefined) return polled(new URL(url), entry, complain);
  if (secret === undefined) return complain('secret', 'is missing. A push is taken only when it is signed.');
  if (push === 'superdesk') return { transport: 'push', scheme: push, secret };
  const { data: keys, error } = secretList("Copy it from the sender's settings.").safeParse(secret);
  if (error) return complain('secret', error.issues[0]?.message ?? '');
  return { transport: 'push', scheme: 'standard-webhooks', keys };
}

function polled(url: URL, entry: Entry, complain: Complain): WayIn | void {
  const unescaped = (part: string) => (part === '' ? undefined : querystring.unescape(part));
  const { user = unescaped(url.username), password = unescaped(url.password), everySeconds = null } = entry;
  if (user === undefined && password !== undefined) return complain('user', 'is missing beside "password".');
  url.username = url.password = url.hash = '';
  const login = user === undefined ? null : { user, password: password ?? '' };
  return { transport: 'poll', url, everySeconds, login };
}

function labelOf(written: unknown, index: number): string {
  const id = (written as { id?: unknown } | null)?.id;
  return `Source ${index + 1}${typeof id === 'string' && SOURCE_ID.test(id) ? ` (${id})` : ''}`;
}

function refusal(file: string, problems: string[]): BridgeError {
  const list = problems.map((problem) => `\n  - ${problem}`).join('');
  return new BridgeError('bad_configuration', 'permanent', `Fix the sources file ${file}:${list}`);
}
