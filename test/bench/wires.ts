import { listen } from '../support/net.ts';
import { until } from '../support/wait.ts';
import { newsmlG2, rss, wireStory } from '../support/wires/documents.ts';
import { listSources } from '../support/wires/sources.ts';
import { type Figure, inTurns, ms, seconds, sized, timed, times } from './figures.ts';
import { sendAll, signedRequests } from './load.ts';
import { typicalStory } from './news.ts';
import { timeStory } from './one-story.ts';
import { afterMeasure, type Product, startProduct } from './sites.ts';

const STORIES = sized(1000);
const IDLE_OF_EACH_KIND = 10;

function typicalNewsml() {
  const { govde, kategori, etiketler } = typicalStory();
  const paragraphs = govde.split('\n').map((paragraph) => paragraph.slice('<p>'.length, -'</p>'.length));
  return newsmlG2(wireStory({ paragraphs, category: kategori as string, keywords: etiketler as string[] }));
}

async function allPublished({ site, bridge }: Product, count: number) {
  const published = () => site.php('return (int) wp_count_posts()->publish;');
  await until(
    'all are published',
    () => bridge.idle(600).then(async () => (await published()) === count),
    600,
  );
}

export async function folderBacklog(): Promise<Figure[]> {
  const sources = listSources([{ id: 'dosya', folder: 'gelen' }]);
  afterMeasure(sources.remove);
  const [byFolder, byWebhook] = await Promise.all([startProduct(sources.env), startProduct()]);
  const { folder, webhooks } = await inTurns(1, {
    folder() {
      const files = Array.from({ length: STORIES }, typicalNewsml);
      return timed(() => {
        for (const file of files) sources.drop('gelen', file);
        return allPublished(byFolder, STORIES);
      });
    },
    webhooks() {
      const requests = signedRequests(STORIES, byWebhook.agency.secret);
      return timed(async () => {
        await sendAll(byWebhook.bridge.url, requests);
        await allPublished(byWebhook, STORIES);
      });
    },
  });
  return [
    {
      measure: '1,000 NewsML files in a folder',
      result: `${seconds(folder)}, ${times(folder / webhooks)}`,
      baseline: `${seconds(webhooks)} as webhooks`,
      target: { text: 'At most 1.3×', met: folder <= 1.3 * webhooks },
    },
  ];
}

export async function idleSources(): Promise<Figure[]> {
  const unchanged = rss(...Array.from({ length: 15 }, () => wireStory({ updated: '2026-01-01T00:00:00Z' })));
  const feed = await listen((_request, response) => response.end(unchanged));
  const sources = listSources(
    Array.from({ length: IDLE_OF_EACH_KIND }, (_, at) => [
      { id: `dosya-${at}`, folder: `gelen-${at}` },
      { id: `akis-${at}`, url: feed.url, everySeconds: 5 },
    ]).flat(),
  );
  afterMeasure(() => feed.close().then(sources.remove));
  const [crowded, lone] = await Promise.all([startProduct(sources.env), startProduct()]);
  const { beside, alone } = await inTurns(80, {
    beside: async () => (await timeStory(crowded)).public,
    alone: async () => (await timeStory(lone)).public,
  });
  return [
    {
      measure: 'One story beside 20 idle sources',
      result: `${ms(beside)}, ${times(beside / alone)}`,
      baseline: `${ms(alone)} with none`,
      target: { text: 'Under 1.1×', met: beside < 1.1 * alone },
    },
  ];
}
