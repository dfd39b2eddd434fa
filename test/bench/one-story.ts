import { created, type Story } from '../support/agency/stories.ts';
import { atMost, type Figure, inTurns, ms, now, times } from './figures.ts';
import { typicalStory } from './news.ts';
import { startPlainRecipe } from './plain-recipe.ts';
import { type Product, savedAt, startProduct } from './sites.ts';

export async function webhookToPublic({ site, bridge, deliver }: Product, door: { url: string } = site) {
  const item = typicalStory();
  const sentAt = now();
  await deliver(created(item), door);
  const publicAt = await savedAt(site, item);
  await bridge.idle();
  return publicAt - sentAt;
}

export async function oneStory(): Promise<Figure[]> {
  const [product, recipe] = [await startProduct(), await startPlainRecipe()];
  async function onThePlainSite(write: (item: Story) => Promise<void>) {
    const [item, start] = [typicalStory(), now()];
    await write(item);
    return (await savedAt(recipe.site, item)) - start;
  }
  const { door, direct, plain, floor } = await inTurns(100, {
    door: () => webhookToPublic(product),
    direct: () => webhookToPublic(product, product.bridge),
    plain: () => onThePlainSite(recipe.write),
    floor: () => onThePlainSite((item) => recipe.insertOnly([item])),
  });
  const figure = (measure: string, time: number, most?: number) => ({
    measure,
    result: `${ms(time)}, ${times(time / plain)}`,
    baseline: `${ms(plain)} by the plain recipe`,
    target: most ? atMost(most, time / plain) : undefined,
  });
  return [
    figure('One story, sent straight to the bridge', direct, 0.7),
    figure('One story, through the WordPress door', door, 1),
    figure('The floor: a route that only calls `wp_insert_post`', floor),
  ];
}
