import fs from 'node:fs';
import path from 'node:path';
import type { Services } from '../app/services.ts';
import { Loop } from '../queue/loop.ts';
import { assetLane } from './asset-lane.ts';
import { fileLane } from './file-lane.ts';
import { queueAsset } from './queue.ts';
import { MediaSource } from './source.ts';

const REVISIT_EVERY_MS = 250;

/** The lanes that move photos and video, none of which ever holds up text. */
export class Media {
  readonly #folder: string;
  readonly #source: MediaSource;
  readonly #parts;

  constructor(
    private readonly services: Services,
    stopping: AbortSignal,
  ) {
    const { config, api, log } = services;
    this.#folder = path.join(config.dataDir, 'downloads');
    this.#source = new MediaSource(api, config.mediaHosts);
    const files = { source: this.#source, folder: this.#folder, stopping };
    this.#parts = [
      assetLane(services, stopping),
      fileLane(services, { kind: 'photo', ...files }),
      fileLane(services, { kind: 'video', ...files }),
      Loop.every(REVISIT_EVERY_MS, 'asset clock', log, () => this.#queueWhatIsDue()),
    ];
  }

  start(): void {
    // A bridge that was killed leaves its downloads behind.
    fs.rmSync(this.#folder, { recursive: true, force: true });
    fs.mkdirSync(this.#folder);
    for (const part of this.#parts) part.start();
  }

  async stop(): Promise<void> {
    await Promise.all(this.#parts.map((part) => part.stop()));
    await this.#source.close();
  }

  #queueWhatIsDue(): void {
    const { store } = this.services;
    for (const { id } of store.assets.dueForRevisit(Date.now())) {
      store.transaction(() => {
        store.assets.update(id, { revisitAt: null });
        queueAsset(store, id);
      });
    }
  }
}
