import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { clock } from '../model/clock.ts';
import { BridgeError } from '../model/errors.ts';
import type { JournalLine, Result } from '../protocol/link.ts';
import { type SiteSettings, siteSettings } from '../protocol/link/ledger.ts';
import { queueUnreadPosts } from '../queue/carrier-jobs.ts';
import { Loop } from '../queue/loop.ts';
import { closeGap, queueStoryFetch, queueWrite } from '../queue/story-jobs.ts';
import { isStorageOutage } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import type { Site } from '../wordpress/site.ts';
import { mirrorEntry } from './mirror-entry.ts';

/** The plugin nudges after each change, so this only covers a lost nudge, an outage and a restored site. */
const UNASKED_AT_MOST_MS = 60_000;
/** A reply names only some of the unread posts, and no nudge tells of the rest. */
const WHILE_POSTS_ARE_UNREAD_MS = 5000;
const LOOK_EVERY_MS = 500;

/** Learns what people did in WordPress, and gives the site its settings. Each call costs the site a PHP request. */
export class JournalLoop extends Loop {
  #askAt = 0;
  #acknowledged: string[] = [];
  #sentSettings: SiteSettings | null = null;

  constructor(
    private readonly store: Store,
    private readonly site: Site,
    log: Logger,
  ) {
    super('journal', log, () => this.#step());
  }

  /** The site has something new. */
  nudge(): void {
    this.#askAt = 0;
    this.wake();
  }

  async #step(): Promise<number> {
    const { store, site } = this;
    if (!site.gate.isOpen) return LOOK_EVERY_MS;
    const settings = siteSettings.parse(store.settings.read());
    const isDue =
      clock.steady() >= this.#askAt ||
      !isDeepStrictEqual(settings, this.#sentSettings) ||
      store.facts.get('siteOutage') !== null;
    if (!isDue) return LOOK_EVERY_MS;
    try {
      await this.#exchange(settings);
    } catch (thrown) {
      this.#askAt = 0;
      if (isStorageOutage(thrown) || !(await site.isDown(BridgeError.from(thrown)))) throw thrown;
    }
    return LOOK_EVERY_MS;
  }

  async #exchange(settings: SiteSettings): Promise<void> {
    const { store, site } = this;
    // It is set before the call, so that a nudge during the call leads to another.
    this.#askAt = clock.steady() + UNASKED_AT_MOST_MS;
    const changes = await site.call('changes', { acknowledged: this.#acknowledged, settings });
    this.#sentSettings = settings;
    if (changes.lines.length > 0) {
      store.transaction(() => takeInJournal(store, changes));
      this.nudge();
    }
    if (changes.unreadPosts.length > 0) {
      store.transaction(() => queueUnreadPosts(store, changes.unreadPosts));
      this.#askAt = Math.min(this.#askAt, clock.steady() + WHILE_POSTS_ARE_UNREAD_MS);
    }
    this.#acknowledged = changes.lines.map(({ id }) => id);
  }
}

/** A line or an entry may come twice, and then changes nothing. */
export function takeInJournal(
  store: Store,
  { lines, entries }: Pick<Result<'changes'>, 'lines' | 'entries'>,
): void {
  for (const entry of entries) mirrorEntry(store, entry);
  for (const line of lines) {
    if (store.history.addFromJournal(line)) followUp(store, line);
  }
  // A post taken out of the trash may have missed a correction.
  for (const { no } of entries) closeGap(store, no);
}

const REQUESTS = ['revived', 'reimport_requested'];

function followUp(store: Store, { no, action, at, detail }: JournalLine): void {
  if (REQUESTS.includes(action)) {
    store.stories.findOrAdd(no);
    store.stories.setImportMode(no, 'requested');
    queueWrite(store, no);
    queueStoryFetch(store, no);
    return;
  }
  // The site kept only the text that waited. A write brings the featured image, the terms and the fields.
  if (action === 'unfrozen') queueWrite(store, no);
  // A request that has not been carried out yet must not undo a removal that came after it.
  const isRemoval = action === 'deleted' || (action === 'status_changed' && detail.to === 'trash');
  if (!isRemoval || store.stories.find(no)?.importMode !== 'requested') return;
  const request = store.history.of(no).findLast((line) => REQUESTS.includes(line.action));
  if (request && Date.parse(request.at) <= Date.parse(at)) store.stories.setImportMode(no, 'auto');
}
