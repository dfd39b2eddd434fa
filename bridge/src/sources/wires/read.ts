import type { Wire } from '../../config/sources.ts';
import type { Delivery, Reading } from '../../model/delivery.ts';
import { BridgeError } from '../../model/errors.ts';
import { readingOf } from '../../model/reading.ts';
import { readDocument } from '../formats/document.ts';
import type { EntryContent, WireDocument } from '../formats/item.ts';
import type { SourceContext } from '../source.ts';
import { hashOf } from './digest.ts';
import { oldestFirst } from './entries.ts';
import { interpret, type Interpretation, type Knowledge } from './event.ts';
import type { Health } from './health.ts';
import { knowledgeIn } from './knowledge.ts';

const NOTHING_READ: Reading = {
  type: '',
  purpose: 'news',
  trial: false,
  subject: null,
  version: null,
  sample: false,
  failure: null,
};

/** Turns a wire's stored documents into versions and cancellations. */
export class WireReader {
  constructor(
    private readonly context: Pick<SourceContext, 'store' | 'takeIn'>,
    private readonly wire: Wire,
    private readonly health: Health,
    private readonly addressOf: Knowledge['addressOf'],
  ) {}

  read(delivery: Delivery, body: Buffer): Reading {
    const reading = this.#readDocument(delivery, body);
    const { name } = delivery.context;
    if (reading.failure) this.health.unreadable(reading.failure, name);
    else if (name !== undefined) this.context.store.deliveries.supersedeCutOff(delivery, name);
    // A sample is a payload that YHA's profile can be tried on.
    return { ...reading, sample: false };
  }

  #readDocument(delivery: Delivery, body: Buffer): Reading {
    let document: WireDocument;
    try {
      document = readDocument(body, this.wire);
    } catch (thrown) {
      const { code, message } = BridgeError.from(thrown);
      return { ...NOTHING_READ, failure: { code, message } };
    }
    const { format, entries } = document;
    const [first] = entries;
    if (!first) return { ...NOTHING_READ, type: format, purpose: 'unknown' };
    if (entries.length === 1) return this.#take(delivery, this.#interpret(first.content, format, delivery));
    this.#split(document, delivery);
    return { ...NOTHING_READ, type: format };
  }

  /** Each item becomes a delivery of its own, so that it fails, is listed and is replayed alone. */
  #split(document: WireDocument, delivery: Delivery): void {
    const { source, context } = delivery;
    for (const { content, alone, place } of oldestFirst(document)) {
      if (this.#interpret(content, document.format, delivery).standing === 'same') continue;
      const body = alone();
      const name = [context.name, `#${place}`].filter(Boolean).join(' ');
      const failure = content.kind === 'unreadable' ? content.failure : undefined;
      // A feed that is written again and again lists its bad item once.
      const webhookId = failure ? `${source}:${hashOf(body)}` : null;
      const part = { ...context, name, partOf: context.partOf ?? delivery.id, failure };
      this.context.store.deliveries.add({ source, webhookId, body, context: part });
    }
  }

  #interpret(content: EntryContent, format: string, { id, receivedAt, context }: Delivery): Interpretation {
    const { partOf = id, foundAtStart = false, failure } = context;
    const arrival = { wire: this.wire.id, format, id: partOf, at: receivedAt, foundAtStart };
    // The first reading knew the item's place in the whole document.
    const placed = content.kind === 'unreadable' && failure ? { ...content, failure } : content;
    return interpret(placed, arrival, knowledgeIn(this.context.store, this.addressOf));
  }

  #take(delivery: Delivery, { event, no, standing, archiveOnly }: Interpretation): Reading {
    const { store, takeIn } = this.context;
    if (no !== null) {
      store.stories.findOrAdd(no);
      store.stories.setSource(no, this.wire.id);
    }
    if (standing !== 'same' || event.content.kind !== 'story') {
      return takeIn({ ...delivery, context: { ...delivery.context, archiveOnly } }, event);
    }
    // Its later time is kept, so that a version made before that time is known to be older.
    const { version, revision } = event.content.story;
    const stored = store.versions.find(event.content.story.no, version)?.story;
    if (stored) store.versions.replace({ ...stored, revision });
    return readingOf(event);
  }
}
