import type { WireEvent } from './event.ts';

export interface SentField {
  /** Where it is in the story or asset, such as `medya.0.kredi`. */
  path: string;
  /** Shortened to one line. */
  value: string;
}

export interface MappedField {
  /** The profile's key, such as `story.title`. */
  field: string;
  lookedFor: string[];
  found: SentField | null;
}

/** How the profile reads one payload. The lists are empty when it carries no story or asset. */
export interface Mapping {
  event: WireEvent;
  fields: MappedField[];
  leftOver: SentField[];
}
