import { Readable } from 'node:stream';
import { created } from '../support/agency/stories.ts';
import { until } from '../support/wait.ts';
import { type Figure, sized } from './figures.ts';
import { sendAll, signedRequests } from './load.ts';
import { typicalStory } from './news.ts';
import { peakMemoryMb, type Product, startProduct } from './sites.ts';

const QUEUED = sized(50_000);
const VIDEO_BYTES = sized(200e6);
const MP4_START = Buffer.from('\0\0\0\x18ftypisom\0\0\x02\0isommp42', 'latin1');

function figure(measure: string, { bridge }: Product, atRest: number): Figure {
  const peak = peakMemoryMb(bridge);
  const target = { text: 'Under 200 MB', met: peak < 200 };
  return {
    measure,
    result: `${peak.toFixed(0)} MB at its peak`,
    baseline: `${atRest.toFixed(0)} MB at start`,
    target,
  };
}

export async function memoryWithQueue(): Promise<Figure[]> {
  const product = await startProduct();
  const { site, bridge, agency } = product;
  const atRest = peakMemoryMb(bridge);
  const comeBack = site.muPlugin(`http_response_code(503); exit;`);
  await sendAll(bridge.url, signedRequests(QUEUED, agency.secret));
  if ((await bridge.health())!.waiting < QUEUED) throw new Error('The stories were not all queued');
  comeBack();
  await until(
    'a thousand are written',
    async () => (await bridge.health())!.waiting < QUEUED - sized(1000),
    600,
  );
  return [figure("The bridge's memory with 50,000 queued", product, atRest)];
}

function* videoBytes() {
  yield MP4_START;
  const chunk = Buffer.alloc(1e6);
  for (let sent = 0; sent < VIDEO_BYTES; sent += chunk.length) yield chunk;
}

export async function memoryWithVideo(): Promise<Figure[]> {
  const product = await startProduct();
  const { site, bridge, agency, deliver } = product;
  const atRest = peakMemoryMb(bridge);
  const adres = agency.serve('/video', (_request, response) => Readable.from(videoBytes()).pipe(response));
  await deliver(created(typicalStory({ medya: [agency.photo({ tur: 'video', adres })] })));
  await bridge.idle(600);
  const stored = await site.php(
    `return filesize(get_attached_file(get_posts(['post_type' => 'attachment'])[0]->ID));`,
  );
  if (stored < VIDEO_BYTES) throw new Error('The video did not arrive whole');
  return [figure("The bridge's memory moving a 200 MB video", product, atRest)];
}
