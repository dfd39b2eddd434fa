import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { settingsSchema } from '../../../bridge/src/model/settings.ts';
import { siteSettings } from '../../../bridge/src/protocol/link/ledger.ts';
import { paragraphBlocks, storyWrite } from '../../support/link-client.ts';
import { userId } from '../../support/site/user.ts';
import { useSite } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, link } = await useSite();
afterAll(() => expect(site.log()).not.toContain('plugins/yha-bridge'));

const editor = site.as('editor');
const next = (item, text = {}, fields = {}) => ({
  ...item,
  version: item.version + 1,
  text: { ...item.text, ...text },
  ...fields,
});
const meta = (id: number, key: string) => site.php('return get_post_meta($id, $key, true);', { id, key });

describe('a new story', () => {
  test('is dated by the agency and belongs to the first administrator', async () => {
    const item = storyWrite({ creation: { date: inSeconds(-600) } });
    const { outcome, entry } = await link.write(item);
    expect(outcome).toBe('created');
    expect(entry).toMatchObject({ version: 1, postStatus: 'publish', postDate: item.creation.date });
    expect(await site.post(item)).toMatchObject({
      id: entry.postId,
      slug: item.creation.slug,
      author: userId('administrator'),
      content: `${item.text.body}\n\n${item.text.closing}`,
    });
  });

  test('is never dated later than now', async () => {
    const { entry } = await link.write(storyWrite({ creation: { date: inSeconds(7200) } }));
    expect(entry.postStatus).toBe('publish');
    expect(Date.parse(entry.postDate)).toBeLessThanOrEqual(Date.now());
  });

  test("does not rename someone's post in the trash to get its slug", async () => {
    const item = storyWrite();
    const { slug } = item.creation;
    const id = await site.php(
      `return wp_insert_post(['post_title' => 'Eski', 'post_name' => $slug, 'post_status' => 'trash']);`,
      { slug },
    );
    await link.write(item);
    expect(await site.php('return get_post($id)->post_name;', { id })).toBe(slug);
    expect((await site.post(item)).slug).toBe(`${slug}-2`);
  });

  test('keeps its slug while it is pending', async () => {
    const item = storyWrite({ creation: { status: 'pending', author: userId('author') } });
    await link.write(item);
    await link.write(next(item, { excerpt: 'Yeni spot.' }));
    const expected = { status: 'pending', slug: item.creation.slug, author: userId('author') };
    expect(await site.post(item)).toMatchObject(expected);
  });

  test('keeps backslashes and emoji, and nothing active', async () => {
    const body = paragraphBlocks(
      'AC\\DC 😀 %s <a href="javascript:x()" onclick="x()">bağ</a><script>x</script>',
    );
    const item = storyWrite({ text: { body, excerpt: 'C:\\yol' }, meta: { spot: 'AC\\DC' } });
    item.text.title += '<script>x</script>';
    await link.write(item);
    const post = await site.post(item);
    expect(post.content).toContain('AC\\DC 😀 %s');
    expect(post.title + post.content).not.toMatch(/<script|onclick|javascript:/);
    expect([post.excerpt, await meta(post.id, 'spot')]).toEqual(['C:\\yol', 'AC\\DC']);
  });

  test('does not make WP-Cron fetch the addresses in its text', async () => {
    const { entry } = await link.write(storyWrite());
    expect(await meta(entry.postId, '_encloseme')).toBe('');
  });

  test('is not created when only an update is asked for', async () => {
    const item = storyWrite({ creation: null });
    expect(await link.write(item)).toMatchObject({ outcome: 'absent', entry: { postStatus: null } });
  });
});

