import fs from 'node:fs';
import path from 'node:path';
import { Agency } from '../support/agency/agency.ts';
import { sendWebhook } from '../support/agency/webhook.ts';
import { Bridge, type Environment } from '../support/bridge.ts';
import { readIfPresent } from '../support/folders.ts';
import { startLinkedSite } from '../support/rig.ts';
import type { Site } from '../support/site/site.ts';
import { until } from '../support/wait.ts';
import { CATEGORIES, TAGS } from './news.ts';

/**
 * The one stopwatch for every side. Core fires this hook once a post is saved with its terms and meta, and PHP runs a
 * shutdown function that is registered so late after all of WordPress's.
 */
const STOPWATCH = `add_action('wp_after_insert_post', function ($id, $post) {
  $at = microtime(true) * 1000;
  if ($post->post_type === 'post') register_shutdown_function(function () use ($at, $post) {
    $line = json_encode([$at, microtime(true) * 1000, $post->post_status, strrchr($post->post_title, ' ')]);
    file_put_contents(dirname(ABSPATH) . '/saves.jsonl', "$line\\n", FILE_APPEND);
  });
}, PHP_INT_MAX, 2);`;

const ADD_TERMS = `
  $ids = [];
  foreach ($categories as $name) $ids[$name] = wp_insert_term($name, 'category')['term_id'];
  foreach ($tags as $name) $ids[$name] = wp_insert_term($name, 'post_tag')['term_id'];
  return $ids;`;

const cleanUps: (() => unknown)[] = [];
export const afterMeasure = (cleanUp: () => unknown) => void cleanUps.push(cleanUp);

/** Returns the function that stops all that was started since the last call. */
export function takeCleanUp() {
  const steps = cleanUps.splice(0).reverse();
  return async () => {
    for (const step of steps) await step();
  };
}

export async function startBenchSite() {
  const linked = await startLinkedSite({ kind: 'stack', measured: true, constants: { WP_DEBUG: false } });
  afterMeasure(() => linked.site.stop());
  linked.site.muPlugin(STOPWATCH);
  // The figures should not depend on whether the machine has Imagick.
  linked.site.muPlugin(`add_filter('wp_image_editors', fn () => ['WP_Image_Editor_GD']);`);
  const termIds: Record<string, number> = await linked.site.php(ADD_TERMS, {
    categories: CATEGORIES,
    tags: TAGS,
  });
  return { ...linked, termIds };
}

/** When the story's post was first, or last, saved with that status, and when that request ended. */
export async function saveOf(
  site: Site,
  { no }: { no: string },
  status = 'publish',
  which: 'first' | 'last' = 'first',
) {
  const ending = `,"${status}"," ${no}"]`;
  const find = () =>
    readIfPresent(path.join(site.folder, 'saves.jsonl'))
      .split('\n')
      .filter((line) => line.endsWith(ending))
      .at(which === 'first' ? 0 : -1);
  const [at, endedAt]: [number, number] = JSON.parse(await until(`${no} is saved as ${status}`, find, 600));
  return { at, endedAt };
}

export type Product = Awaited<ReturnType<typeof startProduct>>;

/** As it is installed: no proxy between the bridge and WordPress, and the feed on. */
export async function startProduct(env: Environment = {}) {
  const { site, bridgePort, link, termIds } = await startBenchSite();
  const agency = await Agency.start();
  const bridge = new Bridge(bridgePort, {
    YHA_WEBHOOK_SIRRI: agency.secret,
    YHA_API_URL: agency.url,
    YHA_API_KEY: agency.apiKey,
    YHA_LINK_KEY: link.key,
    WP_URL: site.url,
    ...env,
  });
  afterMeasure(() => Promise.all([bridge.remove(), agency.stop()]));
  await bridge.set({ newStoryStatus: 'publish' });
  await bridge.start();

  async function deliver(payload: object, to: { url: string } = bridge) {
    const status = await sendWebhook(to.url, agency.secret, payload);
    if (status !== 200) throw new Error(`A delivery was answered with status ${status}`);
  }
  return { site, bridge, agency, termIds, deliver };
}

/** The resident size now, or at its peak. */
export function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS') {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)![1]) * 1024) / 1e6;
}

export const peakMemoryMb = ({ pid }: Pick<Bridge, 'pid'>) => memoryMb(pid!, 'VmHWM');

export function childrenOf(pid: number) {
  return fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
}
