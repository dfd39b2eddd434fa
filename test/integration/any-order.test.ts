import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cancelled, corrected, story, type Story } from '../support/agency/stories.ts';
import { useRig } from '../support/use.ts';
import { inSeconds } from '../support/wait.ts';

const { site, bridge, agency, link, deliver, send } = await useRig();

const SEED = 20261007;
const STORIES = site.kind === 'stack' ? 60 : 15;
const EMBARGOES = [null, inSeconds(3600), inSeconds(7200)];

/** What the agency says about one story, and the order, repeats and ways in which that reaches us. */
const life = fc
  .record({
    embargoes: fc.array(fc.constantFrom(...EMBARGOES), { minLength: 1, maxLength: 4 }),
    isCancelled: fc.integer({ min: 0, max: 3 }).map((roll) => roll === 0),
  })
  .chain(({ embargoes, isCancelled }) => {
    const events = [...embargoes.keys(), ...(isCancelled ? ['cancellation' as const] : [])];
    const arrival = (event: (typeof events)[number], ways: string[]) =>
      fc.record({ event: fc.constant(event), way: fc.constantFrom(...ways), waits: fc.boolean() });
    const once = fc.tuple(...events.map((event) => arrival(event, ['full', 'thin', 'feed'])));
    const again = fc.array(
      fc.constantFrom(...events).chain((event) => arrival(event, ['full', 'thin', 'feed', 'trial'])),
      { maxLength: 3 },
    );
    return fc
      .tuple(once, again)
      .map((lists) => lists.flat())
      .chain((arrivals) => fc.shuffledSubarray(arrivals, { minLength: arrivals.length }))
      .map((arrivals) => ({ embargoes, isCancelled, arrivals }));
  });

async function play(versions: Story[], { event, way, waits }) {
  const item = event === 'cancellation' ? versions.at(-1)! : versions[event];
  const build = event === 'cancellation' ? cancelled : corrected;
  if (way === 'feed') {
    agency.feed.add(build(item));
  } else if (way === 'thin') {
    const announcement = agency.thin(build(item).olay_turu, item);
    // Like the real one, the API has only the newest version.
    agency.serve(`/haberler/${item.no}`, versions.at(-1)!);
    await deliver(announcement, { to: bridge });
  } else {
    await deliver(way === 'trial' ? build({ ...item, spot: 'Deneme.' }, { deneme: true }) : build(item), {
      to: bridge,
    });
  }
  if (waits) await bridge.idle();
}

test(
  'any order, repetition and source of a story’s events ends in the same place',
  { timeout: 300_000 },
  async () => {
    await expect.poll(() => agency.requests.some(({ path }) => path === '/akis')).toBe(true);
    const stories = fc.sample(life, { seed: SEED, numRuns: STORIES }).map((sample) => {
      const first = story();
      const versions = sample.embargoes.map((ambargo, index) => {
        return { ...first, surum_no: index + 1, spot: `Sürüm ${index + 1}.`, ambargo };
      });
      return { ...sample, versions };
    });
    for (const { versions, arrivals } of stories)
      for (const arrival of arrivals) await play(versions, arrival);
    const last = story();
    agency.feed.add(corrected(last));
    await send(corrected(story()));
    await expect.poll(() => site.posts(last)).toHaveLength(1);
    await bridge.idle();

    const ledger = await link.call('ledger', { after: '', limit: 1000 });
    for (const { versions, isCancelled, arrivals } of stories) {
      const newest = versions.at(-1)!;
      const posts = await site.posts(newest);
      const entry = ledger.find(({ no }) => no === newest.no);
      const order = JSON.stringify(arrivals);
      expect(entry.cancelled, order).toBe(isCancelled);
      if (isCancelled) {
        expect([[], ['trash']], order).toContainEqual(posts.map(({ status }) => status));
        continue;
      }
      expect(entry.version, order).toBe(newest.surum_no);
      const schedule = newest.ambargo ? { status: 'future', date: newest.ambargo } : { status: 'publish' };
      expect(posts, order).toMatchObject([{ excerpt: newest.spot, ...schedule }]);
    }
  },
);
