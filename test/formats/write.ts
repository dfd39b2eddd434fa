/** Writes the two files of this version, for later releases to open: `npx tsx test/formats/write.ts`. */
import fs from 'node:fs';
import { cancelled, corrected, created, nextVersion } from '../support/agency/stories.ts';
import { buildProduct } from '../support/build.ts';
import { inProject } from '../support/paths.ts';
import { startRig } from '../support/rig.ts';
import { sendShopWebhook } from '../support/shop.ts';
import { until } from '../support/wait.ts';
import * as fixed from './stories.ts';

/** The plugin's tables with their definitions, its options, and the posts and terms; one statement a line. */
const DUMP = `
  $inserts = function ($table, $columns = '*', $where = 'TRUE') use ($wpdb) {
    $literal = fn ($value) => $value === null ? 'NULL' : $wpdb->remove_placeholder_escape($wpdb->prepare('%s', $value));
    return array_map(
      fn ($row) => "INSERT INTO $table (" . implode(', ', array_keys($row)) . ') VALUES (' . implode(', ', array_map($literal, $row)) . ');',
      $wpdb->get_results("SELECT $columns FROM $table WHERE $where", ARRAY_A),
    );
  };
  $lines = [];
  foreach ($wpdb->get_col("SHOW TABLES LIKE 'wp_yha_%'") as $table) {
    $definition = $wpdb->get_row("SHOW CREATE TABLE $table", ARRAY_N)[1];
    array_push($lines, "DROP TABLE IF EXISTS $table;", preg_replace('/\\\\n */', ' ', $definition) . ';', ...$inserts($table));
  }
  foreach (['posts', 'postmeta', 'terms', 'term_taxonomy', 'term_relationships'] as $name) {
    array_push($lines, "DELETE FROM wp_$name;", ...$inserts("wp_$name"));
  }
  $ours = "option_name LIKE 'yha_bridge_%'";
  return [...$lines, "DELETE FROM wp_options WHERE $ours;", ...$inserts('wp_options', 'option_name, option_value, autoload', $ours)];`;

const { version } = JSON.parse(fs.readFileSync(inProject('package.json'), 'utf8'));
const folder = inProject(`test/formats/${version}`);
if (fs.existsSync(folder))
  throw new Error(`${folder} exists, and a release's files are never written again.`);

buildProduct();
const settings = {
  maxAgeMinutes: 0,
  keepDeliveriesDays: 3650,
  keepHistoryDays: 36_500,
  creditLine: 'Kaynak: YHA',
};
const rig = await startRig({ kind: 'stack', settings, env: { WC_WEBHOOK_SECRET: 'shop' } });
const { site, bridge, agency, proxy, deliver, send } = rig;
const editor = site.as('editor');

await deliver(created({ ...fixed.LIVE, medya: [agency.photo({ id: fixed.PHOTO_ID })] }), {
  id: fixed.FIRST_WEBHOOK_ID,
});
await send(...[fixed.HELD, fixed.EMBARGOED, fixed.CANCELLED, fixed.DELETED].map((item) => created(item)));
const held = await site.post(fixed.HELD);
await editor.rest(`/wp/v2/posts/${held.id}`, {
  content: held.content.replace('On iki sefer yapıldı.', fixed.EDITORS_WORDS),
});
await editor.rest(`/wp/v2/posts/${(await site.post(fixed.DELETED)).id}?force=true`, undefined, 'DELETE');
await sendShopWebhook(bridge.url, 'shop', 'order.updated', {
  id: 1,
  date_modified_gmt: '2026-10-27T10:00:00',
});
await send(
  corrected(nextVersion(fixed.HELD, { govde: fixed.HELD.govde.replace('On iki', 'İki') })),
  cancelled(fixed.CANCELLED),
  cancelled(fixed.OVERTAKEN),
);
await until('the journal is empty', () =>
  site.php(`return !$wpdb->get_var('SELECT count(*) FROM wp_yha_journal');`),
);
proxy.goDown();
await deliver(created(fixed.QUEUED));
await bridge.stop();

fs.mkdirSync(folder);
const backup = await bridge.run(['backup', `${folder}/yha-bridge.sqlite`]);
if (backup.code !== 0) throw new Error(backup.stderr);
fs.writeFileSync(`${folder}/site.sql`, `${(await site.php(DUMP)).join('\n')}\n`);
await rig.stop();
