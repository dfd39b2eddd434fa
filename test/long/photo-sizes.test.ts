import { statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drawPhoto } from '../support/agency/photos.ts';
import { created, story } from '../support/agency/stories.ts';
import { runJson } from '../support/commands.ts';
import { mediaLibrary } from '../support/media.ts';
import { useRig } from '../support/use.ts';

const { site, bridge, agency, send } = await useRig();
const library = mediaLibrary(site);
const withPlugin = (code: string) => onTestFinished(site.muPlugin(code));

/** Core loads a photo into one of its own editors only to resize it, and raises the memory limit first. */
site.muPlugin(`add_filter('image_memory_limit', function ($limit) {
  update_option('loaded_by_php', get_option('loaded_by_php', 0) + 1);
  return $limit;
});`);
const loadsByPhp = () =>
  site.php(`$count = (int) get_option('loaded_by_php'); delete_option('loaded_by_php'); return $count;`);

const DESCRIBE = `
  $metadata = wp_get_attachment_metadata($id);
  $folder = dirname(get_attached_file($id));
  $name = fn ($file) => preg_replace('/^.*?(yha[0-9a-f]{30}|elle[a-z]*)/', '', $file);
  $files = ['full' => ['file' => basename($metadata['file'])] + $metadata] + $metadata['sizes'];
  return [
    'facts' => [
      'original' => $name($metadata['original_image'] ?? ''),
      'meta' => $metadata['image_meta'],
      'filtered' => $metadata['filtered'] ?? null,
      'sizes' => array_map(fn ($size) => [
        $name($size['file']), $size['width'], $size['height'], $size['mime-type'] ?? null, array_keys($size),
        array_slice(getimagesize("$folder/{$size['file']}"), 0, 3),
      ], $files),
    ],
    'paths' => array_map(fn ($size) => "$folder/{$size['file']}", $files),
  ];`;

const UPLOAD_BY_HAND = `
  foreach (['file', 'image', 'media'] as $part) require_once ABSPATH . "wp-admin/includes/$part.php";
  file_put_contents($file = wp_tempnam(), base64_decode($bytes));
  return media_handle_sideload(['name' => $name, 'tmp_name' => $file]);`;

async function throughTheBridge(bytes: Buffer) {
  const asset = agency.photo({}, { width: 8, height: 8 });
  agency.serve(`/medya/${asset.id}`, bytes);
  const item = story({ medya: [asset] });
  await loadsByPhp();
  await send(created(item));
  return { item, asset, loads: await loadsByPhp() };
}

const LANDSCAPE = drawPhoto('boyut');
const drawn = (width: number, height: number) => sharp(LANDSCAPE).resize(width, height);
const CREDITED = { IFD0: { Copyright: 'Ajans Foto Servisi' } };
const THEME = `
  add_image_size('manset', 640, 360, true);
  add_image_size('kose', 300, 300, ['left', 'top']);
  add_filter('wp_generate_attachment_metadata', fn ($metadata) => $metadata + ['filtered' => count($metadata['sizes'])]);`;
const AS_WEBP = `add_filter('image_editor_output_format', fn () => ['image/jpeg' => 'image/webp']);`;

/** They are wide enough for every size, and low, since core is slow to resize. */
const PHOTOS = [
  ['a photo', () => drawn(2100, 700).withExif(CREDITED).jpeg(), ''],
  ['one over the threshold', () => drawn(2700, 799).jpeg(), ''],
  ['one that lies on its side', () => drawn(1600, 800).withMetadata({ orientation: 6 }).jpeg(), ''],
  ['a transparent PNG', () => drawn(900, 700).ensureAlpha(0.5).png(), ''],
  ['a site that wants WebP', () => drawn(1200, 800).jpeg(), AS_WEBP],
] as const;

