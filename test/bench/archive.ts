import { cancelled, created } from '../support/agency/stories.ts';
import { atMost, type Figure, inTurns, ms, now, timed, times } from './figures.ts';
import { typicalStory, WORDS } from './news.ts';
import { ON_BOTH_SIDES, startNewAndOld } from './old-site.ts';
import { timeStory } from './one-story.ts';
import { type Product, saveOf } from './sites.ts';

const SEARCHES = [
  WORDS[0],
  WORDS[30],
  WORDS[50_000],
  `${WORDS[1]} ${WORDS[3000]}`,
  `"${WORDS[2]} ${WORDS[40]}"`,
  `${WORDS[30]} -${WORDS[5]}`,
];

function deskFirstPage({ site }: Product, filter = {}) {
  return timed(async () => {
    const { status, body } = await site.as('editor').rest('/yha-haber/v1/desk/stories/list', filter);
    if (status !== 200 || body.result.rows.length === 0)
      throw new Error(`The desk got status ${status} and no rows`);
  });
}

async function webhookToWithdrawn({ site, bridge, deliver }: Product) {
  const item = typicalStory();
  await deliver(created(item));
  await bridge.idle();
  const sentAt = now();
  await deliver(cancelled(item), site);
  const { at } = await saveOf(site, item, 'trash');
  await bridge.idle();
  return at - sentAt;
}

const AGAINST_A_NEW_SITE: [string, (product: Product) => Promise<number>, number][] = [
  ['One story', async (product) => (await timeStory(product, product.site)).public, 1.15],
  ['One cancellation', webhookToWithdrawn, 1.15],
  ["The desk's first page", deskFirstPage, 1.5],
];

export async function archive(): Promise<Figure[]> {
  const { empty, full } = await startNewAndOld();
  const figures: Figure[] = [];
  for (const [name, measure, most] of AGAINST_A_NEW_SITE) {
    const time = await inTurns(40, { empty: () => measure(empty), full: () => measure(full) });
    figures.push({
      measure: `${name}, ${ON_BOTH_SIDES}`,
      result: `${ms(time.full)}, ${times(time.full / time.empty)}`,
      baseline: `${ms(time.empty)} on a new site`,
      target: atMost(most, time.full / time.empty),
    });
  }
  const turns = SEARCHES.map((search) => [search, () => deskFirstPage(full, { search })]);
  const { unfiltered, ...searches } = await inTurns(15, {
    unfiltered: () => deskFirstPage(full),
    ...Object.fromEntries(turns),
  });
  const slowest = Math.max(...Object.values<number>(searches));
  figures.push({
    measure: 'The slowest of six searches among them',
    result: `${ms(slowest)}, ${times(slowest / unfiltered)}`,
    baseline: `${ms(unfiltered)} for an unfiltered page`,
    target: { text: 'At most 2×', met: slowest / unfiltered <= 2 },
  });
  return figures;
}
