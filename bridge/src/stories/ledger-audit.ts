import { randomUUID } from 'node:crypto';
import { queueAssetAudit } from '../media/audit.ts';
import { clock } from '../model/clock.ts';
import type { Job } from '../model/job.ts';
import { isSetAside } from '../model/joining.ts';
import { type StoryRecord, wasRemoved } from '../model/story-record.ts';
import type { LedgerEntry } from '../protocol/link.ts';
import { queueCarrierRecall } from '../queue/carrier-jobs.ts';
import { Lane } from '../queue/lane.ts';
import { closeGap, type Gap, gapOnSite, queueCancel, queueStoryFetch } from '../queue/story-jobs.ts';
import type { Store } from '../store/store.ts';
import type { Site } from '../wordpress/site.ts';
import { writeToLedger } from './joining/record.ts';
import { mirrorEntry } from './mirror-entry.ts';
import type { Writing } from './writing.ts';

const PAGE = 250;

/** One story on both sides. Either may be missing. */
export interface Pair {
  no: string;
  record: StoryRecord | undefined;
  entry: LedgerEntry | undefined;
}

export interface AuditPage {
  pairs: Pair[];
  /** Anything that the bridge heard after this time is newer than the page. */
  askedAt: number;
  /** Where the next page starts; null after the last. */
  next: string | null;
}

/** A page of the plugin's ledger, beside the bridge's stories in the same range. */
export async function readAuditPage(store: Store, site: Site, after: string): Promise<AuditPage> {
  const askedAt = clock.now();
  const entries = await site.call('ledger', { after, limit: PAGE });
  const lastEntry = entries.length === PAGE ? (entries.at(-1)?.no ?? null) : null;
  const records = store.stories.between(after, lastEntry, PAGE);
  const next = records.length === PAGE ? (records.at(-1)?.no ?? null) : lastEntry;

  const pairs = new Map<string, Pair>(
    records.map((record) => [record.no, { no: record.no, record, entry: undefined }]),
  );
  for (const entry of entries) {
    if (next !== null && Buffer.compare(Buffer.from(entry.no), Buffer.from(next)) > 0) break;
    pairs.set(entry.no, { no: entry.no, record: pairs.get(entry.no)?.record, entry });
  }
  return { pairs: [...pairs.values()], askedAt, next };
}

export type Difference = Gap | 'unknown_story' | 'outdated_record';

/** What `repair` would mend. A story that the bridge is working on is expected to differ. */
export function differenceIn(
  store: Store,
  { no, record, entry = noEntry(no) }: Pair,
  askedAt: number,
): Difference | null {
  if (!record) return 'unknown_story';
  if (store.mirror.heardSince(no, askedAt) || store.jobs.about(no).some(({ failed }) => !failed)) return null;
  const onSite: StoryRecord = {
    ...record,
    cancelled:
      entry.cancelled || store.cancellations.of(no).some(({ id }) => !entry.revivedFrom.includes(id)),
    ledgerCancelled: entry.cancelled,
    ledgerVersion: entry.version,
    postStatus: entry.postStatus ?? (record.state === 'removed' ? 'deleted' : null),
  };
  const isMirrored =
    onSite.ledgerCancelled === record.ledgerCancelled &&
    onSite.ledgerVersion === record.ledgerVersion &&
    (onSite.postStatus === record.postStatus || (wasRemoved(onSite) && wasRemoved(record)));
  return gapOnSite(onSite) ?? (isMirrored ? null : 'outdated_record');
}

/** Takes the ledger's word for what is on the site, and queues what the site lacks. */
export function repair(store: Store, { no, record, entry }: Pair, askedAt: number): void {
  if (record) keepWhatOnlyTheMirrorKnows(store, record, entry);
  if (!mirrorEntry(store, entry ?? noEntry(no), askedAt)) return;

  if (entry?.cancelled && store.cancellations.inForce(no).length === 0) {
    // The bridge was restored to before this cancellation. It records it again, in case the site is restored later.
    store.cancellations.add(
      no,
      `site:${randomUUID()}`,
      Math.max(entry.version, record?.announcedVersion ?? 1),
    );
    queueCancel(store, no);
  }
  if (isSetAside(store.joinings.of(no)) && !entry?.revisions.at(-1)?.joining) writeToLedger(store, no);
  if (closeGap(store, no)) store.history.add(no, 'resent');
  if (record && !record.hadPost && entry) queueStoryFetch(store, no);
}

/** A post that an editor had taken off the site must not come back public when it is made again. */
function keepWhatOnlyTheMirrorKnows(store: Store, record: StoryRecord, entry: LedgerEntry | undefined): void {
  const isLost = !entry?.postStatus;
  if (isLost && record.creation && (record.state === 'draft' || record.state === 'pending')) {
    store.stories.setCreation(record.no, { ...record.creation, status: record.state });
  }
}

function noEntry(no: string): LedgerEntry {
  return {
    no,
    revision: 0,
    version: 0,
    postId: null,
    postStatus: null,
    postTitle: null,
    postDate: null,
    embargo: { kind: 'none' },
    cancelled: false,
    edited: false,
    revivedFrom: [],
    kills: [],
    held: false,
    staleFigure: false,
    unseenChange: false,
    revisions: [],
    pick: null,
  };
}

/** Compares the whole ledger after either side was restored. The job's payload is how far it has come. */
export function auditLane({ store, log, site, attempts }: Writing): Lane {
  async function auditNextPage(job: Job<'audit'>): Promise<void> {
    const { pairs, askedAt, next } = await readAuditPage(store, site, job.payload ?? '');
    store.transaction(() => {
      for (const pair of pairs) repair(store, pair, askedAt);
      if (next !== null) return store.jobs.advance(job, next);
      store.jobs.complete(job);
      queueAssetAudit(store);
      queueCarrierRecall(store);
    });
  }

  return new Lane(store, log, {
    name: 'upkeep',
    isReady: () => site.gate.isOpen,
    work: ([job]) => attempts.trySite([job], () => auditNextPage(job)),
  });
}
