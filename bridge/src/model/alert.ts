import type { Channel } from './delivery.ts';
import { instant } from './instant.ts';
import type { Instant } from './story.ts';

export type AlertKind =
  | 'silent_wire'
  | 'stuck_queue'
  | 'cancellation_not_applied'
  | 'notice_in_words'
  | 'stale_page'
  | 'embargo_overdue'
  | 'failed_stories'
  | 'misread_stories'
  | 'bad_signatures'
  | 'site_unreachable'
  | 'cannot_store'
  | 'backup_failing'
  | 'restore_waiting'
  | 'shop_webhook_disabled'
  | 'telegram_failing'
  | 'notify_webhook_failing'
  | 'source_failing'
  | 'source_quiet'
  | 'source_gap';

/** Something that the person on duty must hear of, as it stood when it was raised. */
export interface Alert {
  kind: AlertKind;
  /** Each sender has its own `bad_signatures`, and each wire its own `source_` alerts. */
  source?: Channel;
  sourceName?: string;
  since: Instant;
  /** The numbers of the first few stories that the alert is about. */
  stories?: string[];
  /** For `stale_page`, those stories' addresses. */
  addresses?: string[];
  /** The last error, where there is one. For `stale_page`, the cache's headers. */
  cause?: string;
  /** That error's code, which the plugin words. */
  code?: string;
}

/** English sentences that the plugin translates. `{source}` stands for the source's name. */
export interface AlertWording {
  problem: string;
  fix: string;
}

export type WordedAlert = Alert & AlertWording;

/** An alert's start or end. */
export interface AlertChange extends Alert {
  /** The same on every try, so that a receiver can drop a repeat. */
  id: string;
  state: 'failing' | 'recovered';
  at: Instant;
}

export interface AlertRecord {
  open: Alert[];
  /** What the webhook has not accepted yet, oldest first. */
  unsent: AlertChange[];
}

export function alertSince(kind: AlertKind, since: number, more: Partial<Alert> = {}): Alert {
  return { kind, since: instant(since), ...more };
}

/** Says what is wrong at `now`. `open` are the alerts that have been raised already. */
export type AlertFinder = (circumstances: { now: number; open: Alert[] }) => (Alert | false)[];

export function alertKey({ kind, source }: Pick<Alert, 'kind' | 'source'>): string {
  return source ? `${kind}:${source}` : kind;
}
