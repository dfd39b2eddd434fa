import { expect, test } from 'vitest';
import type { Store } from '../../../bridge/src/store/store.ts';
import { acceptPointer, acceptVersion, type Arrival } from '../../../bridge/src/stories/accept.ts';
import { sampleStory } from '../render/sample.ts';
import { newStore } from '../upkeep/store.ts';

const { no } = sampleStory();
const WEBHOOK: Arrival = { source: 'webhook', sentAt: 1000, archiveOnly: false };
const FEED: Arrival = { source: 'feed', sentAt: 9000, archiveOnly: false };
const FIRST_PULL: Arrival = { ...FEED, archiveOnly: true };

function announce(store: Store, version: number, arrival: Arrival) {
  const { sentAt, archiveOnly } = arrival;
  const pointer = {
    subject: { type: 'story' as const, key: no },
    version,
    address: null,
    sentAt,
    archiveOnly,
  };
  acceptPointer(store, pointer, arrival);
}

test("an archived story is imported by an earlier version's webhook, and is as old as that", () => {
  const store = newStore();
  acceptVersion(store, sampleStory({ version: 2 }), FIRST_PULL);
  expect(store.jobs.find('write', no)).toBeUndefined();
  acceptVersion(store, sampleStory({ version: 1 }), WEBHOOK);
  expect(store.jobs.find('write', no)).toBeDefined();
  expect(store.versions.find(no, 2)?.sentAt).toBe(WEBHOOK.sentAt);
});

test('so is one that was only announced', () => {
  const store = newStore();
  announce(store, 2, FIRST_PULL);
  expect(store.jobs.find('fetch', no)).toBeUndefined();
  announce(store, 1, WEBHOOK);
  expect(store.jobs.find('fetch', no)?.payload).toMatchObject({ version: 2, sentAt: WEBHOOK.sentAt });
});

test.each([
  [WEBHOOK, FEED],
  [FEED, WEBHOOK],
])("a thin event that comes by both ways has its webhook's time (%#)", (first, second) => {
  const store = newStore();
  announce(store, 1, first);
  announce(store, 1, second);
  expect(store.jobs.find('fetch', no)?.payload).toMatchObject({ sentAt: WEBHOOK.sentAt });
});