describe('a correction', () => {
  test('keeps the status, slug and date, and the first text as a revision', async () => {
    const item = storyWrite({ creation: { date: inSeconds(-600) } });
    await link.write(item);
    const { id, slug, date } = await site.post(item);
    const result = await link.write(next(item, { title: `Yeni ${item.no}` }));
    expect(result).toMatchObject({ outcome: 'updated', entry: { version: 2 } });
    expect(await site.post(item)).toMatchObject({
      id,
      slug,
      date,
      status: 'publish',
      title: `Yeni ${item.no}`,
    });
    const { body } = await editor.rest(`/wp/v2/posts/${id}/revisions?context=edit`);
    expect(body.map(({ title }) => title.raw)).toContain(item.text.title);
  });

  test('changes nothing when it is repeated or old', async () => {
    const item = storyWrite({ version: 10 });
    const { entry } = await link.write(item);
    expect(await link.write(item)).toMatchObject({ outcome: 'unchanged', entry });
    expect(await link.write(next(item, { excerpt: 'Eski' }, { version: 9 }))).toMatchObject({
      outcome: 'stale',
    });
    expect((await site.post(item)).excerpt).toBe(item.text.excerpt);
  });

  test("keeps an editor's iframe, byline and unpublishing", async () => {
    const item = storyWrite();
    await link.write(item);
    const { id, content } = await site.post(item);
    const iframe = '<!-- wp:html -->\n<iframe src="/harita"></iframe>\n<!-- /wp:html -->';
    const choices = { status: 'draft', author: userId('editor') };
    await editor.rest(`/wp/v2/posts/${id}`, { ...choices, content: `${content}\n\n${iframe}` });
    await link.write(next(item, { body: paragraphBlocks('Seferler durdu.', 'Ek sefer konuldu.') }));
    const post = await site.post(item);
    expect(post).toMatchObject(choices);
    expect(post.content).toMatch(/Seferler durdu[^]*<iframe src="\/harita">/);
  });

  test("is held where it collides with an editor's words", async () => {
    const item = storyWrite();
    const { entry } = await link.write(item);
    await editor.rest(`/wp/v2/posts/${entry.postId}`, { excerpt: 'Bizim spotumuz.' });
    const correction = next(item, { excerpt: 'Ajansın spotu.' });
    expect(await link.write(correction)).toMatchObject({
      outcome: 'held',
      entry: { version: 2, held: true },
    });
    expect(await link.write(correction)).toMatchObject({ outcome: 'unchanged', entry: { held: true } });
    expect((await site.post(item)).excerpt).toBe('Bizim spotumuz.');
  });

  test('updates mapped meta, but not a value that an editor changed', async () => {
    const item = storyWrite({ meta: { spot: 'Bir', surum: '1' } });
    const id = (await link.write(item)).entry.postId;
    await site.php(`update_post_meta($id, 'spot', 'Bizim');`, { id });
    await link.write(next(item, {}, { meta: { spot: 'İki', surum: '2' } }));
    expect([await meta(id, 'spot'), await meta(id, 'surum')]).toEqual(['Bizim', '2']);
  });

  test("does not take another plugin's rewriting for an editor's", async () => {
    const rewrite = `fn ($data) => ['post_excerpt' => str_replace('Sis', 'Pus', $data['post_excerpt'])] + $data`;
    onTestFinished(site.muPlugin(`add_filter('wp_insert_post_data', ${rewrite});`));
    const item = storyWrite();
    await link.write(item);
    expect((await link.write(next(item, { excerpt: 'Sis çöktü.' }))).outcome).toBe('updated');
    expect((await site.post(item)).excerpt).toBe('Pus çöktü.');
  });

  test("goes to the story's post, not to a clone with its guid and meta", async () => {
    const item = storyWrite();
    const id = (await link.write(item)).entry.postId;
    const clone = await site.php(`return wp_insert_post(['ID' => 0] + get_post($id, ARRAY_A));`, { id });
    await link.write(next(item, { excerpt: 'Yeni.' }, { hadPost: true }));
    expect([(await site.post(id)).excerpt, (await site.post(clone)).excerpt]).toEqual([
      'Yeni.',
      item.text.excerpt,
    ]);
  });

  test.each([
    ['trashed', '', 'draft'],
    ['deleted', '?force=true', 'publish'],
  ])('leaves a %s post gone until a re-import', async (_, query, status) => {
    const item = storyWrite();
    const { entry } = await link.write(item);
    await editor.rest(`/wp/v2/posts/${entry.postId}${query}`, undefined, 'DELETE');
    const correction = next(item, { excerpt: 'Yeni.' }, { hadPost: true });
    expect((await link.write(correction)).outcome).toBe('removed');
    expect(await site.isPublic(item)).toBe(false);

    await link.call('reimport', { no: item.no });
    await link.write(correction);
    const post = await site.post(item);
    expect(post).toMatchObject({ status, excerpt: 'Yeni.', slug: item.creation.slug });

    await editor.rest(`/wp/v2/posts/${post.id}${query}`, undefined, 'DELETE');
    expect((await link.write(next(correction))).outcome).toBe('removed');
  });
});

