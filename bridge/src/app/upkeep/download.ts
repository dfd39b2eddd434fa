import fs from 'node:fs/promises';
import { clock } from '../../model/clock.ts';
import { BridgeError, type Failure, toFailure } from '../../model/errors.ts';
import type { UpkeepStatus } from '../../protocol/admin/upkeep.ts';
import type { BackupFolder } from '../../store/backup-folder.ts';

/** PHP holds a few times this in memory while it passes a piece on. */
const PIECE_BYTES = 2 ** 20;
const KEPT_MS = 3_600_000;

/** The copy without the sources' secrets, which an administrator downloads through WordPress. */
export class Download {
  #preparing: Promise<void> | null = null;
  #failure: Failure | null = null;
  #readAt = 0;

  constructor(private readonly folder: BackupFolder) {}

  status(): UpkeepStatus['download'] {
    const isPreparing = this.#preparing !== null;
    const [file = null] = isPreparing ? [] : this.folder.list('without-secrets');
    return { isPreparing, file, failure: this.#failure };
  }

  /** Whoever asks while one is being made gets that one. */
  prepare(): void {
    this.#failure = null;
    this.#preparing ??= this.folder
      .add('without-secrets', 1)
      .catch((thrown) => void (this.#failure = toFailure(BridgeError.from(thrown))))
      .finally(() => (this.#preparing = null));
  }

  async finish(): Promise<void> {
    await this.#preparing;
  }

  /** Null unless `name` is that of the prepared copy, so no other file can be read. */
  async read(name: string, offset: number): Promise<{ bytes: number; piece: string } | null> {
    const file = this.folder.list('without-secrets').find((prepared) => prepared.name === name);
    if (!file) return null;
    this.#readAt = clock.now();
    const handle = await fs.open(this.folder.pathOf(file));
    const { buffer, bytesRead } = await handle
      .read(Buffer.alloc(PIECE_BYTES), 0, PIECE_BYTES, offset)
      .finally(() => handle.close());
    return { bytes: file.bytes, piece: buffer.toString('base64', 0, bytesRead) };
  }

  removeIfIdle(): void {
    for (const file of this.folder.list('without-secrets')) {
      if (clock.now() - Math.max(Date.parse(file.at), this.#readAt) > KEPT_MS) this.folder.remove(file);
    }
  }
}
