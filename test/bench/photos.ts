import path from 'node:path';
import { created } from '../support/agency/stories.ts';
import { readIfPresent } from '../support/folders.ts';
import { type Figure, median, ms, now } from './figures.ts';
import { typicalStory } from './news.ts';
import { savedAt, startProduct } from './sites.ts';

const ROUNDS = 5;

/** For each upload: when PHP got it, when core began and ended making its sizes, and when PHP was done. */
const UPLOAD_STOPWATCH = `
  $marks = [$_SERVER['REQUEST_TIME_FLOAT']];
  $mark = function ($value) use (&$marks) { $marks[] = microtime(true); return $value; };
  add_filter('big_image_size_threshold', $mark);
  add_filter('wp_generate_attachment_metadata', $mark);
  add_action('shutdown', function () use (&$marks) {
    $line = json_encode(array_map(fn ($time) => $time * 1000, [...$marks, microtime(true)]));
    if (count($marks) === 3) file_put_contents(dirname(ABSPATH) . '/uploads.jsonl', "$line\\n", FILE_APPEND);
  });`;

export async function photos(): Promise<Figure[]> {
  const { site, bridge, agency, deliver } = await startProduct();
  site.muPlugin(UPLOAD_STOPWATCH);
  const [published, complete] = [[] as number[], [] as number[]];
  for (let round = 0; round < ROUNDS; round++) {
    const item = typicalStory({
      medya: [1, 2, 3].map(() => agency.photo({}, { width: 2400, height: 1600 })),
    });
    const sentAt = now();
    await deliver(created(item), site);
    published.push((await savedAt(site, item)) - sentAt);
    await bridge.idle();
    complete.push(now() - sentAt);
    if ((await site.post(item)).featuredImage === 0) throw new Error('The story has no lead photo');
  }

  const lines = readIfPresent(path.join(site.folder, 'uploads.jsonl')).trim().split('\n');
  const uploads: number[][] = lines.map((line) => JSON.parse(line));
  const resizing = median(uploads.map(([, start, end]) => end - start));
  const inPhp = median(uploads.map(([start, , , end]) => end - start));
  return [
    {
      measure: 'A story with three 2400×1600 photos',
      result: `public with its lead photo in ${ms(median(published))}, complete in ${ms(median(complete))}`,
    },
    {
      measure: 'One of those photos, in PHP',
      result: `${ms(inPhp)}, of which core's resizing is ${ms(resizing)}`,
    },
  ];
}
