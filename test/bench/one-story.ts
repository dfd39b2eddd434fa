import { created, type Story } from '../support/agency/stories.ts';
import { WEBHOOK_PATH, webhookHeaders } from '../support/agency/webhook.ts';
import type { Site } from '../support/site/site.ts';
import { sleep } from '../support/wait.ts';
import { atMost, type Figure, goals, median, ms, now, samplesInTurns, times } from './figures.ts';
import { typicalStory } from './news.ts';
import { startPlainRecipe } from './plain-recipe.ts';
import { type Product, saveOf, startProduct } from './sites.ts';

/** Every side starts on a machine that has rested as long, and is not looked at while it works. */
const PAUSE_MS = 10;
const SOONEST_END_MS = 50;

/** Milliseconds until the post is public, and until the PHP request that saved it has ended. */
async function timeSave(site: Site, item: Story, send: () => Promise<unknown>) {
  await sleep(PAUSE_MS);
  const sentAt = now();
  await Promise.all([send(), sleep(SOONEST_END_MS)]);
  const { at, endedAt } = await saveOf(site, item);
  return { public: at - sentAt, ended: endedAt - sentAt };
}

export async function timeStory({ site, bridge, agency }: Product, door: { url: string } = bridge) {
  const item = typicalStory();
  const body = Buffer.from(JSON.stringify(created(item)));
  const request = { method: 'POST', headers: webhookHeaders(body, agency.secret), body };
  const time = await timeSave(site, item, async () => {
    const reply = await fetch(door.url + WEBHOOK_PATH, request);
    if (!reply.ok) throw new Error(`A delivery was answered with status ${reply.status}`);
    await reply.arrayBuffer();
  });
  await bridge.idle();
  return time;
}

export async function oneStory(): Promise<Figure[]> {
  const [product, recipe] = await Promise.all([startProduct(), startPlainRecipe()]);
  function onThePlainSite(write: (item: Story) => Promise<void>) {
    const item = typicalStory();
    return timeSave(recipe.site, item, () => write(item));
  }
  const samples = await samplesInTurns(200, {
    door: () => timeStory(product, product.site),
    plain: () => onThePlainSite(recipe.write),
    direct: () => timeStory(product),
    floor: () => onThePlainSite(recipe.insertOnly),
  });
  const time = (side: keyof typeof samples, until: 'public' | 'ended') =>
    median(samples[side].map((sample) => sample[until]));
  const [ours, floor, plain] = [time('direct', 'ended'), time('floor', 'ended'), time('plain', 'public')];
  const againstPlain = (measure: string, taken: number, most: number) => ({
    measure,
    result: `${ms(taken)}, ${times(taken / plain)}`,
    baseline: `${ms(plain)} by the plain recipe`,
    target: atMost(most, taken / plain),
  });
  return [
    {
      measure: 'One story, until its PHP request ends',
      result: `${ms(ours)}, ${times(ours / floor)}`,
      baseline: `${ms(floor)} for the floor`,
      ...goals(ours / floor, 1.2, 1.05),
    },
    againstPlain('One story until it is public, sent straight to the bridge', time('direct', 'public'), 0.7),
    againstPlain('The same through the WordPress door', time('door', 'public'), 1),
  ];
}