describe.for(['GD', 'Imagick'])('beside %s', (editor) => {
  test.for(PHOTOS)('%s gets the files and metadata that core would make', async ([, make, setting]) => {
    withPlugin(`add_filter('wp_image_editors', fn () => ['WP_Image_Editor_${editor}']); ${THEME} ${setting}`);
    const bytes = await make().toBuffer();
    const { asset, loads } = await throughTheBridge(bytes);
    const extension = (await sharp(bytes).metadata()).format.replace('jpeg', 'jpg');
    const name = `elle${asset.id.slice(2).toLowerCase()}.${extension}`;
    const [ours, cores] = [
      await site.php(DESCRIBE, await library.one(asset)),
      await site.php(DESCRIBE, {
        id: await site.php(UPLOAD_BY_HAND, { name, bytes: bytes.toString('base64') }),
      }),
    ];

    expect(loads).toBe(0);
    expect(ours.facts).toEqual(cores.facts);
    for (const size of Object.keys(ours.paths)) {
      const pixels = ({ paths }) =>
        sharp(paths[size]).autoOrient().resize(16, 16, { fit: 'fill' }).removeAlpha().raw().toBuffer();
      const [one, other] = [await pixels(ours), await pixels(cores)];
      expect(Math.max(...one.map((value, at) => Math.abs(value - other[at]!))), size).toBeLessThan(16);
    }
  });
});

test('an indexed PNG has indexed sizes, about as small as those of Imagick', async () => {
  withPlugin(`add_filter('wp_image_editors', fn () => ['WP_Image_Editor_Imagick']);`);
  const bytes = await drawn(1100, 400).png({ palette: true, effort: 1 }).toBuffer();
  const id = await site.php(UPLOAD_BY_HAND, { name: 'elle.png', bytes: bytes.toString('base64') });
  const ours = (await site.php(DESCRIBE, await library.one((await throughTheBridge(bytes)).asset))).paths
    .large;
  const cores = (await site.php(DESCRIBE, { id })).paths.large;

  expect((await sharp(ours).metadata()).isPalette).toBe(true);
  expect(statSync(ours).size / statSync(cores).size).toBeLessThan(1.3);
});

test('the sizes keep the credit and the colours', async () => {
  const green = sharp({ create: { width: 1200, height: 800, channels: 3, background: '#20c040' } });
  for (const profile of ['p3', 'cmyk']) {
    const source = green.clone().withExif(CREDITED).withIccProfile(profile);
    const bytes = await (profile === 'cmyk' ? source.toColourspace('cmyk') : source).jpeg().toBuffer();
    const { paths } = await site.php(DESCRIBE, await library.one((await throughTheBridge(bytes)).asset));
    const colour = async (file: string | Buffer) => [...(await sharp(file).resize(1, 1).raw().toBuffer())];
    const [wanted, got] = [await colour(bytes), await colour(paths.medium)];

    expect((await sharp(paths.medium).metadata()).exif?.toString()).toContain('Ajans Foto Servisi');
    expect(Math.max(...got.map((value, at) => Math.abs(value - wanted[at]!))), profile).toBeLessThan(8);
  }
});

test('PHP makes the sizes when the setting says so or a plugin has its own editor, and doctor says which', async () => {
  const verdict = async () =>
    (await runJson(bridge, ['doctor'])).checks.find(({ name }) => name === 'photo sizes').message;
  expect(await verdict()).toContain('The bridge makes the sizes');
  await bridge.set({ photoSizes: 'wordpress' });
  expect((await throughTheBridge(drawPhoto('php'))).loads).toBeGreaterThan(0);
  expect(await verdict()).toContain('as the settings say');

  await bridge.set({ photoSizes: 'bridge' });
  withPlugin(`add_filter('wp_image_editors', function () {
    if (!class_exists('Watermarker')) { class Watermarker extends WP_Image_Editor_GD {} }
    return ['Watermarker'];
  });`);
  expect((await throughTheBridge(drawPhoto('php'))).loads).toBeGreaterThan(0);
  expect(await verdict()).toContain('Watermarker');
});

test('an image over the pixel limit is refused from its header, and its story goes out', async () => {
  // Only its header is that large, so decoding its pixels would end in another error.
  const png = await drawn(90, 70).png().toBuffer();
  const [width, height, checksum] = [16, 20, 29];
  for (const at of [width, height]) png.writeUInt32BE(12_000, at);
  png.writeUInt32BE(crc32(png.subarray(12, checksum)), checksum);
  const { item, asset } = await throughTheBridge(png);

  expect([await library.all(asset), await site.isPublic(item)]).toEqual([[], true]);
  expect(bridge.log()).toContain('12000×12000 pixels, over the limit');
});
