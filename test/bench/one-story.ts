import { created } from '../support/agency/stories.ts';
import { type Figure, inTurns, ms, now, times } from './figures.ts';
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
  const { door, direct, plain } = await inTurns(100, {
    door: () => webhookToPublic(product),
    direct: () => webhookToPublic(product, product.bridge),
    async plain() {
      const [item, start] = [typicalStory(), now()];
      await recipe.write(item);
      return (await savedAt(recipe.site, item)) - start;
    },
  });
  const figure = (route: string, time: number) => ({
    measure: `One story, webhook to public, ${route}`,
    result: `${ms(time)}, ${times(time / plain)}`,
    baseline: `${ms(plain)} by the plain recipe`,
    target: { text: 'No slower', met: time <= plain },
  });
  return [figure('through WordPress', door), figure('straight to the bridge', direct)];
}
