/** Checks one source's entry, wherever it was written. No message repeats a value, since that may be a password. */
import { z } from 'zod';
import { apiKey, hostList } from '../../config/values.ts';
import { wordAmong } from '../../model/any-case.ts';
import { cleaningKeys } from '../../model/cleaning.ts';
import { PERSONAL_CHANNEL } from '../../model/delivery.ts';
import { unknownPlaceholders } from '../../model/own-fields.ts';
import { settingsSchema } from '../../model/settings.ts';
import { SOURCE_ID, type SourceEntry, type SourceOptions, type SourceProblem } from '../../model/source.ts';
import { cleanLine } from '../../model/text.ts';
import { isTimeZone } from '../../model/time-zone.ts';
import { parametersOf, replaceSecrets, splitAddress } from '../address.ts';
import { isEncoding } from '../formats/decode.ts';
import { PRESETS } from '../formats/presets/presets.ts';
import { isObject } from '../json.ts';
import { CONNECTION_KEYS, kindOf, type SourceKind } from '../registry.ts';
import { maskOf } from '../secrets.ts';
import type { Complain } from '../source.ts';
import { phraseKeys } from './phrase-keys.ts';

const LONGEST = { value: 2000, password: 500, mediaHosts: 100 };
const PRESET_NAMES = Object.keys(PRESETS);
const WAYS_IN = ['folder', 'url', 'push'] as const;

const NOT_TEXT = 'must be text, in double quotes.';
const longerThan = (limit: number) => `is longer than ${limit} characters.`;
const text = z.string(NOT_TEXT).trim().min(1, 'is empty.').max(LONGEST.value, longerThan(LONGEST.value));
const asText = (value: unknown) => (Number.isInteger(value) ? String(value) : value);
/** Its spaces count. */
const password = z.string(NOT_TEXT).max(LONGEST.password, longerThan(LONGEST.password));
const parameter = z.preprocess(
  (value) => (Array.isArray(value) ? value.join(',') : asText(value)),
  password.refine((value) => value.isWellFormed(), NOT_TEXT),
);

function wholeNumber(least: number, most: number) {
  const fix = `must be a whole number from ${least} to ${most}.`;
  const typed = (value: unknown) =>
    typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return z.preprocess(typed, z.int(fix).min(least, fix).max(most, fix));
}

const optionalKeys = z
  .object({
    name: text.max(100, longerThan(100)).transform(cleanLine),
    folder: text,
    url: text.pipe(z.url({ protocol: /^https?$/, error: 'must start with http:// or https://.' })),
    query: z.record(z.string(), parameter, 'must be an object, such as { "category": "2" }.'),
    everySeconds: wholeNumber(1, 86_400),
    user: z.preprocess(asText, text),
    password,
    apiKey: text.pipe(apiKey),
    push: wordAmong(['superdesk', 'standard-webhooks'], 'must be superdesk or standard-webhooks.'),
    secret: text,
    preset: wordAmong(PRESET_NAMES, `must be one of ${PRESET_NAMES.join(', ')}.`),
    timeZone: text.refine(isTimeZone, 'must name a zone, such as "Europe/Istanbul".'),
    emptyEmbargo: wordAmong(['hold', 'none'], 'must be hold or none.'),
    encoding: text.refine(isEncoding, 'must name an encoding, such as "windows-1254".'),
    mediaHosts: z
      .union([z.string(), z.array(z.string()).transform((hosts) => hosts.join(' '))], 'must list host names.')
      .pipe(hostList)
      .transform((hosts) => [...new Set(hosts)])
      .refine((hosts) => hosts.length <= LONGEST.mediaHosts, `lists more than ${LONGEST.mediaHosts} hosts.`),
    quietMinutes: wholeNumber(0, 525_600),
    resends: z.boolean('must be true or false.'),
    clean: cleaningKeys.clean,
    replace: cleaningKeys.replace.unwrap(),
    dropLines: cleaningKeys.dropLines.unwrap(),
    ...phraseKeys,
  })
  .partial();

const entrySchema = z.strictObject(
  {
    id: z
      .string('is missing. Give the source a short id, such as "iha".')
      .regex(SOURCE_ID, 'must be up to 32 lower-case letters, digits, "-" and "_", such as "iha".')
      .refine((id) => id !== PERSONAL_CHANNEL, "is the bridge's own. Choose another."),
    ...optionalKeys.shape,
  },
  'must be an object, such as { "id": "ajans", "url": "https://ajans.example/rss" }.',
);

