import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFeedPage } from '../../../bridge/src/sources/yha/feed-page.ts';
import { builtIn, bytesOf } from './payloads.ts';

test.each([
  [{ olaylar: [], imlec: 'a', devami: true }, 'a', true],
  [{ olaylar: [{}], imlec: 41, devami: 'false' }, '41', false],
  [{ olaylar: null, imlec: null }, null, null],
])('%j has the cursor %j, and more: %j', (page, cursor, more) => {
  expect(readFeedPage(bytesOf(page), builtIn)).toMatchObject({ cursor, more });
});

test.each([
  ['{"events":[],"next":"a"}', /no list of events under "olaylar".*events, next.*feed\.events/],
  ['{"olaylar":[{}],"next":"a"}', /no cursor under "imlec".*feed\.cursor/],
  ['{"olaylar":[{', /not valid JSON/],
])('%s is refused with the cause', (page, cause) => {
  expect(() => readFeedPage(Buffer.from(page), builtIn)).toThrow(cause);
});

test('an event keeps its own bytes, however deep or wrongly encoded', () => {
  const events = ['{"baslik":"\xdeam"}', '['.repeat(100_000) + ']'.repeat(100_000), '{"no": 1.0}'];
  const page = Buffer.from(`{"olaylar":[${events.join(',')}],"imlec":"3"}`, 'latin1');
  const read = readFeedPage(page, builtIn).events;
  expect(read.map((event) => Buffer.from(event).toString('latin1'))).toEqual(events);
});

test('the events are found at a nested path, whatever is round them', () => {
  const profile = { ...builtIn, feed: { ...builtIn.feed, events: ['sonuç.olaylar'] } };
  const property = fc.property(
    fc.array(fc.jsonValue()),
    fc.jsonValue(),
    fc.nat(2),
    (olaylar, other, indent) => {
      const page = {
        olaylar: [other],
        önce: { olaylar: [1] },
        sonuç: { other, olaylar, son: [2] },
        imlec: '1',
      };
      const { events } = readFeedPage(Buffer.from(JSON.stringify(page, null, indent)), profile);
      expect(JSON.stringify(JSON.parse(`[${events.join(',')}]`))).toBe(JSON.stringify(olaylar));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 300 });
});
