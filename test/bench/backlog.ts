import { cancelled, created } from '../support/agency/stories.ts';
import { sleep } from '../support/wait.ts';
import { atMost, type Figure, inTurns, median, ms, now, percentile, timed, times } from './figures.ts';
import { sendAll, signedRequests } from './load.ts';
import { typicalStory } from './news.ts';
import { webhookToPublic } from './one-story.ts';
import { startPlainRecipe } from './plain-recipe.ts';
import { type Product, savedAt, startProduct } from './sites.ts';

const STORIES = 1000;
const OVERTAKERS = 5;

const COUNT_PUBLISHED = `return (int) wp_count_posts()->publish;`;

const queueBacklog = ({ bridge, agency }: Product, stories = STORIES) =>
  sendAll(bridge.url, signedRequests(stories, agency.secret));

const waiting = async ({ bridge }: Product) => (await bridge.health())!.waiting;

export async function backlog(): Promise<Figure[]> {
  const [product, recipe] = [await startProduct(), await startPlainRecipe()];
  const requests = signedRequests(STORIES, product.agency.secret);
  const ours = await timed(() => sendAll(product.bridge.url, requests).then(() => product.bridge.idle(600)));
  const plain = await timed(async () => {
    for (let done = 0; done < STORIES; done++) await recipe.write(typicalStory());
  });
  const floorSite = await startPlainRecipe();
  const floor = await timed(async () => {
    for (let done = 0; done < STORIES; done += 25)
      await floorSite.insertOnly(Array.from({ length: 25 }, () => typicalStory()));
  });
  for (const { site } of [product, recipe, floorSite]) {
    if ((await site.php(COUNT_PUBLISHED)) !== STORIES) throw new Error('Not every story was published');
  }
  return [
    {
      measure: 'A backlog of 1,000 stories',
      result: `${(ours / 1000).toFixed(1)} s, ${times(plain / ours)} as fast`,
      baseline: `${(plain / 1000).toFixed(1)} s by the plain recipe`,
      target: { text: 'At least 5×', met: plain / ours >= 5 },
    },
    {
      measure: 'The floor, 25 stories a call',
      result: `${(floor / 1000).toFixed(1)} s, ${times(plain / floor)} as fast`,
    },
  ];
}

export async function overtaking(): Promise<Figure[]> {
  const product = await startProduct();
  const { site, bridge, deliver } = product;
  const { alone } = await inTurns(30, { alone: () => webhookToPublic(product, bridge) });
  const delays = { flash: [] as number[], cancellation: [] as number[] };

  async function afterBurst(payload: object, item: { no: string }, status: string) {
    await queueBacklog(product);
    const sentAt = now();
    await deliver(payload);
    return (await savedAt(site, item, status)) - sentAt;
  }
  for (let round = 0; round < OVERTAKERS; round++) {
    const flash = typicalStory({ oncelik: 'flas' });
    delays.flash.push(await afterBurst(created(flash), flash, 'publish'));
    delays.cancellation.push(await afterBurst(cancelled(flash), flash, 'trash'));
  }
  return Object.entries(delays).map(([what, samples]) => ({
    measure: `A ${what} straight after a burst of 1,000`,
    result: `${ms(median(samples))}, ${times(median(samples) / alone)}; ${ms(Math.max(...samples))} at worst`,
    baseline: `${ms(alone)} for a story alone`,
    target: atMost(4, median(samples) / alone),
  }));
}

export async function visitorDuringDrain(): Promise<Figure[]> {
  const product = await startProduct();
  const { site, bridge, deliver } = product;
  const item = typicalStory();
  await deliver(created(item));
  await bridge.idle();
  const { url } = await site.post(item);

  async function visitsWhile(goOn: (visits: number) => Promise<boolean>) {
    const samples = [];
    while (await goOn(samples.length)) {
      samples.push(await timed(() => site.visitor.get(url)));
      await sleep(50);
    }
    return `median ${ms(median(samples))}, 95th percentile ${ms(percentile(samples, 0.95))}`;
  }
  await queueBacklog(product);
  const draining = await visitsWhile(async () => (await waiting(product)) > 0);
  const idle = await visitsWhile(async (visits) => visits < 60);
  return [{ measure: "A visitor's page during the drain", result: draining, baseline: `${idle} after it` }];
}
