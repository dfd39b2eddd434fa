import sharp from 'sharp';
import { drawPhoto } from '../support/agency/photos.ts';
import { created, envelope } from '../support/agency/stories.ts';
import { atMost, type Figure, inTurns, ms, now, sized, timed, times } from './figures.ts';
import { sendAll, signedRequests } from './load.ts';
import { typicalStory } from './news.ts';
import { startPlainRecipe } from './plain-recipe.ts';
import { childrenOf, peakMemoryMb, type Product, saveOf, startProduct } from './sites.ts';

const ACKNOWLEDGED = sized(5000);
const SIZES_MADE = `return count(wp_get_attachment_metadata(get_post_thumbnail_id($id))['sizes']);`;

/** A drawing with grain, so that it costs as much to decode and encode as a photograph does. */
export async function grainyPhoto(width: number, height: number) {
  const noise = { type: 'gaussian', mean: 128, sigma: 14 } as const;
  const grain = await sharp({ create: { width, height, channels: 3, background: 'grey', noise } })
    .blur(0.6)
    .raw()
    .toBuffer();
  const layer = { input: grain, raw: { width, height, channels: 3 as const }, blend: 'overlay' as const };
  return sharp(drawPhoto('bench')).resize(width, height).composite([layer]).jpeg({ quality: 90 }).toBuffer();
}

export function storyWith({ agency }: Product, photos: Buffer[]) {
  const medya = photos.map((bytes) => {
    const asset = agency.photo({}, { width: 8, height: 8 });
    agency.serve(`/medya/${asset.id}`, bytes);
    return asset;
  });
  return typicalStory({ medya });
}

async function sideBySide(measure: string, photos: Buffer[], rounds: number, most: number) {
  const [product, recipe] = await Promise.all([startProduct(), startPlainRecipe()]);
  const { ours, plain } = await inTurns(rounds, {
    // This side goes first, since the resizing process would end while it waits.
    async plain() {
      const [item, start] = [typicalStory(), now()];
      await recipe.write(item, photos);
      return (await saveOf(recipe.site, item)).at - start;
    },
    async ours() {
      const [item, sentAt] = [storyWith(product, photos), now()];
      await product.deliver(created(item));
      await product.bridge.idle(600);
      const { at: doneAt } = await saveOf(product.site, item, 'publish', 'last');
      if ((await product.site.php(SIZES_MADE, await product.site.post(item))) < 6)
        throw new Error('Sizes are missing');
      return doneAt - sentAt;
    },
  });
  const baseline = `${ms(plain)} through \`/wp/v2/media\``;
  return {
    product,
    figure: {
      measure,
      result: `${ms(ours)}, ${times(ours / plain)}`,
      baseline,
      target: atMost(most, ours / plain),
    },
  };
}

export async function onePhoto(): Promise<Figure[]> {
  return [
    (await sideBySide('A story with a 2400×1600 photo', [await grainyPhoto(2400, 1600)], 10, 0.4)).figure,
  ];
}

export async function largePhotos(): Promise<Figure[]> {
  const photos = Array<Buffer>(sized(10)).fill(await grainyPhoto(6000, 4000));
  const { product, figure } = await sideBySide('A story with ten 6000×4000 photos', photos, 1, 0.3);
  const { pid } = product.bridge;
  const [resizer] = childrenOf(pid!);
  const [own, resizing] = [peakMemoryMb({ pid }), peakMemoryMb({ pid: resizer })];
  const memory = {
    measure: "The bridge's peak memory with those ten",
    result: `${(own + resizing).toFixed(0)} MB, of which ${resizing.toFixed(0)} MB in the resizing process`,
    target: { text: 'Under 400 MB', met: own + resizing < 400 },
  };
  return [figure, memory, await acknowledgementsBeside(product, photos)];
}

/** Pings, so that no story is written meanwhile and the photos are the only difference. */
async function acknowledgementsBeside(product: Product, photos: Buffer[]): Promise<Figure> {
  const { bridge, agency } = product;
  async function perSecond(withPhotos: boolean) {
    const requests = signedRequests(ACKNOWLEDGED, agency.secret, () =>
      envelope('sinama.ping', typicalStory()),
    );
    const uploads = () => bridge.log().split('"uploaded"').length;
    const before = uploads();
    if (withPhotos) await product.deliver(created(storyWith(product, photos)));
    const time = await timed(() => sendAll(bridge.url, requests));
    if (withPhotos && uploads() === before + photos.length) throw new Error('The photos were done too soon');
    await bridge.idle(600);
    return (1000 * ACKNOWLEDGED) / time;
  }
  const { busy, idle } = await inTurns(5, { busy: () => perSecond(true), idle: () => perSecond(false) });
  return {
    measure: 'Acknowledgements while those are resized',
    result: `${busy.toFixed(0)}/s, ${times(busy / idle)}`,
    baseline: `${idle.toFixed(0)}/s with none`,
    target: { text: 'At least 0.5×', met: busy / idle >= 0.5 },
  };
}
