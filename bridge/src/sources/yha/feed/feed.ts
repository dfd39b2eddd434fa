import { clock } from '../../../model/clock.ts';
import { BridgeError } from '../../../model/errors.ts';
import type { Settings } from '../../../model/settings.ts';
import { Loop } from '../../../queue/loop.ts';
import { isStorageOutage } from '../../../store/database.ts';
import type { TransportContext } from '../../source.ts';
import type { AgencyApi } from '../api.ts';
import { pull } from './pull.ts';
import { Recorder } from './recorder.ts';
import { mayPass, Schedule } from './schedule.ts';

const WAIT_AT_START_MS = 3000;
/** The settings are polled, since a command changes them in the database without telling the running bridge. */
const CHECK_SETTINGS_MS = 500;
/** The story that caused a pull leaves for the site before the pull takes its turn. */
const DELIVERY_FIRST_MS = 10;

/** Reads the agency's feed in the mode that the settings name. It is no job, so it never counts as waiting work. */
export class Feed {
  readonly #recorder: Recorder;
  readonly #schedule = new Schedule();
  readonly #loops: Loop[] = [];
  readonly #puller?: Loop;
  #mode: Settings['feedMode'] = 'off';
  #reading = new AbortController();
  #awaitedUntil = 0;
  #unsavedNudgeAt: number | null = null;

  constructor(
    private readonly context: TransportContext,
    api: AgencyApi | null,
  ) {
    const { store, log, arrived } = context;
    this.#recorder = new Recorder(store, arrived);
    if (!api) return;
    this.#puller = new Loop('feed', log, () => this.#step(api));
    this.#loops = [Loop.every(CHECK_SETTINGS_MS, 'feed settings', log, () => this.#keepUp()), this.#puller];
  }

  /** False from the start until the first pull has been stored, or three seconds have passed. */
  get caughtUp(): boolean {
    return this.#mode === 'off' || clock.steady() >= this.#awaitedUntil;
  }

  start(): void {
    this.#awaitedUntil = clock.steady() + WAIT_AT_START_MS;
    for (const loop of this.#loops) loop.start();
  }

  /** A verified delivery from the agency has been stored. */
  nudge(): void {
    if (this.#mode !== 'instant') return;
    this.#unsavedNudgeAt = clock.now();
    if (this.#schedule.request()) clock.after(DELIVERY_FIRST_MS, () => this.#puller?.wake());
  }

  async stop(): Promise<void> {
    this.#reading.abort();
    await Promise.all(this.#loops.map((loop) => loop.stop()));
  }

  /** Runs beside the reading, which a stream or a slow page can occupy for long. */
  #keepUp(): void {
    const { feedMode } = this.context.store.settings.read();
    if (feedMode !== this.#mode) {
      this.#mode = feedMode;
      this.#reading.abort();
      this.#schedule.request();
    }
    if (this.#unsavedNudgeAt !== null) this.#recorder.update({ lastNudgeAt: this.#unsavedNudgeAt });
    this.#unsavedNudgeAt = null;
  }

  async #step(api: AgencyApi): Promise<number> {
    if (this.#mode === 'off') return CHECK_SETTINGS_MS;
    const waitMs = this.#schedule.waitMs(this.context.store.settings.read());
    if (waitMs > 0) return Math.min(waitMs, CHECK_SETTINGS_MS);

    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.#schedule.began();
    try {
      // The pages are read before a stream too, so that missed events keep their true age and the stream brings only
      // new ones.
      const { lastPullAt } = this.#recorder.state;
      const { restarted } = await pull(api, this.#recorder, signal);
      this.#awaitedUntil = 0;
      if (restarted) this.context.health.mayHaveMissed(lastPullAt ?? clock.now());
      if (this.#mode === 'sse') await this.#listen(api, signal);
      else this.#succeeded();
    } catch (thrown) {
      if (!signal.aborted) this.#failed(thrown);
    }
    return 0;
  }

  async #listen(api: AgencyApi, signal: AbortSignal): Promise<void> {
    const stream = await api.openStream(this.#recorder.state.cursor, signal);
    this.#succeeded();
    for await (const events of stream) {
      const now = clock.now();
      const cursor = events.findLast((event) => event.cursor !== null)?.cursor ?? this.#recorder.state.cursor;
      const bodies = events.map((event) => event.body);
      this.#recorder.commit(bodies, { sentAt: now }, { cursor, lastPullAt: now });
    }
    this.#schedule.streamEnded();
  }

  #succeeded(): void {
    this.#schedule.succeeded();
    const { health, store } = this.context;
    const hasRecovered = health.isFailing;
    health.succeeded();
    // The API is back, so the files that failed meanwhile need not wait for their next turn.
    if (hasRecovered) store.assets.revisitFailedNow();
  }

  #failed(thrown: unknown): void {
    const error = BridgeError.from(thrown);
    this.#schedule.failed(error);
    if (!mayPass(error)) this.#awaitedUntil = 0;
    if (isStorageOutage(thrown)) throw thrown;
    this.context.health.failed(error);
  }
}
