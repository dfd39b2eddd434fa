/** A command only queues work. This watches the running bridge do it, so that the exit code can be true. */
import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError, Option } from 'commander';
import type { Delivery } from '../../model/delivery.ts';
import type { Failure } from '../../model/errors.ts';
import { wireOf } from '../../model/source.ts';
import type { StoryState } from '../../model/story-record.ts';
import { isServing } from '../../store/serving-lock.ts';
import type { Store } from '../../store/store.ts';
import { count, section, shortTable } from '../output/format.ts';
import { type Report, startProgress } from '../output/report.ts';

const LOOK_EVERY_MS = 200;

export interface Work {
  deliveries: number[];
  /** Story numbers, and the keys of other jobs. */
  keys: string[];
}

interface Item {
  /** A story's number, another job's key, or "delivery 12". */
  name: string;
  progress: 'done' | 'waiting' | 'failed';
  state: StoryState | null;
  failure: Failure | null;
}

export function waitOption(): Option {
  const seconds = (text: string) => {
    if (/^\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError('Give a whole number of seconds.');
  };
  return new Option(
    '--wait <seconds>',
    'how long to wait for a running bridge to do the work; 0 only queues it',
  )
    .argParser(seconds)
    .default(60);
}

export async function followWork(store: Store, dataDir: string, work: Work, waitSeconds: number) {
  if (work.deliveries.length + work.keys.length === 0) return report('done', [], []);
  if (!isServing(dataDir))
    return report('queued', [], ['The bridge is not running. It does this when it starts.']);
  if (waitSeconds === 0) return report('queued', [], ['Queued. "yha-bridge status" shows how it goes.']);

  const deadline = performance.now() + waitSeconds * 1000;
  const progress = startProgress();
  for (;;) {
    await sleep(LOOK_EVERY_MS);
    const items = store.db.snapshot(() => look(store, work));
    const waiting = items.filter((item) => item.progress === 'waiting').length;
    if (waiting === 0 || performance.now() > deadline) return conclude(store, items);
    progress(`${waiting} of ${items.length} still waiting`);
  }
}

function look(store: Store, work: Work): Item[] {
  const keys = new Set(work.keys);
  const items: Item[] = [];
  for (const delivery of work.deliveries.flatMap((id) => withParts(store, id))) {
    const { id, state, subject, trial, failure } = delivery;
    const name = `delivery ${id}`;
    if (state === 'unread') items.push({ name, progress: 'waiting', state: null, failure: null });
    else if (failure) items.push({ name, progress: 'failed', state: null, failure });
    else if (subject && !trial) keys.add(subject.key);
    else items.push({ name, progress: 'done', state: null, failure: null });
  }
  return [...items, ...[...keys].map((key) => lookAtKey(store, key))];
}

function withParts({ deliveries }: Store, id: number): Delivery[] {
  const delivery = deliveries.find(id);
  if (!delivery) return [];
  const mayHaveParts = wireOf(delivery.source) !== null && delivery.subject === null;
  return [delivery, ...(mayHaveParts ? deliveries.partsOf(id) : [])];
}

function lookAtKey(store: Store, key: string): Item {
  const record = store.stories.find(key);
  const jobs = store.jobs.about(key);
  const failure = record?.failure ?? jobs.find((job) => job.failure)?.failure ?? null;
  // Between its fetch and its write, a thin story is only a reply that has not been read yet.
  const isBeingRead = record !== undefined && record.announcedVersion > record.version;
  const isUnread = store.deliveries.about({ type: 'story', key }).some(({ state }) => state === 'unread');
  const isWaiting =
    isUnread || jobs.some((job) => !job.failed) || (isBeingRead && store.deliveries.countUnread() > 0);
  const progress = isWaiting ? 'waiting' : failure ? 'failed' : 'done';
  return { name: key, progress, state: record?.state ?? null, failure };
}

function conclude(store: Store, items: Item[]) {
  const having = (progress: Item['progress']) => items.filter((item) => item.progress === progress);
  const [done, waiting, failed] = [having('done'), having('waiting'), having('failed')];
  const cause = (item: Item) => [item.name, (item.failure ?? store.facts.get('siteOutage'))?.message ?? ''];
  const lines = [
    ...section('Done', shortTable(done.map(({ name, state }) => [name, state ?? '']))),
    ...section('Failed', shortTable(failed.map(cause))),
    ...section(
      `The bridge is still working on ${count(waiting.length, 'item')}`,
      shortTable(waiting.map(cause)),
    ),
  ];
  return report(failed.length > 0 ? 'failed' : waiting.length > 0 ? 'waiting' : 'done', items, lines);
}

function report(outcome: Item['progress'] | 'queued', items: Item[], lines: string[]) {
  return {
    json: { outcome, items },
    lines,
    failed: outcome === 'failed' || outcome === 'waiting',
  } satisfies Report;
}
