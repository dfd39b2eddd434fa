import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { cancelled, corrected, created, event, nextVersion, story } from '../../support/agency/stories.ts';
import { readIfPresent } from '../../support/folders.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, agency, link, send } = await useRig();
const record = path.join(site.folder, 'purges.jsonl');

/** Stands in for the cache plugins, under the names that they publish, and for a CDN. */
site.muPlugin(`
  function note_purge($through, $targets) {
    foreach ((array) $targets as $target) {
      $line = json_encode(['through' => $through, 'target' => $target, 'late' => (bool) did_action('shutdown')]);
      file_put_contents(dirname(ABSPATH) . '/purges.jsonl', "$line\\n", FILE_APPEND);
    }
  }
  function rocket_clean_files($urls) { do_action('rocket_is_cleaning'); note_purge(__FUNCTION__, $urls); }
  function rocket_clean_home() { note_purge(__FUNCTION__, 'home'); }
  function rocket_clean_post($id) { note_purge(__FUNCTION__, $id); }
  function w3tc_flush_url($url) {
    note_purge(__FUNCTION__, $url);
    $cache = new class { function hard_delete($key) { $GLOBALS['notes_deletions'] && note_purge('hard_delete', $key); } };
    add_action('shutdown', function () use ($url, $cache) {
      apply_filters('w3tc_pagecache_flush_url', ['url' => $url, 'cache' => $cache, 'group' => '']);
      apply_filters('w3tc_pagecache_flush_url_keys', [$url]);
    });
  }
  $GLOBALS['notes_deletions'] ??= false;
  function w3tc_flush_post($id) { note_purge(__FUNCTION__, $id); }
  function wpsc_delete_url_cache($url) { note_purge(__FUNCTION__, $url); }
  function wp_cache_post_change($id) { note_purge(__FUNCTION__, $id); }
  function get_supercache_dir() { return 'supercache'; }
  function wpsc_delete_files($folder) { note_purge(__FUNCTION__, $folder); }
  foreach (['cache_enabler_clear_page_cache_by_url', 'litespeed_purge_url', 'litespeed_purge_post', 'yha_bridge_purge'] as $action) {
    add_action($action, fn ($targets) => note_purge($action, $targets));
  }`);

const forgetPurges = () => fs.rmSync(record, { force: true });
beforeEach(forgetPurges);

