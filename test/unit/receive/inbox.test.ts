import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Inbox } from '../../../bridge/src/store/inbox.ts';
import { newStore } from '../upkeep/store.ts';

function newInbox() {
  const store = newStore();
  const inbox = new Inbox(store);
  const commits: number[] = [];
  inbox.on('committed', (deliveries) => commits.push(deliveries.length));
  const keep = (webhookId: string = randomUUID()) =>
    inbox.keep({ source: 'webhook', webhookId, body: Buffer.from('{}') });

  async function keepPairs(turns: number) {
    const kept = [];
    for (let turn = 0; turn < turns; turn++) {
      kept.push(keep(), keep());
      await nextTurn();
    }
    return Promise.all(kept);
  }
  return { store, commits, keep, keepPairs };
}

test('a lone delivery is committed at the end of its own turn of the event loop', async () => {
  const { commits, keep } = newInbox();
  const kept = keep();
  await nextTurn();
  expect(commits).toEqual([1]);
  expect(await kept).toBe('stored');
});

test('deliveries that come in turns one after another share a commit', async () => {
  const { commits, keepPairs } = newInbox();
  await keepPairs(3);
  expect(commits).toEqual([6]);
});

test('a stream that never pauses is committed as it goes, and whole', async () => {
  const { store, commits, keepPairs } = newInbox();
  expect(await keepPairs(50)).toEqual(Array(100).fill('stored'));
  expect(Math.max(...commits)).toBeLessThanOrEqual(16);
  expect(store.deliveries.countUnread()).toBe(100);
});

test('a repeat in the same commit is stored once', async () => {
  const { store, keep } = newInbox();
  expect(await Promise.all([keep('msg_1'), keep('msg_1')])).toEqual(['stored', 'duplicate']);
  expect(store.deliveries.countUnread()).toBe(1);
});
