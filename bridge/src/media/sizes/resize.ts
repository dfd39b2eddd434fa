/** The pixel work. Only the resizing process loads this file. */
import fs from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { LIMITS } from '../../model/limits.ts';
import type { PhotoShape, SizeRecipe } from '../../protocol/asset-link.ts';

sharp.cache(false);
sharp.concurrency(1);

const ENCODERS: Record<string, (image: Sharp, recipe: SizeRecipe) => Sharp> = {
  'image/jpeg': (image, { quality, progressive }) => image.jpeg({ quality, progressive }),
  'image/png': (image, { progressive }) => image.png({ progressive }),
  'image/webp': (image, { quality }) => image.webp({ quality }),
  'image/avif': (image, { quality }) => image.avif({ quality, effort: 2 }),
};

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

/** Writes the sizes one after another to `bundle`. A recipe that is left out is made by PHP. */
export async function makeSizes(file: string, ordered: SizeRecipe[], bundle: string) {
  const turned = ordered[0]?.turned ?? false;
  // The largest goes first, so that the other threads make the small ones meanwhile.
  const recipes = ordered
    .filter((recipe) => recipe.mime in ENCODERS && recipe.turned === turned)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  if (recipes.length === 0) return [];
  const decoded = `${bundle}.v`;
  try {
    const scale = await decode(file, recipes, decoded);
    const sizes = await Promise.all(recipes.map((recipe) => encode(decoded, scale, recipe)));
    await fs.writeFile(bundle, sizes);
    return recipes.map(({ key }, at) => ({ key, bytes: sizes[at]?.length ?? 0 }));
  } finally {
    await fs.rm(decoded, { force: true });
  }
}

/**
 * Decodes once, no larger than the most detailed size needs. libvips's own format keeps the colour profile and
 * the credit in EXIF, IPTC and XMP, and is read from the disk without being held in memory.
 */
async function decode(file: string, recipes: SizeRecipe[], decoded: string) {
  const image = sharp(file, { autoOrient: recipes[0]?.turned, failOn: 'error' });
  const stored = await image.metadata();
  const whole = recipes[0]?.turned ? stored.autoOrient : stored;
  const needed = Math.max(
    ...recipes.map(({ width, height, region }) => Math.max(width / region.width, height / region.height)),
  );
  const [width, height] = [whole.width, whole.height].map((side) =>
    Math.max(1, Math.round(side * Math.min(1, needed))),
  ) as [number, number];
  // A print or greyscale profile cannot describe the RGB pixels that browsers are given.
  const coloured = stored.space === 'srgb' ? image.keepMetadata() : image.withMetadata();
  await coloured.resize(width, height, { fit: 'fill' }).toFile(decoded);
  return { width, height, x: width / whole.width, y: height / whole.height };
}

function encode(
  decoded: string,
  scale: Awaited<ReturnType<typeof decode>>,
  recipe: SizeRecipe,
): Promise<Buffer> {
  const { region } = recipe;
  const width = Math.min(scale.width, Math.max(1, Math.round(region.width * scale.x)));
  const height = Math.min(scale.height, Math.max(1, Math.round(region.height * scale.y)));
  const left = Math.min(Math.round(region.left * scale.x), scale.width - width);
  const top = Math.min(Math.round(region.top * scale.y), scale.height - height);
  const image = sharp(decoded)
    .keepMetadata()
    .extract({ left, top, width, height })
    .resize(recipe.width, recipe.height, { fit: 'fill' });
  return (ENCODERS[recipe.mime]?.(image, recipe) ?? image).toBuffer();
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
