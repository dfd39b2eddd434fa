import { created } from '../support/agency/stories.ts';
import { type Figure, median, ms, samplesInTurns, timed } from './figures.ts';
import { typicalStory } from './news.ts';
import { startProduct } from './sites.ts';

/** It takes this many, since at 300 two equal sides can still differ by one of the three percent that are allowed. */
const VIEWS = 500;

/** One site serves both sides, so nothing differs between them but the plugin. */
const SWITCH_AND_COUNT = `
  if (isset($_SERVER['HTTP_X_WITHOUT_PLUGIN'])) add_filter('option_active_plugins', '__return_empty_array');
  if (isset($_SERVER['HTTP_X_VISIT'])) add_action('shutdown', function () {
    echo "\\n", json_encode(['queries' => get_num_queries(), 'plugin' => defined('YhaBridge\\\\VERSION')]);
  }, PHP_INT_MAX);`;

export async function visitorsPage(): Promise<Figure[]> {
  const { site, bridge, agency, deliver } = await startProduct();
  const items = Array.from({ length: 10 }, () => typicalStory({ medya: [agency.photo(), agency.photo()] }));
  for (const item of items) await deliver(created(item));
  await bridge.idle();
  await bridge.stop();
  site.muPlugin(SWITCH_AND_COUNT);

  async function visit(url: string, withPlugin: boolean) {
    const headers = { 'x-visit': '1', ...(!withPlugin && { 'x-without-plugin': '1' }) };
    const { status, text } = await site.visitor.get(url, { headers });
    const { queries, plugin } = JSON.parse(text.slice(text.lastIndexOf('\n')));
    if (status !== 200 || plugin !== withPlugin) throw new Error(`A visit went wrong, with status ${status}`);
    return queries as number;
  }

  const figures = [];
  for (const [name, url] of Object.entries({ story: (await site.post(items[5]!)).url, front: site.url })) {
    const { active, without } = await samplesInTurns(VIEWS, {
      active: () => timed(() => visit(url, true)),
      without: () => timed(() => visit(url, false)),
    });
    const [queries, queriesWithout] = [await visit(url, true), await visit(url, false)];
    // A few percent are less than the machine's speed wanders, so each view is compared with the one beside it.
    const percent = 100 * (median(active.map((taken, round) => taken / without[round]!)) - 1);
    figures.push({
      measure: `A visitor's ${name} page`,
      result: `${ms(median(active))}, ${percent >= 0 ? '+' : ''}${percent.toFixed(1)}%, ${queries} queries`,
      baseline: `${ms(median(without))} and ${queriesWithout} queries without the plugin`,
      target: { text: 'Within 3%, one more query', met: percent <= 3 && queries <= queriesWithout + 1 },
    });
  }
  return figures;
}
