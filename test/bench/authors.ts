import fs from 'node:fs';
import path from 'node:path';
import { type Figure, goals, inTurns, ms, sized, times } from './figures.ts';
import { timeStory } from './one-story.ts';
import { startProduct } from './sites.ts';

const POSTS = sized(100_000);

/**
 * Every post gets its author as a term, which a counter of the taxonomy's own counts by reading all of that author's
 * posts. A file switches it on, so that both sides have one site.
 */
const BYLINES = `
  if (!file_exists(dirname(ABSPATH) . '/bylines')) return;
  add_action('init', fn () => register_taxonomy('byline', 'post', ['update_count_callback' => function ($ids) {
    global $wpdb;
    foreach ($ids as $id) {
      $count = $wpdb->get_var("SELECT COUNT(DISTINCT ID) FROM $wpdb->posts LEFT JOIN $wpdb->term_relationships
        ON object_id = ID WHERE post_status = 'publish' AND (term_taxonomy_id = $id OR post_author = 1)");
      $wpdb->update($wpdb->term_taxonomy, ['count' => $count], ['term_taxonomy_id' => $id]);
    }
  }]));
  add_action('save_post_post', fn ($id) => wp_set_object_terms($id, 'masa', 'byline'));`;

const FILL = `
  $term = wp_insert_term('masa', 'byline')['term_taxonomy_id'];
  $date = 'NOW() - INTERVAL seq MINUTE - INTERVAL 1 DAY';
  $wpdb->query("INSERT INTO $wpdb->posts (ID, post_author, post_date, post_date_gmt, post_modified, post_modified_gmt,
      post_title, post_name, post_content, post_excerpt, to_ping, pinged, post_content_filtered)
    SELECT 100 + seq, 1, $date, $date, $date, $date, 'Arşiv', CONCAT('arsiv-', seq), '', '', '', '', '' FROM seq_1_to_$posts");
  $wpdb->query("INSERT INTO $wpdb->term_relationships (object_id, term_taxonomy_id) SELECT 100 + seq, $term FROM seq_1_to_$posts");
  $wpdb->query("ANALYZE TABLE $wpdb->posts, $wpdb->term_relationships");
  wp_update_term_count_now([$term], 'byline');`;

const COUNT_AFTER_CRON = `
  $start = microtime(true);
  foreach (array_column(_get_cron_array(), 'yha_bridge_count_term') as $events) {
    foreach ($events as $event) do_action('yha_bridge_count_term', ...$event['args']);
  }
  $took = (microtime(true) - $start) * 1000;
  return [get_term_by('slug', 'masa', 'byline')->count, (int) wp_count_posts()->publish, $took];`;

export async function authors(): Promise<Figure[]> {
  const product = await startProduct();
  const { site } = product;
  const flag = path.join(site.folder, 'bylines');
  const switchTo = (isOn: boolean) => (isOn ? fs.writeFileSync(flag, '') : fs.rmSync(flag, { force: true }));
  site.muPlugin(BYLINES);
  switchTo(true);
  await site.php(FILL, { posts: POSTS });

  async function untilEnded(hasTaxonomy: boolean) {
    switchTo(hasTaxonomy);
    return (await timeStory(product)).ended;
  }
  const { third, none } = await inTurns(60, { third: () => untilEnded(true), none: () => untilEnded(false) });
  switchTo(true);
  const [count, published, recountMs] = await site.php(COUNT_AFTER_CRON);
  if (count !== published) throw new Error(`The term's count is ${count}, but ${published} posts are public`);
  return [
    {
      measure: `One story with a third taxonomy whose term has ${POSTS.toLocaleString('en')} posts`,
      result: `${ms(third)}, ${times(third / none)}; the later count takes ${ms(recountMs)}`,
      baseline: `${ms(none)} with none`,
      ...goals(third / none, 1.15, 1.05),
    },
  ];
}
