import type { Logger } from 'pino';
import { type Alert, alertSince } from '../../model/alert.ts';
import { clock } from '../../model/clock.ts';
import { BridgeError, toFailure } from '../../model/errors.ts';
import { instant } from '../../model/instant.ts';
import type { BackupFile, UpkeepStatus } from '../../protocol/admin/upkeep.ts';
import type { BackupFolder } from '../../store/backup-folder.ts';
import { isStorageOutage } from '../../store/database.ts';
import type { Facts, FactTypes } from '../../store/facts.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const KEPT = 2;

type Tries = FactTypes['backup'];

/** The files say when one is due, so neither a restart nor a restore puts a backup off. */
export function backupStatus(files: BackupFile[], tries: Tries | null, now: number): UpkeepStatus['backups'] {
  // A time that is still ahead came from a wrong clock.
  const newest = files.map(({ at }) => Date.parse(at)).find((at) => at <= now);
  const dueAt = newest === undefined ? 0 : newest + DAY_MS;
  const notBefore = tries?.notBefore ?? now + HOUR_MS;
  return {
    files,
    nextAt: instant(Math.max(dueAt, notBefore > now + HOUR_MS ? now : notBefore)),
    failure: dueAt <= now ? (tries?.failure ?? null) : null,
  };
}

export class DailyBackup {
  /** A full disk must still raise the alert, so this lives in memory and is saved when it can be. */
  #tries: Tries | null;

  constructor(
    private readonly folder: BackupFolder,
    private readonly facts: Facts,
    private readonly log: Logger,
  ) {
    this.#tries = facts.get('backup');
  }

  status(): UpkeepStatus['backups'] {
    return backupStatus(this.folder.list('daily'), this.#tries, clock.now());
  }

  findAlert(now: number): Alert | false {
    const failure = this.#tries?.failure && this.status().failure;
    return failure
      ? alertSince('backup_failing', now, { code: failure.code, cause: failure.message })
      : false;
  }

  async makeIfDue(): Promise<void> {
    if (this.#tries === null) return this.#waitAnHour(null);
    if (Date.parse(this.status().nextAt) > clock.now()) return;
    // The try is noted first, so that a backup which kills the process is not repeated at every start.
    this.#waitAnHour(this.#tries.failure);
    try {
      await this.folder.add('daily', KEPT);
      this.#waitAnHour(null);
      this.log.info('Made the daily backup');
    } catch (thrown) {
      if (this.folder.isAbandoned)
        return this.log.info('Put off the daily backup, as the bridge is stopping');
      const failure = toFailure(BridgeError.from(thrown));
      this.#waitAnHour(failure);
      this.log.error({ code: failure.code }, failure.message);
    }
  }

  #waitAnHour(failure: Tries['failure']): void {
    this.#tries = { notBefore: clock.now() + HOUR_MS, failure };
    try {
      this.facts.set('backup', this.#tries);
    } catch (thrown) {
      if (!isStorageOutage(thrown)) throw thrown;
    }
  }
}
