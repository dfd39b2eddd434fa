import type { Job } from '../model/job.ts';
import type { Store } from '../store/store.ts';
import type { Site } from '../wordpress/site.ts';
import { learnStatuses } from './own-status.ts';
import { isWanted, PRIORITY, queueAsset } from './queue.ts';
import { isKnownByBytes } from './story-files.ts';

const PAGE = 250;

export function queueAssetAudit(store: Store): void {
  store.jobs.add({ kind: 'asset-audit', key: 'assets', lane: 'asset', priority: PRIORITY.audit });
}

/**
 * After a restore or an upgrade, queues the assets and withdrawals that the site lacks, and learns the hashes that the
 * bridge lacks. The job's payload is how far it has come.
 */
export async function auditNextPage(store: Store, site: Site, job: Job<'asset-audit'>): Promise<void> {
  const records = store.assets.page(job.payload ?? '', PAGE);
  const last = records.at(-1);
  if (!last) return store.jobs.complete(job);
  const entries = await site.call('asset/ledger', { ids: records.map(({ id }) => id) });
  const entryById = new Map(entries.map((entry) => [entry.id, entry]));

  store.transaction(() => {
    for (const record of records) {
      const { id, asset, withdrawn } = record;
      const entry = entryById.get(id);
      learnStatuses(store, entry?.statuses);
      const isSameVersion = asset && entry?.version === asset.version && record.fileVersion === asset.version;
      if (isSameVersion && isKnownByBytes(asset))
        store.assets.update(id, { sha256: record.sha256 ?? entry.sha256 });
      if (withdrawn !== (entry?.withdrawn ?? false)) {
        queueAsset(store, id, PRIORITY.withdrawal);
      } else if (asset && asset.version > (entry?.version ?? -1) && isWanted(store, record)) {
        store.assets.update(id, { fileVersion: 0, onSite: null });
        queueAsset(store, id);
      }
    }
    store.jobs.advance(job, last.id);
  });
}
