import type { Intake } from '../worker/intake.ts';
import type { Services } from '../worker/services.ts';

export class Feed {
  /** False from the start until the first pull has been stored, or three seconds have passed. */
  caughtUp = true;

  constructor(
    readonly services: Services,
    readonly intake: Intake,
  ) {}

  start(): void {}

  /** A verified delivery from the agency has been stored. */
  nudge(): void {}

  async stop(): Promise<void> {}
}
