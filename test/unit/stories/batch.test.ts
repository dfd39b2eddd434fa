import { expect, test } from 'vitest';
import { BatchSizer, fillBatch } from '../../../bridge/src/stories/batch.ts';
import { storyWrite } from '../../support/link-client.ts';

const results = (done: number, deferred: number) => [
  ...Array(done).fill({ outcome: 'created' }),
  ...Array(deferred).fill({ outcome: 'deferred' }),
];
const ofSize = (bytes: number) => ({ write: storyWrite({ text: { body: 'a'.repeat(bytes) } }) });

test('batches shrink to what a slow site gets through, and grow again when it keeps up', () => {
  const sizer = new BatchSizer();
  sizer.learnFrom(results(2, 48));
  const sizes = [sizer.stories];
  for (let call = 0; call < 5; call++) {
    sizer.learnFrom(results(sizer.stories, 0));
    sizes.push(sizer.stories);
  }
  expect(sizes).toEqual([3, 6, 12, 24, 48, 50]);
});

test("a batch stays under nginx's default limit, and a larger story goes alone", () => {
  expect(fillBatch([ofSize(400_000), ofSize(400_000), ofSize(400_000)])).toHaveLength(2);
  expect(fillBatch([ofSize(2_000_000), ofSize(10)])).toHaveLength(1);
});
