/** The must-use plugins here are small stand-ins for what popular plugins do. */
import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storyWrite } from '../../support/link-client.ts';
import { callWithOddArguments } from '../../support/site/odd-arguments.ts';
import { useSite } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, link } = await useSite();

/** The plugin can call `note(...)`. The returned function gives the notes since it was last called. */
function withPlugin(code: string) {
  const option = `notes_${randomUUID()}`;
  onTestFinished(
    site.muPlugin(`
      function note(...$words) { update_option('${option}', [...get_option('${option}', []), implode(' ', $words)]); }
      ${code}`),
  );
  return (): Promise<string[]> =>
    site.php(`$notes = get_option($option, []); delete_option($option); return $notes;`, { option });
}

const until = (seconds: number) => ({ kind: 'until', at: inSeconds(seconds) }) as const;
const reworded = (item, fields = {}) => ({
  ...item,
  version: item.version + 1,
  text: { ...item.text, title: `Yeni başlık ${item.version} ${item.no}` },
  ...fields,
});
const writeAll = (...items) => link.call('write', { items, budgetMs: 60_000 });
const runCron = (hook: string) =>
  site.php(
    `foreach (_get_cron_array() as $time => $hooks) foreach ($hooks[$hook] ?? [] as ['args' => $arguments]) {
       wp_unschedule_event($time, $hook, $arguments);
       do_action_ref_array($hook, $arguments);
     }`,
    { hook },
  );

describe("the hooks of core's posts route", () => {
  const RECORDS = `add_action('all', function ($hook, ...$given) {
    $post = array_values(array_filter($given, fn ($one) => $one instanceof WP_Post))[0] ?? null;
    if ($post?->post_type !== 'post') return;
    if (in_array($hook, ['save_post', 'wp_insert_post', 'wp_after_insert_post', 'rest_delete_post'])) note($hook);
    if (preg_match('/^rest_(after_)?insert_/', $hook)) note($hook, $given[1]['status'], $given[1]['id'] ? 'id' : '-', (int) $given[2]);
  });
  add_action('rest_delete_post', '__return_null');`;

  test('fire for a story just as they do for a post that is sent there', async () => {
    const notes = withPlugin(RECORDS);
    const editor = site.as('editor');
    const { id } = (await editor.rest('/wp/v2/posts', { title: 'Yorum', status: 'publish' })).body;
    await editor.rest(`/wp/v2/posts/${id}`, { title: 'Yeni yorum', status: 'publish' });
    await editor.rest(`/wp/v2/posts/${id}`, undefined, 'DELETE');
    const cores = await notes();
    const item = storyWrite();
    await link.write(item);
    await link.write(reworded(item));
    await link.cancel(item);

    expect(cores).toContain('rest_after_insert_post publish - 1');
    expect(await notes()).toEqual(cores);
  });

  const SHARES = `add_action('transition_post_status', function ($status, $old, $post) {
    if ($status !== 'publish' || $old === 'publish') return;
    add_action('rest_after_insert_post', fn ($post) => note($post->post_name));
    if (str_starts_with($post->post_name, 'bozuk')) throw new Exception('The plugin is broken.');
  }, 10, 3);`;

  test('a plugin that waits for them shares each story of a batch once, and no embargoed one', async () => {
    const notes = withPlugin(SHARES);
    const [first, second, waiting] = [storyWrite(), storyWrite(), storyWrite({ embargo: until(3600) })];
    const broken = storyWrite({ creation: { slug: 'bozuk' } });
    await writeAll(first, broken, waiting, second);
    expect(await notes()).toEqual([first.creation!.slug, second.creation!.slug]);

    const due = storyWrite({ embargo: until(-5), mayRelease: false });
    await link.write(due);
    await link.call('release', { items: [{ no: due.no, version: 1 }], budgetMs: 60_000 });
    expect(await notes()).toEqual([due.creation!.slug]);
  });

  test("do not fire for another plugin's own save, whose text passes kses as usual", async () => {
    const notes = withPlugin(`add_action('rest_after_insert_post', function ($post) {
      note(get_post(wp_insert_post(['post_title' => 'Kopya', 'post_content' => '<iframe></iframe>Metin']))->post_content);
    });`);
    await link.write(storyWrite());
    expect(await notes()).toEqual(['Metin']);
  });
});

test('an embargo holds although a filter drops fields of the save', async () => {
  const item = storyWrite({ embargo: until(3600), creation: { status: 'draft' } });
  const { postId } = (await link.write(item)).entry;
  withPlugin(`add_filter('wp_insert_post_data', fn ($data) =>
    ['post_excerpt' => 5] + array_diff_key($data, array_flip(['post_name', 'post_date', 'post_date_gmt'])), 1);`);
  const reply = await site.as('editor').rest(`/wp/v2/posts/${postId}`, { status: 'publish' });
  expect([reply.status, reply.body.status]).toEqual([200, 'future']);
});

