import { searchKey } from '../../bridge/src/model/casing.ts';
import { EVERY_TEXT } from '../../bridge/src/store/story-index.ts';
import { openStore } from '../../bridge/src/store/store.ts';
import { sized } from './figures.ts';
import { inventedWords, WORDS } from './news.ts';
import { startProduct } from './sites.ts';

const STORIES = sized(200_000);
export const ON_BOTH_SIDES = `with ${STORIES.toLocaleString('en')} stories on both sides`;
const TEXTS_AT_ONCE = 2000;
const INDEXED_WORDS = 200;
const FIRST_ID = 100_000;
const TEXT = 'Arşivdeki bir haberin sıradan bir cümlesi. '.repeat(24);

/** Each has a post with a category, three tags and two meta fields, and a row in the ledger. */
const FILL_SITE = `
  $run = function ($sql) use ($wpdb) { if ($wpdb->query($sql) === false) throw new Exception($wpdb->last_error); };
  set_time_limit(0);
  $numbers = "FROM seq_1_to_$stories";
  $date = "NOW() - INTERVAL 1 DAY - INTERVAL ($stories - seq) * 5 MINUTE";
  $run("INSERT INTO $wpdb->posts (ID, post_author, post_date, post_date_gmt, post_modified, post_modified_gmt,
          post_title, post_name, post_content, post_excerpt, to_ping, pinged, post_content_filtered, guid)
        SELECT $firstId + seq, 1, $date, $date, $date, $date, CONCAT('Arşiv haberi ', seq), CONCAT('arsiv-', seq),
          '$text', '', '', '', '', CONCAT('urn:yha:story:', SHA2(CONCAT('A-', seq), 256)) $numbers");
  foreach ([[0, 5], [5, 13], [18, 13], [31, 14]] as [$offset, $count]) {
    $term = 'ELT(1 + seq % ' . $count . ', ' . implode(', ', array_slice($termIds, $offset, $count)) . ')';
    $run("INSERT INTO $wpdb->term_relationships (object_id, term_taxonomy_id) SELECT $firstId + seq, $term $numbers");
  }
  foreach (['spot', 'goruntulenme'] as $key) {
    $run("INSERT INTO $wpdb->postmeta (post_id, meta_key, meta_value) SELECT $firstId + seq, '$key', seq $numbers");
  }
  $run("INSERT INTO {$wpdb->prefix}yha_stories (story_no, version, post_id, base_text)
        SELECT CONCAT('A-', seq), 1, $firstId + seq, JSON_OBJECT('title', '', 'excerpt', '', 'content', '$text') $numbers");
  $run("INSERT INTO {$wpdb->prefix}yha_carriers (post_id) SELECT $firstId + seq $numbers WHERE seq % 10 = 0");
  $run("ANALYZE TABLE $wpdb->posts, $wpdb->term_relationships, $wpdb->postmeta");
  foreach (['category', 'post_tag'] as $taxonomy) {
    wp_update_term_count_now(get_terms(['taxonomy' => $taxonomy, 'hide_empty' => false, 'fields' => 'tt_ids']), $taxonomy);
  }`;

/** Each has a delivery, a version, a line of history and a text in the index. A tenth have an editor's words too. */
async function fillBridge(dataDir: string) {
  const { db, transaction, close } = openStore(dataDir);
  const at = Date.now() - 86_400_000;
  const keys = WORDS.map((word) => searchKey(word));
  db.connection.pragma('synchronous = OFF');
  db.connection.pragma('cache_size = -300000');
  for (let first = 1; first <= STORIES; first += TEXTS_AT_ONCE) {
    // The pauses let the request that fills the site go out, so that both sides fill at once.
    await new Promise(setImmediate);
    transaction(() => {
      for (let id = first; id < first + TEXTS_AT_ONCE && id <= STORIES; id++) {
        db.run(
          'INSERT INTO story_text (rowid, text) VALUES (CAST(? AS INTEGER), ?)',
          id,
          `${EVERY_TEXT} ${inventedWords(INDEXED_WORDS, keys)}`,
        );
      }
    });
  }
  transaction(() => {
    db.run(
      `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${STORIES})
       INSERT INTO stories (no, first_seen_at, updated_at, version, title, category, import_mode, had_post,
         ledger_revision, ledger_version, post_id, post_status, post_date)
       SELECT 'A-' || n, ${at} + n, ${at} + n, 1, 'Arşiv haberi ' || n, 'Gündem', 'auto', 1,
         1, 1, ${FIRST_ID} + n, 'publish', ${at} FROM numbers`,
    );
    db.run(
      `INSERT INTO story_versions (no, version, sent_at, received_at, snapshot)
       SELECT no, 1, ${at}, ${at}, json_object('no', no, 'body', ?) FROM stories`,
      TEXT,
    );
    db.run('UPDATE stories SET indexed = 1, text_id = id');
    db.run(
      `INSERT OR IGNORE INTO post_prints SELECT abs(random() >> 20) AS hash, ${at}, post_id
       FROM stories, json_each(?) WHERE stories.id % 10 = 0 ORDER BY hash`,
      JSON.stringify(Array(50).fill(0)),
    );
    db.run(`INSERT INTO history (no, at, action, detail) SELECT no, ${at}, 'created', '{}' FROM stories`);
    db.run(
      `INSERT INTO deliveries (source, webhook_id, received_at, state, purpose, subject_type, subject_key, version)
       SELECT 'webhook', hex(randomblob(16)), ${at}, 'read', 'news', 'story', no, 1 FROM stories`,
    );
    db.run('INSERT INTO delivery_bodies SELECT id, CAST(? AS BLOB) FROM deliveries', TEXT);
  });
  db.connection.pragma('synchronous = FULL');
  close();
}

/** A new site, and one with an archive. */
export async function startNewAndOld() {
  const [empty, full] = await Promise.all([startProduct(), startProduct()]);
  await full.bridge.stop();
  const termIds = Object.values(full.termIds);
  await Promise.all([
    full.site.php(FILL_SITE, { stories: STORIES, firstId: FIRST_ID, text: TEXT, termIds }),
    fillBridge(full.bridge.env.YHA_DATA_DIR!),
  ]);
  await full.bridge.start();
  return { empty, full };
}
