import type { Failure } from './errors.ts';

export interface ShopEvent {
  topic: string;
  /** What its events stay in order for, such as `order:12`, or an `action.*` topic. */
  resource: string;
  /** Null for an `action.*` event, which is no state: two that are the same both count. */
  state: ResourceState | null;
}

export interface ResourceState {
  /** Null when the payload has no `date_modified_gmt`. */
  modifiedAt: number | null;
  digest: string;
}

/** How the catch-up stands. */
export interface CatchUpState {
  /** Everything modified before this time, by the shop's clock, has been looked at. */
  doneUntil: number;
  /** The topics of the webhooks that point here and that the shop has switched off. */
  disabled: { topics: string[]; since: number } | null;
  failure: Failure | null;
}
