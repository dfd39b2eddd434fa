/** `send --source`: gives a file to one of the other wires, or shows what it would become. */
import fs from 'node:fs';
import path from 'node:path';
import { clock } from '../../model/clock.ts';
import { BridgeError } from '../../model/errors.ts';
import { wireChannel } from '../../model/source.ts';
import { DOCUMENT_LIMITS, readDocument } from '../../sources/formats/document.ts';
import type { WireDocument } from '../../sources/formats/item.ts';
import { pastLimit } from '../../sources/formats/limits.ts';
import { type Source, unknownSource } from '../../sources/manage/catalog.ts';
import { Secrets } from '../../sources/secrets.ts';
import type { Store } from '../../store/store.ts';
import { findJoining } from '../../stories/joining/consider.ts';
import type { Decision } from '../../stories/joining/record.ts';
import { withoutNotice } from '../../stories/notices/without-notice.ts';
import { interpret } from '../../stories/wire/interpret.ts';
import { followWork } from '../database/follow-work.ts';
import { openCatalog } from '../database/open-catalog.ts';
import { withStore, withStoreOrEmpty } from '../database/open-store.ts';
import { count, section, table } from '../output/format.ts';
import type { Report } from '../output/report.ts';
import { composePost, describePost, effectOf, effectOfNotice } from './post-preview.ts';

export function sendDocument(file: string, id: string, waitSeconds: number): Promise<Report> {
  return withStore(async (store, dataDir) => {
    const { wire, body } = open(store, file, id);
    const sent = {
      source: wireChannel(wire.id),
      webhookId: null,
      body,
      context: { name: path.basename(file) },
    };
    const delivery = store.transaction(() => store.deliveries.insert(sent)) as number;
    const work = { deliveries: [delivery], keys: [] };
    const { json, lines, failed } = await followWork(store, dataDir, work, waitSeconds);
    return {
      json: { verdict: 'stored', delivery, ...json },
      lines: [`Stored as delivery ${delivery}.`, ...lines],
      failed,
    };
  });
}

export function previewDocument(file: string, id: string): Promise<Report> {
  return withStoreOrEmpty((store) => {
    const { wire, body } = open(store, file, id);
    return describe(readDocument(body, wire.options), wire, store);
  });
}

function open(store: Store, file: string, id: string): { wire: Source; body: Buffer } {
  const wire = openCatalog(store).find(id);
  if (!wire) throw unknownSource(store, id);
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory())
    throw new BridgeError('unreadable_file', 'permanent', `There is no file ${file}.`);
  if (stats.size > DOCUMENT_LIMITS.bytes) throw pastLimit('bytes');
  return { wire, body: new Secrets(wire.entry).mask(fs.readFileSync(file)) };
}

function describe({ format, entries, passedOver }: WireDocument, wire: Source, store: Store): Report {
  const arrival = {
    wire: wire.id,
    format,
    id: Number.MAX_SAFE_INTEGER,
    at: clock.now(),
    foundAtStart: false,
  };
  const site = { settings: store.settings.read(), timeZone: store.facts.siteZone() };
  const items = entries.map(({ content }) => {
    const { event, no, ...ruled } = interpret(store, content, arrival);
    const joining =
      no === null
        ? null
        : (store.joinings.of(no) ?? findJoining(store, { ...ruled, source: wire.id, no, content }).decision);
    const story = event.content.kind === 'story' ? withoutNotice(store, event.content.story) : null;
    const post = story && composePost(story, event, wire, site, wire.options);
    const effect =
      effectOfNotice(story) ??
      (story && effectOfJoining(story.no, joining)) ??
      effectOf(event, post, no === null ? undefined : store.stories.find(no));
    return {
      no,
      kind: event.content.kind,
      effect,
      usageNote: story?.usageNote ?? null,
      notes: story?.notes ?? [],
      post,
    };
  });
  const skipped = passedOver.length > 0 ? ` Passed over: ${[...new Set(passedOver)].join(', ')}.` : '';
  return {
    json: { format, items, passedOver },
    lines: [
      `It reads as ${format}, with ${count(items.length, 'story', 'stories')}.${skipped}`,
      ...items.flatMap(({ effect, usageNote, notes, post }) => [
        '',
        effect,
        ...section(
          'For staff only',
          table([['Usage note', usageNote], ...notes.map((note) => ['Note', note])]),
        ),
        ...section('As a new post', post ? describePost(post) : []),
      ]),
    ],
    failed: items.some(({ kind }) => kind === 'unreadable'),
  };
}

function effectOfJoining(no: string, joining: Decision | null): string | null {
  if (!joining || joining.use === 'apart') return null;
  return joining.use === null
    ? `${no} may continue ${joining.story}, and would wait on the desk for an editor to choose.`
    : `${no} would be a part of ${joining.story}, and get no post of its own.`;
}
