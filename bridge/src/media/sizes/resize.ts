/** The pixel work. Only the resizing process loads this file. */
import fs from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { LIMITS } from '../../model/limits.ts';
import type { PhotoShape, SizeRecipe } from '../../protocol/link/assets.ts';

sharp.cache(false);
sharp.concurrency(1);

/** The cubic filter is quicker than sharp's default, and still keeps edges crisp. */
const EXACTLY = { fit: 'fill', kernel: 'cubic' } as const;

const ENCODERS: Record<string, (image: Sharp, recipe: SizeRecipe, decoded: Decoded) => Sharp> = {
  'image/jpeg': (image, { quality, progressive }) => image.jpeg({ quality, progressive }),
  // Resizing mixes new colours, which would triple an indexed file. Dithering would add noise that does not compress.
  'image/png': (image, { progressive }, { hasFewColours }) =>
    image.png({
      progressive,
      ...(hasFewColours ? { palette: true, dither: 0, effort: 4 } : { adaptiveFiltering: true }),
    }),
  'image/webp': (image, { quality }) => image.webp({ quality }),
  'image/avif': (image, { quality }) => image.avif({ quality, effort: 2 }),
};

/** Answers only where sharp can be loaded. */
export async function load(): Promise<void> {}

/** Reads the header alone. */
export async function shapeOf(file: string): Promise<PhotoShape> {
  const {
    width,
    height,
    format,
    orientation = 1,
  } = await sharp(file, { limitInputPixels: false }).metadata();
  return { width, height, orientation, mime: `image/${format === 'heif' ? 'avif' : format}` };
}

/** A photo's pixels on the disk. `x` and `y` say how much they were reduced. */
export interface Decoded {
  path: string;
  width: number;
  height: number;
  x: number;
  y: number;
  /** It is indexed or grey, so a palette holds it. */
  hasFewColours: boolean;
}

/** Which pixels to decode: turned upright or not, and at what share of the photo's width and height. */
export interface Detail {
  turned: boolean;
  scale: number;
}

/**
 * libvips's own format keeps the colour profile and the credit in EXIF, IPTC and XMP, and is read from the disk
 * without being held in memory. The caller deletes the file at `path`.
 */
export async function decode(file: string, { turned, scale }: Detail, path: string): Promise<Decoded> {
  const image = sharp(file, { autoOrient: turned, failOn: 'error' });
  const stored = await image.metadata();
  const whole = turned ? stored.autoOrient : stored;
  const reduced = (side: number) => Math.max(1, Math.round(side * scale));
  const [width, height] = [reduced(whole.width), reduced(whole.height)];
  // A print or greyscale profile cannot describe the RGB pixels that browsers are given.
  const coloured = stored.space === 'srgb' ? image.keepMetadata() : image.withMetadata();
  await coloured.resize(width, height, EXACTLY).toFile(path);
  const hasFewColours = stored.isPalette || stored.channels === 1;
  return { path, width, height, x: width / whole.width, y: height / whole.height, hasFewColours };
}

/** Writes the sizes one after another to `bundle`. A recipe that is left out is made by PHP. */
export async function makeSizes(decoded: Decoded, ordered: SizeRecipe[], bundle: string) {
  // The largest goes first, so that the other threads make the small ones meanwhile.
  const recipes = ordered
    .filter((recipe) => recipe.mime in ENCODERS)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  const sizes = await Promise.all(recipes.map((recipe) => encode(decoded, recipe)));
  await fs.writeFile(bundle, sizes);
  return recipes.map(({ key }, at) => ({ key, bytes: sizes[at]?.length ?? 0 }));
}

function encode(decoded: Decoded, recipe: SizeRecipe): Promise<Buffer> {
  const { region } = recipe;
  const width = Math.min(decoded.width, Math.max(1, Math.round(region.width * decoded.x)));
  const height = Math.min(decoded.height, Math.max(1, Math.round(region.height * decoded.y)));
  const left = Math.min(Math.round(region.left * decoded.x), decoded.width - width);
  const top = Math.min(Math.round(region.top * decoded.y), decoded.height - height);
  const image = sharp(decoded.path)
    .keepMetadata()
    .extract({ left, top, width, height })
    .resize(recipe.width, recipe.height, EXACTLY);
  return (ENCODERS[recipe.mime]?.(image, recipe, decoded) ?? image).toBuffer();
}

/** Writes a JPEG of at most each width, for the desk. */
export async function makePreviews(file: string, previews: { path: string; width: number }[]) {
  const image = sharp(file, { autoOrient: true, limitInputPixels: LIMITS.photoMegapixels * 1e6 });
  for (const { path, width } of previews) {
    await image
      .clone()
      .resize(width, width, { fit: 'inside', withoutEnlargement: true })
      .jpeg({ quality: 70 })
      .toFile(path);
  }
}
