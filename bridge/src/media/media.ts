import type { Asset, Story } from '../model/story.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Arrival } from '../worker/accept.ts';
import type { Done } from '../worker/results.ts';
import type { Services } from '../worker/services.ts';

/** The worker calls all but `start` and `stop` inside a transaction. */
export class Media {
  constructor(readonly services: Services) {}

  start(): void {}

  async stop(): Promise<void> {}

  assetArrived(_asset: Asset, _arrival: Arrival): void {}

  assetCancelled(_id: string): void {}

  /** Before each write of a story: queues its files, and returns how long the write should wait for the lead photo. */
  prepare(_story: Story, _record: StoryRecord): number {
    return 0;
  }

  written(_story: Story, _result: Done): void {}
}
