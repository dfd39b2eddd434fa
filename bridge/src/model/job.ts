import type { Failure } from './errors.ts';
import type { Subject } from './event.ts';

/** Each lane is worked on its own, so that nothing slow stands in front of something urgent. */
export type LaneName =
  | 'cancel'
  | 'urgent'
  | 'release'
  | 'bulk'
  | 'fetch'
  | 'upkeep'
  | 'asset'
  | 'photo'
  | 'video'
  | 'keep'
  | 'shop';

/** The key of these jobs is a story's `no`. */
export const STORY_JOB_KINDS = ['cancel', 'write', 'release', 'fetch'] as const;

export type JobKind =
  | (typeof STORY_JOB_KINDS)[number]
  | 'fetch-asset'
  | 'fetch-trial'
  | 'audit'
  | 'asset'
  | 'asset-file'
  | 'asset-audit'
  | 'keep-file'
  | 'shop-event';

export const MAX_ATTEMPTS = 5;

/** Adding it starts the comparison of the whole ledger, from its first page. */
export const LEDGER_AUDIT: NewJob = { kind: 'audit', key: 'ledger', lane: 'upkeep' };

export interface NewJob {
  kind: JobKind;
  key: string;
  lane: LaneName;
  /** Each source's jobs are taken in turn. Unless given, it is that of the story or asset that `key` names. */
  source?: string;
  /** Within a lane and a source, lower goes first. */
  priority?: number;
  payload?: unknown;
}

export interface Job extends Required<NewJob> {
  id: number;
  /** Grows when the job is asked for again, so that a run which began earlier cannot finish it. */
  generation: number;
  queuedAt: number;
  attempts: number;
  /** The last try's, also while more are to come. */
  failure: Failure | null;
}

/** A version that the agency announced without its text. The payload of every fetch job. */
export interface Pointer {
  subject: Subject;
  version: number;
  address: string | null;
  sentAt: number;
  archiveOnly: boolean;
}

/** 1, 2, 4 and then 8 s, which leaves time to resume within 15 s of an outage's end. */
export function backoffMs(failures: number): number {
  return 1000 * 2 ** Math.min(failures - 1, 3);
}
