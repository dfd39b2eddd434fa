import { z } from 'zod';
import type { Failure } from '../../model/errors.ts';
import type { SourceEntry, SourceProblem, WayIn } from '../../model/source.ts';
import type { Instant } from '../../model/story.ts';
import { instant, namedSource, nothing } from '../values.ts';
import { type AdminRoutes, failure, fromModel } from './route.ts';

const sourceStatus = namedSource.extend({
  transport: fromModel<WayIn>(),
  /** `quiet`: nothing has come for longer than is usual. `gap`: its feed may have overflowed. */
  standing: z.enum(['working', 'waiting', 'quiet', 'gap', 'failing', 'paused']),
  lastSuccessAt: instant.nullable(),
  lastDeliveryAt: instant.nullable(),
  lastError: fromModel<Failure & { at: Instant }>().nullable(),
  failingSince: instant.nullable(),
  gap: z.object({ from: instant, to: instant }).nullable(),
});
export type SourceStatus = z.infer<typeof sourceStatus>;

const sourceView = sourceStatus.extend({
  preset: z.string().nullable(),
  paused: z.boolean(),
  /** Send it back as `seen`. */
  revision: z.int(),
  declaredBy: z.enum(['file', 'variables']).nullable(),
  /** The keys that only the file or the variables can change. */
  locked: z.array(z.string()),
  /** Without its secrets. One inside `url` is masked, and is kept when that mask is saved again. */
  entry: fromModel<SourceEntry>(),
  /** The keys of the secrets that it has, such as `password` and `query.password`. */
  secrets: z.array(z.string()),
  /** How many stories it has brought today. */
  today: z.int(),
  creditLine: z.string(),
  /** Its photos or videos are at these hosts, which are not allowed. */
  refusedHosts: z.array(z.string()),
});
export type SourceView = z.infer<typeof sourceView>;

const problems = z.array(fromModel<SourceProblem>());

const sourceTrial = z.object({
  /** When there are problems with the entry, the source was not asked. */
  problems,
  failure: failure.nullable(),
  /** Newest first. For a source that cannot be asked for them, the latest that it has sent. */
  headlines: z.array(z.object({ title: z.string(), at: instant.nullable() })),
  /** The feeds that a web page links to, or the address that a redirect leads to. */
  feeds: z.array(z.object({ url: z.string(), title: z.string() })),
  /** The agency's pace allows no request yet. Call again after this long. */
  waitSeconds: z.int(),
});
export type SourceTrial = z.infer<typeof sourceTrial>;

/** An entry's `id` and the keys to change, `creditLine` among them. Null removes a key. */
const changes = z.record(z.string(), z.unknown());
const oneSource = z.object({ id: z.string().max(100) });
const change = { result: z.null(), administratorsOnly: true, changes: true } as const;

const feedStatus = z.object({
  apiConfigured: z.boolean(),
  lastNudgeAt: instant.nullable(),
  lastPullAt: instant.nullable(),
  failure: failure.nullable(),
});
export type FeedStatus = z.infer<typeof feedStatus>;

export const SOURCE_ROUTES = {
  'sources/list': { payload: nothing, result: z.array(namedSource), forReaders: true },
  /** `since` is when today began. Without it, that is midnight on the bridge's machine. */
  'sources/status': {
    payload: z.object({ since: instant.nullish() }),
    result: z.array(sourceView),
    administratorsOnly: true,
  },
  /** `seen` is the revision that the changes were made to, or null for a new source. With problems, nothing is saved. */
  'sources/save': {
    ...change,
    payload: z.object({ entry: changes, seen: z.int().nullable().default(null) }),
    result: z.object({ problems }),
  },
  /** Asks the source as it would be after the changes, and saves nothing. */
  'sources/test': { ...change, payload: z.object({ entry: changes }), result: sourceTrial },
  'sources/pause': { ...change, payload: oneSource },
  'sources/resume': { ...change, payload: oneSource },
  'sources/remove': { ...change, payload: oneSource },
  /** The files that were refused for their host are fetched again. */
  'sources/allow-host': { ...change, payload: oneSource.extend({ host: z.string().max(300) }) },
  /** From now on this wording is no usage note on that source's stories. */
  'sources/accept-terms': {
    payload: z.object({ source: z.string(), text: z.string() }),
    result: z.null(),
    administratorsOnly: true,
    changes: true,
  },
  'feed/status': { payload: nothing, result: feedStatus, administratorsOnly: true },
} satisfies AdminRoutes;
