import { AdminRefusal, type Handlers } from '../../admin-api/route.ts';
import { type AlertFinder, alertSince } from '../../model/alert.ts';
import { YHA } from '../../model/source.ts';
import type { NamedFinding } from '../../model/upkeep.ts';
import type { BRIDGE_ROUTES } from '../../protocol/admin.ts';
import { Loop, type Part } from '../../queue/loop.ts';
import { readDeclared } from '../../sources/manage/declared.ts';
import { BackupFolder } from '../../store/backup-folder.ts';
import { restoreWaitingSince } from '../../store/restore.ts';
import { examine } from '../checks/examine.ts';
import type { Services } from '../services.ts';
import { DailyBackup } from './daily-backup.ts';
import { Download } from './download.ts';
import { maskFor } from './mask.ts';

const LOOK_AT_BACKUPS_EVERY_MS = 60_000;
const SAVE_ERRORS_EVERY_MS = 5000;

type UpkeepRoutes = Pick<typeof BRIDGE_ROUTES, Extract<keyof typeof BRIDGE_ROUTES, `upkeep/${string}`>>;

/** What an administrator with no shell needs of the running bridge: its checks, its errors and its backups. */
export class Upkeep implements Part {
  readonly #folder: BackupFolder;
  readonly #daily: DailyBackup;
  readonly #download: Download;
  readonly #loops: Loop[];
  #checks = { isRunning: false, findings: [] as NamedFinding[] };
  #isStopped = false;

  constructor(private readonly services: Services) {
    const { config, store, log } = services;
    this.#folder = new BackupFolder(store.db, config.dataDir);
    this.#daily = new DailyBackup(this.#folder, store.facts, log);
    this.#download = new Download(this.#folder);
    this.#loops = [
      Loop.every(SAVE_ERRORS_EVERY_MS, 'errors', log, () => this.#saveErrors()),
      Loop.every(LOOK_AT_BACKUPS_EVERY_MS, 'backups', log, () => {
        this.#download.removeIfIdle();
        return this.#daily.makeIfDue();
      }),
    ];
  }

  start(): void {
    this.#folder.removeDrafts();
    for (const loop of this.#loops) loop.start();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    // The next bridge cannot take deliveries until this one has stopped.
    this.#folder.abandon();
    await Promise.all([...this.#loops.map((loop) => loop.stop()), this.#download.finish()]);
    this.#saveErrors();
  }

  readonly findAlerts: AlertFinder = ({ now }) => {
    const waitingSince = restoreWaitingSince(this.services.config.dataDir);
    return [this.#daily.findAlert(now), waitingSince !== null && alertSince('restore_waiting', waitingSince)];
  };

  routes(): Handlers<UpkeepRoutes> {
    const { config, store, log, errors } = this.services;
    return {
      'upkeep/read': () => ({
        checks: this.#checks,
        errors: errors.latest(store.facts, () => maskFor(this.services)),
        dataDir: config.dataDir,
        backups: this.#daily.status(),
        download: this.#download.status(),
      }),
      'upkeep/check': () => {
        if (this.#checks.isRunning) return null;
        this.#checks = { isRunning: true, findings: [] };
        this.#check()
          .catch((err: unknown) => log.error({ err }, 'The checks could not be run'))
          .finally(() => (this.#checks.isRunning = false));
        return null;
      },
      'upkeep/prepare-download': (_payload, user) => {
        log.info({ user: user?.name }, 'A backup was asked for, to download');
        this.#download.prepare();
        return null;
      },
      'upkeep/download': async ({ name, offset }) => {
        const part = await this.#download.read(name, offset);
        if (part) return part;
        throw new AdminRefusal(404, 'download_gone', 'That copy is no longer there. Prepare a new one.');
      },
    };
  }

  #saveErrors(): void {
    this.services.errors.save(this.services.store.facts, () => maskFor(this.services));
  }

  async #check(): Promise<void> {
    const { config, store, catalog, profile } = this.services;
    const mask = maskFor(this.services);
    const findings = examine({
      ...{ config, profile: profile.base, declared: readDeclared(config.sources) },
      ...{ agency: catalog.find(YHA.id), door: null, isInBridge: true },
      withStore: async (use) => use(store),
    });
    for await (const { remarks, ...finding } of findings) {
      if (this.#isStopped) return;
      const masked = remarks.map(({ failure, detail, ...said }) => ({
        ...said,
        failure: failure && { code: failure.code, message: mask(failure.message) },
        detail: detail && mask(detail),
      }));
      this.#checks.findings.push({ ...finding, remarks: masked });
    }
  }
}