function purges(): { through: string; target: string | number; late: boolean }[] {
  return readIfPresent(record)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

const purged = (name = 'yha_bridge_purge') =>
  purges().flatMap(({ through, target }) => (through === name ? [target] : []));

async function publish(fields = {}) {
  const item = story(fields);
  await send(created(item));
  const { id } = await site.post(item);
  const url: string = await site.php('return get_permalink($id);', { id });
  forgetPurges();
  return { item, id, url };
}

async function photoFiles(postId: number): Promise<string[]> {
  const files = await site.php(
    `$id = get_post_thumbnail_id($postId);
     return array_map(fn ($size) => wp_get_attachment_image_url($id, $size), ['full', 'medium', 'thumbnail']);`,
    { postId },
  );
  expect(new Set(files).size).toBe(3);
  return files;
}

const largePhoto = () => agency.photo({}, { width: 640, height: 400 });

test('a new story, and a correction to a draft, purge nothing', async () => {
  const draft = story({ kullanim_notu: 'Yalnızca abonelere.' });
  await send(created(story()), created(draft), corrected(nextVersion(draft, { spot: 'Sis geri döndü.' })));
  expect(await site.post(draft)).toMatchObject({ status: 'draft', excerpt: 'Sis geri döndü.' });
  expect(purges()).toEqual([]);
});

test('a cancellation purges the old address in every cache, before the reply is sent', async () => {
  const { item, id, url } = await publish();
  await send(cancelled(item));
  for (const name of [
    'litespeed_purge_url',
    'rocket_clean_files',
    'w3tc_flush_url',
    'wpsc_delete_url_cache',
  ]) {
    expect(purged(name)).toContain(url);
  }
  for (const name of [
    'litespeed_purge_post',
    'rocket_clean_post',
    'w3tc_flush_post',
    'wp_cache_post_change',
  ]) {
    expect(purged(name)).toEqual([id]);
  }
  expect(purges().filter(({ target, late }) => late || String(target).includes('__trashed'))).toEqual([]);
});

test('a cancellation purges the archives, the feeds and every size of the photo', async () => {
  await site.php(`
    $parent = wp_insert_term('Spor', 'category')['term_id'];
    wp_insert_term('Yelken', 'category', ['parent' => $parent]);`);
  const { item, id, url } = await publish({
    kategori: 'Yelken',
    etiketler: ['lodos'],
    medya: [largePhoto()],
  });
  const files = await photoFiles(id);
  const day = await site.php(`return get_the_date('Y/m/d', $id);`, { id });
  await send(cancelled(item));

  const listings = ['', 'category/spor/', 'category/spor/yelken/', 'tag/lodos/', 'author/administrator/'];
  const paths = [...listings, ...listings.map((listing) => `${listing}feed/`), `${day}/`];
  expect(purged()).toEqual(
    expect.arrayContaining([url, ...files, ...paths.map((at) => `${site.url}/${at}`)]),
  );
  // The photo's addresses are purged once more when its files are gone.
  const pages = purged().filter((address) => !files.includes(String(address)));
  expect(pages).toEqual([...new Set(pages)]);
});

test('WP Rocket is not given the home page as a folder, which would empty its whole cache', async () => {
  const { item } = await publish();
  await send(cancelled(item));
  expect(purged('rocket_clean_home')).toHaveLength(1);
  expect(purged('rocket_clean_files')).not.toContain(`${site.url}/`);
  expect(purged('rocket_clean_files')).not.toContain(site.url);
});

test('a cancellation that is sent again, after a crash, still purges the old address', async () => {
  const { item, url } = await publish();
  await send(cancelled(item));
  forgetPurges();
  await link.cancel(item);
  expect(purged()).toContain(url);
});

test('a correction purges the tag that the story left and the one that it joined', async () => {
  const { item, url } = await publish({ etiketler: ['poyraz'] });
  await send(corrected(nextVersion(item, { etiketler: ['karayel'] })));
  expect(purged()).toEqual(
    expect.arrayContaining([url, `${site.url}/tag/poyraz/`, `${site.url}/tag/karayel/`]),
  );
});

test('a correction that puts a live story under embargo purges the address that it had', async () => {
  const { item, url } = await publish();
  await send(corrected(nextVersion(item, { ambargo: inSeconds(3600) })));
  expect(await site.isPublic(item)).toBe(false);
  expect(purged()).toContain(url);
});

test('a late embargo reaches the caches that pass over a scheduled post, or only set a page aside', async () => {
  onTestFinished(
    site.muPlugin(`$GLOBALS['notes_deletions'] = true;
    foreach (['litespeed_purge_post' => 'told', 'yha_bridge_purge' => 'true'] as $action => $name) {
      add_action($action, fn (...$given) => note_purge($name, get_post_status(current((array) end($given)))), 10, 2);
    }`),
  );
  const { item, url } = await publish();
  await send(corrected(nextVersion(item, { ambargo: inSeconds(3600) })));
  expect([purged('told'), purged('true')]).toEqual([['publish'], ['future']]);
  expect(purged('hard_delete')).toContain(url);
  expect(purged('wpsc_delete_files')).toContain(url.replace(site.url, 'supercache'));
  expect(purged('cache_enabler_clear_page_cache_by_url')).toContain(`${url}embed/`);
});

test('a withdrawn photo is purged with the story that showed it', async () => {
  const photo = largePhoto();
  const { id, url } = await publish({ medya: [photo] });
  const files = await photoFiles(id);
  await send(event('varlik.iptal', photo));
  expect(purged()).toEqual(expect.arrayContaining([url, ...files]));
});

test('a site can add addresses of its own', async () => {
  const addAmp = `fn ($urls, $post) => [...$urls, get_permalink($post) . 'amp/']`;
  onTestFinished(site.muPlugin(`add_filter('yha_bridge_purge_post_urls', ${addAmp}, 10, 2);`));
  const { item, url } = await publish();
  await send(cancelled(item));
  expect(purged()).toContain(`${url}amp/`);
});

test('a cache plugin that throws stops neither the cancellation nor the other caches', async () => {
  onTestFinished(
    site.muPlugin(`add_action('rocket_is_cleaning', fn () => throw new Exception('disk full'));`),
  );
  const { item, url } = await publish();
  await send(cancelled(item));
  expect(await site.isPublic(item)).toBe(false);
  expect(purged()).toContain(url);
  expect(site.log()).toContain('purging through WP Rocket failed: disk full');
});

test('plugins that purge by post get the address that readers knew, and sitemaps and embeds go too', async () => {
  onTestFinished(
    site.muPlugin(`
      add_action('wpfc_clear_post_cache_by_id', fn ($_, $id) => note_purge('fastest', get_permalink($id)), 10, 2);
      $GLOBALS['nginx_purger'] = new class { function purge_url($url) { note_purge('nginx', $url); } };
      $GLOBALS['cloudflareHooks'] = new class {
        function purgeCacheByRelevantURLs($id) { note_purge('cloudflare', apply_filters('cloudflare_purge_by_url', [], $id)); }
      };`),
  );
  const { item, url } = await publish({ etiketler: Array.from({ length: 40 }, (_, at) => `konu ${at}`) });
  await send(cancelled(item));

  for (const cache of ['fastest', 'nginx', 'cloudflare', 'litespeed_purge_url'])
    expect(purged(cache)).toContain(url);
  expect(purged()).toEqual(
    expect.arrayContaining([
      `${url}embed/`,
      `${site.url}/wp-sitemap-posts-post-1.xml`,
      expect.stringContaining('oembed'),
    ]),
  );
  expect(purged().length).toBeGreaterThan(80);
  expect(purged('litespeed_purge_url').length).toBeLessThanOrEqual(40);
});

test('a sitemap that asks for the address of a plain database row gets it', async () => {
  const { id, url } = await publish();
  const addresses = await site.php(
    `$row = $wpdb->get_row("SELECT * FROM $wpdb->posts WHERE ID = $id");
     $row->filter = 'sample';
     return [get_permalink($row), apply_filters('post_link', $url, $id), apply_filters('post_type_link', $url, null, 0)];`,
    { id, url },
  );
  expect(addresses).toEqual([url, url, url]);
});