describe('a push that waits at OneSignal', () => {
  const ONESIGNAL = `
    function onesignal_cancel_notification($push) { note('cancel', $push); return !get_option('push_service_down'); }
    function onesignal_create_notification($post, $options) {
      if (!defined('REST_REQUEST')) note('push', $post->post_title, $post->post_date_gmt, $options['segment']);
    }`;

  async function scheduled(choices = {}) {
    const item = storyWrite({ embargo: until(3600) });
    const { postId } = (await link.write(item)).entry;
    await site.php(
      `update_post_meta($postId, 'os_notification_id', 'p1'); update_post_meta($postId, 'os_meta', $choices);`,
      { postId, choices: { os_update: 'on', os_segment: 'Gündem', ...choices } },
    );
    return item;
  }

  test('follows a longer embargo and a new headline, even if the service was down at first', async () => {
    const notes = withPlugin(ONESIGNAL);
    const later = reworded(await scheduled(), { embargo: until(7200) });
    await site.php(`update_option('push_service_down', 1);`);
    await link.write(later);
    await site.php(`delete_option('push_service_down');`);
    await runCron('yha_bridge_withdraw_push');
    await runCron('yha_bridge_schedule_push');

    const time = later.embargo.at.slice(0, 19).replace('T', ' ');
    expect(await notes()).toEqual(['cancel p1', 'cancel p1', `push ${later.text.title} ${time} Gündem`]);
  });

  test.for([
    ['its story is withheld', {}, { embargo: { kind: 'withheld' } }],
    ['an editor worded it before a correction', { os_content: '12 yaralı' }, {}],
    ['an editor gave it a title before a correction', { os_title: '12 yaralı' }, {}],
  ] as const)('is withdrawn for good when %s', async ([, choices, fields]) => {
    const notes = withPlugin(ONESIGNAL);
    await link.write(reworded(await scheduled(choices), fields));
    await runCron('yha_bridge_schedule_push');
    expect(await notes()).toEqual(['cancel p1']);
  });

  test("does not return in an editor's words when a correction follows a longer embargo", async () => {
    const notes = withPlugin(ONESIGNAL);
    const later = { ...(await scheduled({ os_content: '12 yaralı' })), version: 2, embargo: until(7200) };
    await link.write(later);
    await link.write(reworded(later));
    await runCron('yha_bridge_schedule_push');
    expect(await notes()).toEqual(['cancel p1']);
  });
});

test.for([
  ['The SEO Framework', ['The_SEO_Framework\\Sitemap\\Registry']],
  ['Rank Math', ['RankMath\\Sitemap\\Sitemap', 'RankMath\\Sitemap\\Cache']],
] as const)(
  "the sitemap of %s is refreshed after a batch's last story, and after a cancellation",
  async ([, classes]) => {
    const notes = withPlugin(`
    define('THE_SEO_FRAMEWORK_VERSION', '5');
    class Sitemaps {
      static function refresh_sitemaps() { note('refresh'); }
      static function invalidate_storage() { note(apply_filters('rank_math/pre_clear_cache', false) ? 'refresh' : 'empty every cache'); }
    }
    ${classes.map((name) => `class_alias('Sitemaps', '${name}');`).join('')}
    add_action('yha_bridge_story_imported', fn () => note('story'));`);
    const item = storyWrite();
    await writeAll(item, storyWrite());
    await link.write(storyWrite({ creation: { status: 'draft' } }));
    await link.cancel(item);
    expect(await notes()).toEqual(['story', 'story', 'refresh', 'story', 'refresh']);
  },
);

test('Site Health names the setting without which WP Telegram shares no story', async () => {
  withPlugin(`function WPTG() {
    return new class { function options() { return $this; } function get() { return $GLOBALS['sharing']; } };
  }`);
  const advice = (sharing: object) =>
    site.php(
      `$GLOBALS['sharing'] = $sharing;
       $test = apply_filters('site_status_tests', [])['direct']['yha_bridge_wp_telegram']['test'] ?? null;
       return $test ? $test()['description'] : null;`,
      { sharing },
    );
  expect(await advice({ active: true, plugin_posts: false })).toContain('Plugin generated posts');
  expect(await advice({ active: true, plugin_posts: true })).toBeNull();
});

test("with Polylang a story's terms are in its post's language", async () => {
  withPlugin(`
    function pll_get_post_translations() { return []; }
    function pll_is_translated_taxonomy() { return true; }
    function pll_default_language() { return 'tr'; }
    function pll_get_post_language() { return 'tr'; }
    function pll_get_term_language($id) { return get_term_meta($id, 'language', true); }
    function pll_set_term_language($id, $language) { update_term_meta($id, 'language', $language); }
    function pll_get_term($id, $language) { return (int) get_term_meta($id, $language, true); }`);
  const categoryId = await site.php(`
    $add = function ($name, $taxonomy, $slug, $language) {
      pll_set_term_language($id = wp_insert_term($name, $taxonomy, ['slug' => $slug])['term_id'], $language);
      return $id;
    };
    foreach (['NATO' => 'nato', 'UEFA' => 'uefa'] as $name => $slug) $add($name, 'post_tag', $slug, 'en');
    $add('UEFA', 'post_tag', 'uefa-turkce', 'tr');
    update_term_meta($world = $add('World', 'category', 'world', 'en'), 'tr', $add('Dünya', 'category', 'dunya', 'tr'));
    return $world;`);
  const terms = { categoryId, tags: ['NATO', 'UEFA'] };
  for (const { entry } of await writeAll(storyWrite({ terms }), storyWrite({ terms }))) {
    const given = await site.php(
      `return array_map(fn ($term) => "$term->slug " . pll_get_term_language($term->term_id),
         wp_get_object_terms($postId, ['category', 'post_tag']));`,
      entry,
    );
    expect(given).toEqual(['dunya tr', 'nato-tr tr', 'uefa-turkce tr']);
  }
});

// It comes last, as it also calls the callbacks of activation and deactivation.
test('no callback throws on odd arguments, or changes a post that is no story', async () => {
  const { hooks, faults } = await callWithOddArguments(site);
  expect(hooks).toEqual(expect.arrayContaining(['post_link', 'manage_posts_columns', 'rest_prepare_post']));
  expect(faults).toEqual({});
});
