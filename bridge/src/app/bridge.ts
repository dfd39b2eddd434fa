import { setMaxListeners } from 'node:events';
import { carrierLane } from '../carried/lane.ts';
import { indexLoop } from '../desk/indexing.ts';
import { notificationChannels } from '../desk/notifications/channels.ts';
import { notificationSender } from '../desk/notifications/sender.ts';
import { findChannelAlert } from '../desk/notifications/troubles.ts';
import { KeptFiles } from '../media/kept-files.ts';
import { Media } from '../media/media.ts';
import type { FileSource } from '../media/source.ts';
import type { AlertFinder } from '../model/alert.ts';
import { PERSONAL_CHANNEL } from '../model/delivery.ts';
import type { Job } from '../model/job.ts';
import { sourceOf, YHA } from '../model/source.ts';
import type { Asset } from '../model/story.ts';
import { Alerts } from '../monitor/alerts/alerts.ts';
import { sleepWatch } from '../monitor/sleep.ts';
import { Attempts } from '../queue/attempts.ts';
import { giveUpFatalWork } from '../queue/crashes.ts';
import { Intake } from '../queue/intake.ts';
import { Loop, type Part } from '../queue/loop.ts';
import { RefusalTally } from '../receive/refusal-tally.ts';
import { findSourceAlerts } from '../sources/manage/alerts.ts';
import { polledSources } from '../sources/manage/polled.ts';
import { RunningSources } from '../sources/manage/running.ts';
import type { Connection } from '../sources/source.ts';
import { shopSource } from '../sources/woocommerce/source.ts';
import { Inbox } from '../store/inbox.ts';
import { cancelLane } from '../stories/cancel-lane.ts';
import { dueWorkLoop } from '../stories/due-work.ts';
import { JournalLoop } from '../stories/journal.ts';
import { auditLane } from '../stories/ledger-audit.ts';
import { findStalePages, OutsideCheck } from '../stories/outside-check.ts';
import { releaseLane } from '../stories/release-lane.ts';
import { flagStoriesOfStoppedSources } from '../stories/source-holds.ts';
import { writeLane } from '../stories/write-lane.ts';
import { removedSource, SourceReading } from './reading.ts';
import { retentionLoop } from './retention.ts';
import type { Services } from './services.ts';
import { Upkeep } from './upkeep/upkeep.ts';

const SAVE_REFUSALS_EVERY_MS = 1000;

/** The running bridge: every source, loop and lane, wired together. */
export class Bridge {
  readonly inbox: Inbox;
  readonly refusals: RefusalTally;
  readonly intake: Intake;
  readonly sources: RunningSources;
  readonly journal: JournalLoop;
  readonly alerts: Alerts;
  readonly keptFiles: KeptFiles;
  readonly upkeep: Upkeep;
  readonly #shop: ReturnType<typeof shopSource>;
  readonly #parts: Part[];
  readonly #stopping = new AbortController();

  constructor(readonly services: Services) {
    const { config, store, log, site, metrics, profile, catalog } = services;
    const stopping = this.#stopping.signal;
    setMaxListeners(0, stopping);
    const attempts = new Attempts(store, log, site, (job, code) => metrics.attemptFailed(job, code));
    giveUpFatalWork(store, attempts, log);
    this.inbox = new Inbox(store);
    this.keptFiles = new KeptFiles(store, config.dataDir);
    this.upkeep = new Upkeep(services);
    this.refusals = new RefusalTally(store, log);
    const reading = new SourceReading(store, log, { profile }, (id) => this.sources.find(id));
    this.intake = new Intake(
      store,
      log,
      (delivery, body) => (delivery.source === PERSONAL_CHANNEL ? this.#shop : reading).read(delivery, body),
      (delivery) =>
        delivery.source === PERSONAL_CHANNEL
          ? null
          : reading.skim(delivery, store.deliveries.body(delivery.id)),
    );
    this.journal = new JournalLoop(store, site, log);

    const context = { store, log, attempts, dataDir: config.dataDir, arrived: () => this.intake.arrived() };
    catalog.recordDeclared({ removeOthers: true });
    flagStoriesOfStoppedSources(store);
    this.sources = new RunningSources({ ...context, profile }, catalog);
    this.#shop = shopSource(context, config, site);
    const channels = notificationChannels(config);
    const findAlerts: AlertFinder = (circumstances) => [
      ...this.connections.flatMap((connection) => connection.findAlerts?.(circumstances) ?? []),
      ...findSourceAlerts(store, circumstances.now),
      findStalePages(store),
      ...this.upkeep.findAlerts(circumstances),
      ...channels.map((channel) => findChannelAlert(store, channel, circumstances.now)),
    ];
    this.alerts = new Alerts({ config, store, log, finders: [findAlerts], stopping });

    const connectionOf = (source: string) => this.sources.find(source)?.connection;
    this.inbox.on('committed', (deliveries) => {
      this.intake.arrived(deliveries.length);
      for (const channel of new Set(deliveries.map(({ source }) => source)))
        connectionOf(sourceOf(channel))?.onDelivery?.();
    });

    const writing = { store, log, site, attempts };
    const isCaughtUp = (source: string) => !this.sources.isCatchingUp(source);
    const isSourceReady = (source: string) => !connectionOf(source)?.isStoring?.();
    const mayOvertake = (job: Job) => this.intake.mayOvertake(job);
    const onPosted = (no: string, version: number) => metrics.posted(no, version);
    this.#parts = [
      this.sources,
      ...this.#shop.parts,
      this.intake,
      this.journal,
      cancelLane(writing),
      writeLane(writing, { name: 'urgent', isCaughtUp, isSourceReady, mayOvertake, onPosted }),
      releaseLane(writing, isCaughtUp, mayOvertake),
      writeLane(writing, { name: 'bulk', isCaughtUp, isSourceReady, onPosted }),
      auditLane(writing),
      carrierLane(writing),
      new OutsideCheck(writing, stopping),
      dueWorkLoop(store, log),
      new Media({ ...writing, stopping }, config.dataDir, this.keptFiles, (asset) => this.#filesOf(asset)),
      indexLoop(store, log),
      ...channels.map((channel) => notificationSender(store, log, channel, stopping)),
      this.alerts,
      sleepWatch(store, log, polledSources(store, catalog)),
      retentionLoop(store, log),
      this.upkeep,
      Loop.every(SAVE_REFUSALS_EVERY_MS, 'refusals', log, () => this.refusals.save()),
    ];
  }

  /** The connections of the sources that are in use now, and of the shop. */
  get connections(): Connection[] {
    return [...this.sources.connections, this.#shop];
  }

  start(): void {
    for (const part of this.#parts) part.start();
  }

  /** Finishes what is in flight. The rest stays in the queue. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#parts.map((part) => part.stop()));
  }

  #filesOf({ source = YHA.id }: Asset): FileSource {
    const files = this.sources.find(source)?.connection.files;
    if (files) return files;
    throw removedSource();
  }
}