/** Checks each value alone. A key whose value is null counts as left out. */
export function readEntry(written: unknown): { entry: SourceEntry } | { problems: SourceProblem[] } {
  const { data, error } = entrySchema.safeParse(withoutNulls(written));
  if (data) return { entry: splitAddress(data) };
  const problems = error.issues.flatMap((issue): SourceProblem[] => {
    const path = issue.path.slice(0, issue.path[0] === 'query' ? 2 : 1).join('.');
    if (issue.code !== 'unrecognized_keys' || path !== '') {
      const code =
        issue.message.startsWith('is missing') || issue.message === 'is empty.' ? 'missing' : 'invalid';
      return [{ path, code, message: issue.message }];
    }
    const message = `is not one of ${Object.keys(entrySchema.shape).join(', ')}.`;
    return issue.keys.map((key) => ({ path: key, code: 'unknown_key', message }));
  });
  return { problems };
}

function withoutNulls(value: unknown): unknown {
  if (!isObject(value)) return value;
  const filled = Object.entries(value).filter(([, one]) => one !== null && one !== undefined);
  return Object.fromEntries(filled.map(([key, one]) => [key, key === 'query' ? withoutNulls(one) : one]));
}

/** Checks that the keys of a whole entry fit together, and finds its transport and reader. */
export function checkEntry(entry: SourceEntry): { kind: SourceKind } | { problems: SourceProblem[] } {
  const problems: SourceProblem[] = [];
  const complain: Complain = (path, code, message) => void problems.push({ path, code, message });
  const kind = kindOf(entry);
  if (!kind || WAYS_IN.filter((key) => entry[key] !== undefined).length > 1) {
    const message = 'needs exactly one of "folder", "url" and "push".';
    return { problems: [{ path: '', code: kind ? 'invalid' : 'missing', message }] };
  }

  const { keys, check } = kind.transport;
  for (const key of CONNECTION_KEYS) {
    if (entry[key] === undefined || keys.includes(key)) continue;
    complain(key, 'not_for_this_kind', `does not apply to this source, which takes ${keys.join(', ')}.`);
  }
  const parameters = Object.keys(parametersOf(entry));
  for (const key of Object.keys(entry.query ?? {})) {
    if (parameters.includes(key)) continue;
    const fix =
      parameters.length > 0 ? `is not one of ${parameters.join(', ')}.` : 'is not known. Put it in "url".';
    complain(`query.${key}`, 'unknown_key', fix);
  }
  if (keys.includes('user') && entry.password !== undefined && entry.user === undefined) {
    complain('user', 'missing', 'is missing beside "password".');
  }
  check?.(entry, complain);
  return problems.length > 0 ? { problems } : { kind };
}

/** The credit line is kept apart from the entry, since it is also a setting. Null restores the default. */
export function readCreditLine(
  written: unknown,
  ownFields: string[],
): { line?: string | null } | { problems: SourceProblem[] } {
  const refused = (message: string) => ({
    problems: [{ path: 'creditLine', code: 'invalid' as const, message }],
  });
  const { data: line, error } = settingsSchema.shape.creditLine.unwrap().nullish().safeParse(written);
  if (error) return refused('must be text of up to 300 characters.');
  const unknown = unknownPlaceholders(line ?? '', ownFields);
  if (unknown.length === 0) return { line };
  return refused(`names ${unknown.join(', ')}, which no story has. The fields are ${ownFields.join(', ')}.`);
}

export function optionsOf(entry: SourceEntry): SourceOptions {
  const {
    preset = null,
    timeZone = null,
    emptyEmbargo = 'hold',
    encoding = null,
    quietMinutes = null,
  } = entry;
  const { resends = preset !== null, clean = preset !== null, replace = [], dropLines = [] } = entry;
  const { killPhrases, correctionPhrases, embargoPhrases } = entry;
  return {
    ...{ killPhrases, correctionPhrases, embargoPhrases },
    ...{ preset, timeZone, emptyEmbargo, encoding, quietMinutes, resends, clean, replace, dropLines },
    address: entry.url === undefined ? null : baseOf(entry.url, entry),
  };
}

/** The last part of the path plays no part in a relative address, and is where an address often has its token. */
function baseOf(url: string, entry: SourceEntry): string {
  return new URL(
    '.',
    replaceSecrets(new URL(url), entry, ({ name }) => maskOf(name)),
  ).href;
}