describe('after a crash', () => {
  /** Ends PHP at the first hook after a post's row is written. */
  async function crashWhileWriting(item) {
    const stop = site.muPlugin(
      `add_action('clean_post_cache', fn ($id, $post) => $post->post_type === 'post' && exit, 10, 2);`,
    );
    await expect(link.write(item).finally(stop)).rejects.toThrow();
  }

  test('between a new post and its row there is one post', async () => {
    const item = storyWrite({ terms: { tags: ['vapur'] }, meta: { spot: 'Sis' } });
    await crashWhileWriting(item);
    const { id } = await site.post(item);
    expect((await link.write(next(item, { excerpt: 'Yeni.' }))).entry).toMatchObject({
      postId: id,
      held: false,
    });
    expect(await site.post(item)).toMatchObject({ excerpt: 'Yeni.', tags: ['vapur'] });
    expect(await meta(id, 'spot')).toBe('Sis');
  });

  test('a cancellation finds that post too', async () => {
    const item = storyWrite();
    await crashWhileWriting(item);
    await link.cancel(item);
    expect((await site.post(item)).status).toBe('trash');
  });

  test("a correction that was saved without its row is not an editor's change", async () => {
    const item = storyWrite();
    await link.write(item);
    const second = next(item, { excerpt: 'İki.' });
    await crashWhileWriting(second);
    expect((await site.post(item)).excerpt).toBe('İki.');
    expect((await link.write(next(second, { excerpt: 'Üç.' }))).outcome).toBe('updated');
    expect((await site.post(item)).excerpt).toBe('Üç.');
  });

  test('that lost the ledger, the post is found again and not overwritten', async () => {
    const item = storyWrite();
    const id = (await link.write(item)).entry.postId;
    await editor.rest(`/wp/v2/posts/${id}`, { excerpt: 'Bizim spotumuz.' });
    await site.php(`$wpdb->delete('wp_yha_stories', ['post_id' => $id]);`, { id });
    expect(await link.write({ ...item, hadPost: true })).toMatchObject({
      outcome: 'held',
      entry: { postId: id },
    });
    expect((await site.post(item)).excerpt).toBe('Bizim spotumuz.');
  });
});

