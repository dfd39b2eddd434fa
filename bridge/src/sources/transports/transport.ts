import type { Logger } from 'pino';
import type { Wire } from '../../config/sources.ts';
import type { DeliveryContext } from '../../model/delivery.ts';
import type { Transport } from '../../model/source.ts';
import type { Wires } from '../../store/wires.ts';
import type { Health } from '../wires/health.ts';

export interface Found extends Pick<DeliveryContext, 'name' | 'foundAtStart' | 'failure'> {
  body: Uint8Array;
}

/** What a transport that fetches documents works with. */
export interface Fetching<Only extends Transport> {
  wire: Wire<Only>;
  wires: Wires;
  health: Health;
  log: Logger;
  stopping: AbortSignal;
  /** Stores the documents and runs `remember` in one transaction, so that a crash neither loses nor repeats any. */
  keep(documents: Found[], remember: () => void): void;
}
