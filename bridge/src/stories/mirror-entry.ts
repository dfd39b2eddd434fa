import type { DeskPick } from '../model/story-record.ts';
import type { LedgerEntry } from '../protocol/link.ts';
import { queueWrite } from '../queue/story-jobs.ts';
import type { Store } from '../store/store.ts';
import { followJoinings } from './joining/from-ledger.ts';
import { followKills } from './notices/kills.ts';
import { followLedger } from './wire/follow-ledger.ts';

/**
 * Takes in the site's word on a story. With `askedAt` it is believed even if the ledger has gone back, unless newer
 * word has come since then. Returns whether it was taken.
 */
export function mirrorEntry(store: Store, entry: LedgerEntry, askedAt?: number): boolean {
  const { ledgerVersion, pick } = store.stories.findOrAdd(entry.no);
  const isTaken = askedAt === undefined ? store.mirror.update(entry) : store.mirror.overwrite(entry, askedAt);
  if (!isTaken) return false;
  store.stories.setFlag(entry.no, 'edits_cancelled', entry.cancelled && entry.edited);
  followJoinings(store, entry, followLedger(store, entry, ledgerVersion));
  followKills(store, entry);
  if (entry.pick && !pick) {
    // The bridge was restored to before the pick, and the site takes no write that lacks it.
    store.stories.setPick(entry.no, JSON.parse(entry.pick) as DeskPick);
    queueWrite(store, entry.no);
  }
  return true;
}