describe('a batch', () => {
  test('gives each story its own result', async () => {
    const fault = `fn ($data) => $data['post_excerpt'] === 'zehir' ? throw new Exception('Bozuk eklenti') : $data`;
    onTestFinished(site.muPlugin(`add_filter('wp_insert_post_data', ${fault});`));
    const items = [
      storyWrite({ text: { excerpt: 'zehir' } }),
      storyWrite({ creation: { postType: 'bulten' } }),
      { ...storyWrite(), version: 'iki' },
      { ...storyWrite(), unknownMember: true },
      storyWrite({ terms: { tags: [{ name: 'iskele' }] } }),
      storyWrite(),
    ];
    expect(await link.call('write', { items, budgetMs: 60_000 })).toMatchObject([
      { outcome: 'error', error: { message: expect.stringContaining('Bozuk eklenti'), permanent: false } },
      { outcome: 'error', error: { code: 'unknown_post_type', permanent: true } },
      ...['item[version]', 'unknownMember', 'item[terms][tags][0]'].map((place) => ({
        outcome: 'error',
        error: { code: 'bad_request', message: expect.stringContaining(place), permanent: true },
      })),
      { outcome: 'created' },
    ]);
  });

  test('does its first story even with no time, and defers the rest', async () => {
    const results = await link.call('write', { items: [storyWrite(), storyWrite()], budgetMs: 0 });
    expect(results.map(({ outcome }) => outcome)).toEqual(['created', 'deferred']);
  });

  test('leaves the term counts right', async () => {
    const items = [1, 2, 3].map(() => storyWrite({ terms: { tags: ['sayım'] } }));
    await link.call('write', { items, budgetMs: 60_000 });
    expect((await site.visitor.rest('/wp/v2/tags?search=sayım')).body).toMatchObject([{ count: 3 }]);
  });

  test.each([
    ['post_tag', 'WP-Cron'],
    ['byline', 'WP-Cron'],
    ['byline', "the bridge's regular call"],
  ])('leaves a large term of %s for %s to count', async (taxonomy, counter) => {
    // Its own counter counts each post ten times, which shows that core's did not take its place.
    onTestFinished(
      site.muPlugin(`add_action('init', fn () => register_taxonomy('byline', 'post', [
        'update_count_callback' => fn ($ids) => $GLOBALS['wpdb']->query("UPDATE wp_term_taxonomy SET count = 10 * (
          SELECT COUNT(*) FROM wp_term_relationships WHERE term_taxonomy_id = $ids[0]) WHERE term_taxonomy_id = $ids[0]"),
      ]));`),
    );
    const [name, each] = [`kalabalık ${counter.length}`, taxonomy === 'byline' ? 10 : 1];
    const write = () => link.write(storyWrite({ terms: { byField: { [taxonomy]: [name] } } }));
    const term = () => site.php(`return get_term_by('name', $name, $taxonomy);`, { name, taxonomy });
    await write();
    const { term_id: id, count } = await term();
    expect(count).toBe(each);
    await site.php(
      `$wpdb->update($wpdb->term_taxonomy, ['count' => 9000], ['term_id' => $id]); clean_term_cache($id);`,
      { id },
    );
    await write();
    expect((await term()).count).toBe(9000);

    await site.php(
      `foreach (_get_cron_array() as $time => $hooks) {
        foreach ($hooks[$hook] ?? [] as ['args' => $args]) {
          wp_unschedule_event($time, $hook, $args);
          $byCron ? do_action($hook, ...$args) : wp_schedule_single_event($time - 600, $hook, $args);
        }
      }`,
      { hook: 'yha_bridge_count_term', byCron: counter === 'WP-Cron' },
    );
    if (counter !== 'WP-Cron')
      await link.call('changes', {
        acknowledged: [],
        settings: siteSettings.parse(settingsSchema.parse({})),
      });
    expect((await term()).count).toBe(2 * each);
  });

  test('renders blocks as any request does, for a plugin that does so during the save', async () => {
    const slug = await site.php(`return current(wp_get_theme()->get_block_patterns())['slug'];`);
    const blocks = `<!-- wp:pattern {"slug":"${slug}"} /--><!-- wp:icon {"icon":"core/check"} /-->`;
    const render = `[do_blocks('${blocks}'), WP_Block_Type_Registry::get_instance()->get_registered('core/group')->attributes]`;
    const usual = await site.php(`return ${render};`);
    onTestFinished(
      site.muPlugin(
        `add_action('save_post_post', fn ($id) => update_post_meta($id, 'rendered', wp_slash(${render})));`,
      ),
    );
    const { entry } = await link.write(storyWrite());
    expect(usual[0]).not.toBe('');
    expect(await meta(entry.postId, 'rendered')).toEqual(usual);
  });

  test("has core's REST routes for a plugin that asks during the save, and does not load them otherwise", async () => {
    onTestFinished(
      site.muPlugin(`add_action('save_post_post', function ($id, $post) {
        $seen = ['wasLoaded' => did_filter('rest_post_collection_params') > 0];
        $seen['answer'] = str_contains($post->post_excerpt, 'list')
          ? isset(rest_get_server()->get_routes()['/wp/v2/posts'])
          : rest_do_request("/wp/v2/posts/$id")->get_data()['id'] === $id;
        update_post_meta($id, 'seen', $seen);
      }, 10, 2);`),
    );
    for (const excerpt of ['list', 'request']) {
      const { entry } = await link.write(storyWrite({ text: { excerpt } }));
      expect(await meta(entry.postId, 'seen')).toEqual({ wasLoaded: false, answer: true });
    }
  });
});
