import { openStore } from '../../bridge/src/store/store.ts';
import { cancelled, created, type Story } from '../support/agency/stories.ts';
import { sleep, until } from '../support/wait.ts';
import {
  atMost,
  type Figure,
  goals,
  inTurns,
  median,
  ms,
  now,
  percentile,
  seconds,
  sized,
  timed,
  times,
} from './figures.ts';
import { sendAll, signedRequests } from './load.ts';
import { alikeStory, typicalStory } from './news.ts';
import { timeStory } from './one-story.ts';
import { startPlainRecipe } from './plain-recipe.ts';
import { afterMeasure, type Product, saveOf, startProduct } from './sites.ts';

const STORIES = sized(1000);
const OVERTAKERS = sized(5);
const VISITS = sized(60);

const COUNT_PUBLISHED = `return (int) wp_count_posts()->publish;`;

/** The times until a new site has all of a backlog, and until its bridge has indexed it too. */
async function drain(newStory: () => Story) {
  const { site, bridge, agency } = await startProduct();
  const store = openStore(bridge.env.YHA_DATA_DIR!);
  afterMeasure(store.close);
  const requests = signedRequests(STORIES, agency.secret, () => created(newStory()));
  const start = now();
  await sendAll(bridge.url, requests);
  await bridge.idle(600);
  const written = now() - start;
  await until('all are indexed', () => store.storyIndex.pending(1).length === 0, 600);
  const indexed = now() - start;
  if ((await site.php(COUNT_PUBLISHED)) !== STORIES) throw new Error('Not every story was published');
  await bridge.stop();
  return { written, indexed };
}

type Drain = Awaited<ReturnType<typeof drain>>;

const meanOf = (one: Drain, other: Drain): Drain => ({
  written: (one.written + other.written) / 2,
  indexed: (one.indexed + other.indexed) / 2,
});

export async function backlog(): Promise<Figure[]> {
  const recipe = await startPlainRecipe();
  const stories = Array.from({ length: STORIES }, () => typicalStory());
  // Each backlog runs before the recipe and after it, so that a machine which speeds up or slows down favours no side.
  const first = { alike: await drain(alikeStory), different: await drain(typicalStory) };
  const plain = await timed(async () => {
    for (const item of stories) await recipe.write(item);
  });
  const [different, alike] = [
    meanOf(first.different, await drain(typicalStory)),
    meanOf(first.alike, await drain(alikeStory)),
  ];
  const ours = different.written;
  const ratio = alike.indexed / different.indexed;
  return [
    {
      measure: 'A backlog of 1,000 alike stories, until indexing ends',
      result: `${seconds(alike.indexed)}, ${times(ratio)}`,
      baseline: `${seconds(different.indexed)} for 1,000 different ones`,
      ...goals(ratio, 1.3, 1.1),
    },
    {
      measure: 'A backlog of 1,000 stories, until all are public',
      result: `${seconds(ours)}, ${times(plain / ours)} as fast`,
      baseline: `${seconds(plain)} by the plain recipe`,
      target: { text: 'At least 5×', met: plain / ours >= 5 },
    },
  ];
}

export async function overtaking(): Promise<Figure[]> {
  const product = await startProduct();
  const { site, bridge, agency, deliver } = product;
  const { alone } = await inTurns(30, { alone: async () => (await timeStory(product)).public });
  const delays = { flash: [] as number[], cancellation: [] as number[] };
  const page = typicalStory();
  await deliver(created(page));
  await bridge.idle();

  async function afterBurst(payload: object, item: { no: string }, status: string) {
    await sendAll(bridge.url, signedRequests(STORIES, agency.secret));
    const sentAt = now();
    await deliver(payload);
    return (await saveOf(site, item, status)).at - sentAt;
  }
  for (let round = 0; round < OVERTAKERS; round++) {
    const flash = typicalStory({ oncelik: 'flas' });
    delays.flash.push(await afterBurst(created(flash), flash, 'publish'));
    delays.cancellation.push(await afterBurst(cancelled(flash), flash, 'trash'));
  }
  const overtakers = Object.entries(delays).map(([what, samples]) => ({
    measure: `A ${what} straight after a burst of 1,000`,
    result: `${ms(median(samples))}, ${times(median(samples) / alone)}; ${ms(Math.max(...samples))} at worst`,
    baseline: `${ms(alone)} for a story alone`,
    target: atMost(4, median(samples) / alone),
  }));
  return [...overtakers, await visitorDuringDrain(product, (await site.post(page)).url)];
}

async function visitorDuringDrain({ site, bridge }: Product, url: string): Promise<Figure> {
  async function visits() {
    const samples = [];
    while (samples.length < VISITS) {
      samples.push(await timed(() => site.visitor.get(url)));
      await sleep(50);
    }
    return `median ${ms(median(samples))}, 95th percentile ${ms(percentile(samples, 0.95))}`;
  }
  const published = await site.php(COUNT_PUBLISHED);
  await until('the drain has begun', async () => (await site.php(COUNT_PUBLISHED)) > published, 600);
  const draining = await visits();
  if ((await bridge.health())!.waiting === 0) throw new Error('The drain ended too soon');
  await bridge.stop();
  return {
    measure: "A visitor's page during the drain",
    result: draining,
    baseline: `${await visits()} without`,
  };
}
