import type { AlertRecord } from '../model/alert.ts';
import type { Failure } from '../model/errors.ts';
import type { CatchUpState } from '../model/shop.ts';
import type { Sleep } from '../model/sleep.ts';
import type { LoggedError } from '../model/upkeep.ts';
import { type Database, fromJson } from './database.ts';

/** Single values that outlive the process, and that commands read while it runs. */
export interface FactTypes {
  alerts: AlertRecord;
  /** By its setting, why a channel did not take its last notification. */
  channelTroubles: Record<
    string,
    { fingerprint: string; since: number; cause: string; mayPass: boolean } | null
  >;
  /** When the bridge was last known to be running. */
  awakeAt: number;
  /** When the daily backup may be tried next, and why the last try failed. */
  backup: { notBefore: number; failure: Failure | null };
  /** What was under way at each of the latest crashes. */
  crashes: string[];
  /** The latest errors of the log, the newest first. */
  errors: LoggedError[];
  /** The identity of the site that this bridge is paired with. */
  home: string;
  /** The highest mark seen in the site's replies. */
  mark: number;
  /** The configured Telegram group, and the supergroup that it has become. */
  movedChat: { from: string; to: string };
  /** The last notification that each channel has dealt with. */
  notified: Record<string, number>;
  /** Written only to see whether writing works. */
  probedAt: number;
  shop: CatchUpState;
  /** Present while WordPress cannot be reached, or refuses the bridge. */
  siteOutage: Failure & { since: number };
  /** The site's zone or fixed offset, as it last said. */
  timeZone: string;
  sleeps: Sleep[];
  /** What the site last said about the files that it takes. */
  uploadTerms: { siteLimit: number };
}

export class Facts {
  constructor(private readonly db: Database) {}

  get<Key extends keyof FactTypes>(key: Key): FactTypes[Key] | null {
    return fromJson(
      this.db.get<{ value: string }>('SELECT value FROM facts WHERE key = ?', key)?.value ?? null,
    );
  }

  /** Until the site has answered once, it is taken to be in Turkey. */
  siteZone(): string {
    return this.get('timeZone') ?? 'Europe/Istanbul';
  }

  set<Key extends keyof FactTypes>(key: Key, value: FactTypes[Key] | null): void {
    if (value === null) this.db.run('DELETE FROM facts WHERE key = ?', key);
    else this.db.run('INSERT OR REPLACE INTO facts (key, value) VALUES (?, ?)', key, JSON.stringify(value));
  }
}
