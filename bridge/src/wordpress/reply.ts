import type { Dispatcher } from 'undici';
import { z } from 'zod';
import { BridgeError } from '../model/errors.ts';
import type { FailureCode } from '../model/failure-codes.ts';
import { readRetryAfter } from '../model/retry-after.ts';
import { pluginFailure } from '../protocol/link/route.ts';

/** WordPress asks for ten minutes during an update that takes seconds, so its 503 is obeyed up to this. */
const LONGEST_MAINTENANCE_WAIT_MS = 10_000;
const LONGEST_RATE_LIMIT_WAIT_MS = 15 * 60_000;

const answer = z.object({
  yhaBridge: z.number(),
  pluginVersion: z.string(),
  home: z.string(),
  timeZone: z.string().default(''),
  proof: z.string(),
  mark: z.int(),
  rewound: z.boolean(),
  result: z.unknown(),
});
const refusal = z.object({
  yhaBridge: z.number(),
  error: pluginFailure,
});

export type Answer = z.infer<typeof answer>;

/** The plugin's answer, or an error that says what came instead. Nothing else counts as done. */
export function readAnswer({ statusCode, headers }: Dispatcher.ResponseData, text: string): Answer {
  const json = parseOrNull(text) ?? parseOrNull(replyAmidNoise(text));
  const answered = answer.safeParse(json).data;
  if (statusCode === 200 && answered) return answered;

  const refused = refusal.safeParse(json).data?.error;
  const [code, message] = refused
    ? [refused.code, `The plugin refused the call. ${refused.message}`]
    : explain(statusCode, headers.location, text);
  const retryAfterMs = waitAskedFor(statusCode, headers['retry-after']);
  const values = {
    status: String(statusCode),
    ...(headers.location && { address: excerpt(String(headers.location)) }),
  };
  const siteWide = statusCode === 429 || retryAfterMs !== undefined || refused?.code === 'unavailable';
  throw new BridgeError(code, siteWide ? 'outage' : 'retryable', message, { retryAfterMs, values });
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Another plugin's warnings may stand before and after the reply. The proof still says whether it is genuine. */
function replyAmidNoise(text: string): string {
  const start = text.search(/\{\s*"yhaBridge"/);
  if (start < 0) return '';
  const rest = text.slice(start);
  let [depth, inString] = [0, false];
  for (const { 0: token, index } of rest.matchAll(/\\.|["{}]/g)) {
    if (token === '"') inString = !inString;
    else if (!inString && token === '{') depth += 1;
    else if (!inString && token === '}' && --depth === 0) return rest.slice(0, index + 1);
  }
  return '';
}

function explain(status: number, location: unknown, text: string): [code: FailureCode, message: string] {
  const seen = `"${excerpt(text)}"`;
  if (status >= 300 && status < 400) {
    const target = excerpt(String(location));
    return [
      'site_redirects',
      `WP_URL redirects to ${target}, which is not followed. Set WP_URL to that site.`,
    ];
  }
  if (status === 404) {
    return [
      'plugin_missing',
      "WordPress has no route of the plugin's. Activate YHA Bridge, and check WP_URL.",
    ];
  }
  if (status === 401 || status === 403) {
    const fix = 'Let /yha-haber/v1/ through the firewall or security plugin.';
    return ['site_blocks', `Something in front of the plugin answered ${status}: ${seen}. ${fix}`];
  }
  if (status === 413) {
    const fix = "Raise its limit, such as nginx's client_max_body_size.";
    return ['too_large', `The web server in front of WordPress refused the call as too large. ${fix}`];
  }
  if (status === 200 && text.includes('"yhaBridge"')) {
    const fix = 'Fix the plugin or theme that prints it, and turn display_errors off.';
    return ['unreadable_reply', `WordPress printed something beside its answer: ${seen}. ${fix}`];
  }
  if (status === 200) {
    return [
      'unreadable_reply',
      `WP_URL answered with a page, not the plugin's reply: ${seen}. Check WP_URL.`,
    ];
  }
  return ['site_error', `WordPress answered ${status}: ${seen}. Its PHP or web server log has the cause.`];
}

/** The first words of a reply, without its markup. */
function excerpt(text: string): string {
  return text
    .slice(0, 20_000)
    .replace(/<(style|script)\b[^]*?(<\/\1>|$)/gi, ' ')
    .replace(/(<[^<>]*>|[\s\p{Cc}])+/gu, ' ')
    .trim()
    .slice(0, 240);
}

function waitAskedFor(status: number, header: unknown): number | undefined {
  if (status !== 429 && status !== 503) return undefined;
  const wait = readRetryAfter(header);
  return wait && Math.min(wait, status === 503 ? LONGEST_MAINTENANCE_WAIT_MS : LONGEST_RATE_LIMIT_WAIT_MS);
}
