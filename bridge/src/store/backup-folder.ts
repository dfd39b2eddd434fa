import fs from 'node:fs';
import path from 'node:path';
import { clock } from '../model/clock.ts';
import { BridgeError } from '../model/errors.ts';
import { instant } from '../model/instant.ts';
import type { BackupFile } from '../protocol/admin/upkeep.ts';
import { type Database, DATABASE_FILE } from './database.ts';
import { inChild } from './in-child.ts';

export type BackupKind = 'daily' | 'without-secrets';

const DRAFT = 'unfinished-';
/** A copy leaves this much free, for deliveries and photos. */
const RESERVE_BYTES = 200e6;

/** In UTC, and without the colons that some file managers refuse. */
export const timeInName = (at: number) => instant(at).replace(/:|\.\d+/g, '');

export const inMegabytes = (bytes: number) => Math.ceil(bytes / 1e6);

/** Some file systems report no size at all. */
export function freeBytesIn(folder: string): number {
  const { blocks, bavail, bsize } = fs.statfsSync(folder);
  return blocks === 0 ? Infinity : bavail * bsize;
}

/** The copies that the bridge makes itself. Other files in the folder are a person's, and are left alone. */
export class BackupFolder {
  readonly #folder: string;
  readonly #abandoning = new AbortController();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Database,
    private readonly dataDir: string,
    private readonly means = { inChild, reserveBytes: RESERVE_BYTES },
  ) {
    this.#folder = path.join(dataDir, 'backups');
  }

  pathOf({ name }: BackupFile): string {
    return path.join(this.#folder, name);
  }

  /** The newest first. */
  list(kind: BackupKind): BackupFile[] {
    const form = new RegExp(`^${kind}-(\\d{4}-\\d\\d-\\d\\dT\\d\\d)(\\d\\d)(\\d\\d)Z\\.sqlite$`);
    const names = this.#names().sort().reverse();
    return names.flatMap((name) => {
      const time = Date.parse(`${form.exec(name)?.slice(1).join(':')}Z`);
      const stats = fs.statSync(path.join(this.#folder, name), { throwIfNoEntry: false });
      return stats && !Number.isNaN(time) ? { name, at: instant(time), bytes: stats.size } : [];
    });
  }

  remove(file: BackupFile): void {
    fs.rmSync(this.pathOf(file), { force: true });
  }

  /** What a crash left. Only the serving bridge may call this, before it adds a copy. */
  removeDrafts(): void {
    for (const name of this.#names()) if (name.startsWith(DRAFT)) fs.rmSync(path.join(this.#folder, name));
  }

  /** Adds a copy, and leaves `kept` of its kind. Copies are made one at a time, so that each knows its room. */
  add(kind: BackupKind, kept: number): Promise<void> {
    const written = this.#writing.then(() => this.#write(kind, kept));
    this.#writing = written.catch(() => {});
    return written;
  }

  /** Makes the copy that is under way fail at once, and every later one. */
  abandon(): void {
    this.#abandoning.abort();
  }

  get isAbandoned(): boolean {
    return this.#abandoning.signal.aborted;
  }

  /** A folder that cannot be read must not stop the bridge. The next copy fails there, and says why. */
  #names(): string[] {
    try {
      return fs.readdirSync(this.#folder);
    } catch {
      return [];
    }
  }

  async #write(kind: BackupKind, kept: number): Promise<void> {
    // The child of a bridge that was killed may still be at work on its own draft.
    const draft = path.join(this.#folder, DRAFT + process.pid);
    const name = `${kind}-${timeInName(clock.now())}.sqlite`;
    const { signal } = this.#abandoning;
    try {
      signal.throwIfAborted();
      const surplus = this.list(kind).slice(kept - 1);
      this.#makeRoom(surplus);
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      fs.writeFileSync(draft, '', { mode: 0o600 });
      const options = { withoutSecrets: kind === 'without-secrets' };
      await this.means.inChild(
        'copyDatabase',
        [path.join(this.dataDir, DATABASE_FILE), draft, options],
        signal,
      );
      const handle = await fs.promises.open(draft, 'r+');
      await handle.sync().finally(() => handle.close());
      fs.renameSync(draft, path.join(this.#folder, name));
      for (const file of surplus) if (file.name !== name) this.remove(file);
    } catch (thrown) {
      for (const file of [draft, `${draft}-journal`])
        await fs.promises.rm(file, { force: true }).catch(() => {});
      const error = BridgeError.from(thrown);
      if (error.code !== 'internal') throw error;
      const message = `Cannot write a backup in ${this.#folder} (${error.message}). Check the disk, its quota and the folder's permissions.`;
      throw new BridgeError('backup_failed', 'permanent', message, { cause: thrown });
    }
  }

  /** The copies that the new one replaces go first only when that is what it takes. */
  #makeRoom(surplus: BackupFile[]): void {
    const size = this.db.count(
      'SELECT (page_count - freelist_count) * page_size AS count FROM pragma_page_count, pragma_freelist_count, pragma_page_size',
    );
    const lacking = size + this.means.reserveBytes - freeBytesIn(this.dataDir);
    if (lacking <= 0) return;
    if (lacking <= surplus.reduce((sum, { bytes }) => sum + bytes, 0))
      return surplus.forEach((file) => this.remove(file));
    const message = `There is no room for a backup in ${this.dataDir}. Free at least ${inMegabytes(lacking)} MB on its disk.`;
    throw new BridgeError('no_room', 'permanent', message, { values: { size: `${inMegabytes(size)} MB` } });
  }
}
