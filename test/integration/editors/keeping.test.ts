import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { slugFor } from '../../../bridge/src/render/slug.ts';
import { postedStory } from '../../support/editing.ts';
import { storyWrite } from '../../support/link-client.ts';
import { type Role, userId } from '../../support/site/user.ts';
import { advance } from '../../support/time.ts';
import { useSite } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const linked = await useSite();
const { site, link } = linked;
afterAll(() => expect(site.log()).not.toContain('plugins/yha-bridge'));

const configure = (keepHistoryDays: number) =>
  link.call('changes', {
    acknowledged: [],
    settings: { showTimes: true, correctionNotice: '', alertEmail: '', keepHistoryDays, authorsRead: false },
  });
await configure(100);

const DRAFT = { creation: { status: 'draft' } } as const;
const TRASH = '/wp-admin/edit.php?post_status=trash';
const posted = (fields = {}) => postedStory(linked, ['12 kişi yaralandı.'], fields);
const recordOf = ({ no }, role: Role = 'editor') =>
  site.as(role).rest(`/yha-haber/v1/editor/record?no=${no}`);
const remaining = async (...stories) =>
  Promise.all(stories.map(async ({ id }) => (await site.posts(id)).length === 1));

/** Leaves a story as a release stored it, which recorded neither publications nor edits. */
const asReleased = ({ no }) =>
  site.php(
    `$wpdb->update("{$wpdb->prefix}yha_stories",
       ['published_at' => null, 'updated_at' => null, 'edited' => 0, 'editors' => null], ['story_no' => $no]);
     $wpdb->delete("{$wpdb->prefix}yha_public_texts", ['story_no' => $no]);`,
    { no },
  );

describe('a cancelled post', () => {
  const purgeAfter = (days: number) =>
    site.php(
      `$wpdb->query("UPDATE $wpdb->postmeta SET meta_value = meta_value - $days * 86400
         WHERE meta_key = '_wp_trash_meta_time'");
       $wpdb->query("UPDATE $wpdb->posts SET post_date_gmt = DATE_SUB(post_date_gmt, INTERVAL $days DAY)
         WHERE post_status = 'trash'");
       wp_cache_flush();
       wp_scheduled_delete();`,
      { days },
    );
  const revisionsOf = ({ id }) => site.php('return count(wp_get_post_revisions($id));', { id });

  test.each([
    ['now', async () => {}],
    ['before the upgrade', asReleased],
  ])('from %s outlasts the purge for keepHistoryDays, if it was public or edited', async (_, age) => {
    const live = await posted();
    const unpublished = await posted({ creation: { date: inSeconds(-600) } });
    await unpublished.save({ status: 'draft' });
    const edited = await posted(DRAFT);
    await edited.edit('12 kişi', 'On iki kişi');
    const [draft, scheduled] = [
      await posted(DRAFT),
      await posted({ embargo: { kind: 'until', at: inSeconds(900) } }),
    ];
    const stories = [live, unpublished, edited, draft, scheduled];
    for (const story of stories) {
      await link.cancel(story);
      await age(story);
    }
    const revisions = await revisionsOf(edited);
    await site.php('array_map("wp_delete_post_revision", wp_get_post_revisions($id));', { id: edited.id });

    await purgeAfter(99);
    expect(await remaining(...stories)).toEqual([true, true, true, false, false]);
    expect(await revisionsOf(edited)).toBe(revisions);
    await purgeAfter(2);
    expect(await remaining(live, unpublished, edited)).toEqual([false, false, false]);
    const left = `return (int) $wpdb->get_var("SELECT COUNT(*) FROM $wpdb->posts WHERE post_parent = $id");`;
    expect(await site.php(left, { id: edited.id })).toBe(0);
  });

  test('is spared by Empty Trash and by plugins, and the rest of the trash is emptied', async () => {
    const [kept, plain] = [await posted(), await posted(DRAFT)];
    for (const story of [kept, plain]) await link.cancel(story);
    const administrator = site.as('administrator');
    const [, nonce] = /name="_wpnonce" value="(\w+)"/.exec((await administrator.get(TRASH)).text)!;
    const headers = { referer: site.url + TRASH };
    const emptied = await administrator.get(`${TRASH}&delete_all=1&_wpnonce=${nonce}`, { headers });
    const { text } = await administrator.get(emptied.headers.get('location')!);
    expect(text).toContain('1 cancelled story was kept');
    expect(text).toContain('1 post permanently deleted');

    await site.php('wp_set_current_user(1); wp_delete_post($id, true);', { id: kept.id });
    expect(await remaining(kept, plain)).toEqual([true, false]);
  });

  test('is deleted on purpose by an administrator alone, with the texts that readers saw', async () => {
    const [one, other] = [await posted(), await posted()];
    for (const story of [one, other]) await link.cancel(story);
    const remove = (role: Role) =>
      site.as(role).rest(`/wp/v2/posts/${one.id}?force=true`, undefined, 'DELETE');
    expect(await remove('editor')).toMatchObject({ status: 409, body: { code: 'yha_bridge_kept' } });
    expect((await recordOf(other)).body.post.deleteUrl).toBeNull();

    await remove('administrator');
    await site.as('administrator').get((await recordOf(other, 'administrator')).body.post.deleteUrl);
    expect(await remaining(one, other)).toEqual([false, false]);
    expect((await recordOf(other)).body).toMatchObject({ post: null, publicTexts: [] });
    expect((await other.journal()).at(-1)).toMatchObject({ action: 'deleted', actor: expect.any(String) });
  });

  test('is kept as a draft where the trash is disabled', async () => {
    onTestFinished(site.define({ EMPTY_TRASH_DAYS: 0 }));
    const story = await posted();
    await link.cancel(story);
    await site.php('wp_trash_post($id);', { id: story.id });
    expect((await story.post()).status).toBe('draft');
  });

  test('is announced to those who worked on it, who can read it, and nobody else can', async () => {
    const embargo = { kind: 'until', at: inSeconds(3600) } as const;
    const story = await posted({ creation: { status: 'draft', author: userId('author') }, embargo });
    await story.save({ title: 'Gizli <b>başlık</b>' }, 'author');
    await site.as('editor').rest(`/wp/v2/posts/${story.id}/autosaves`, { content: 'Yarım kalan cümle' });
    expect((await link.cancel(story)).entry).toMatchObject({ cancelled: true, edited: true });
    await link.cancel(story);

    await site.php(`foreach (_get_cron_array() as $hooks)
      foreach ($hooks['yha_bridge_mail_cancellation'] ?? [] as $event)
        do_action('yha_bridge_mail_cancellation', ...$event['args']);`);
    const mails = site.mail().filter(({ message }) => message.includes(`post=${story.id}&`));
    expect(mails.map(({ to }) => String(to).split('@')[0]).sort()).toEqual(['author', 'editor']);
    expect(JSON.stringify(mails)).not.toContain('Gizli');

    const author = site.as('author');
    const isTold = async () =>
      (await author.get('/wp-admin/edit.php')).text.includes('you worked on: <strong>Gizli');
    expect(await isTold()).toBe(true);
    const page = (await author.get(story.editUrl)).headers.get('location')!;
    expect([(await author.get(page)).status, await isTold()]).toEqual([200, false]);
    expect((await recordOf(story, 'author')).body).toMatchObject({
      post: { title: 'Gizli <b>başlık</b>', autosaves: [{ body: expect.stringContaining('Yarım kalan') }] },
    });

    expect((await site.as('contributor').get(page)).status).toBe(403);
    expect((await recordOf(story, 'contributor')).status).toBe(403);
    expect((await site.visitor.rest(`/yha-haber/v1/editor/record?no=${story.no}`)).status).toBe(401);
    expect((await story.post()).status).toBe('trash');
  });

  test('shows the typing that its writer never saved, and not what they saved later', async () => {
    const story = await posted();
    for (const role of ['editor', 'administrator'] as const) {
      await site.as(role).rest(`/wp/v2/posts/${story.id}/autosaves`, { content: `Yarım: ${role}` });
    }
    await site.php(
      `$wpdb->query("UPDATE $wpdb->posts SET post_modified_gmt = '2025-01-01 09:00:00' WHERE post_parent = $id");
       wp_cache_flush();`,
      { id: story.id },
    );
    await story.save({ title: 'Kaydedilen başlık' }, 'administrator');
    await link.cancel(story);
    expect((await recordOf(story)).body.post.autosaves).toMatchObject([
      { body: expect.stringContaining('Yarım: editor') },
    ]);
  });

  test('leaves the site even if looking for edits fails', async () => {
    const story = await posted();
    const fault = `fn ($query) => $query->get('post_type') === 'revision' && throw new Exception('Bozuk')`;
    const mend = site.muPlugin(`add_action('pre_get_posts', ${fault});`);
    await link.cancel(story).finally(mend);
    expect(await site.isPublic(story)).toBe(false);
  });

  test('counts as edited only by its words, and not by a repeat after the upgrade', async () => {
    const [published, old] = [await posted(DRAFT), await posted()];
    await published.save({ status: 'publish' });
    expect((await link.cancel(published)).entry.edited).toBe(false);
    await old.edit('12', '13');
    await link.cancel(old);
    await asReleased(old);
    expect((await link.cancel(old)).entry.edited).toBe(false);
  });
});

describe('the address', () => {
  const slugOf = async (story) => (await story.post()).slug;

  test("follows an editor's headline until the post is public, and no held headline", async () => {
    const story = await posted(DRAFT);
    await story.save({ title: 'Gece vardiyasında facia' });
    await story.correct(['12 kişi yaralandı.'], { title: 'Ajansın yeni başlığı' });
    expect(await slugOf(story)).toBe('gece-vardiyasinda-facia');
    await story.save({ title: 'Vardiyada facia', status: 'publish' });
    await story.save({ title: 'Son başlık' });
    expect(await slugOf(story)).toBe('vardiyada-facia');
  });

  test('is not taken back by a form that was opened before a correction', async () => {
    const story = await posted({
      creation: { status: 'draft', slug: 'selde-12-kayip' },
      text: { title: 'Selde 12 kayıp' },
    });
    await story.correct(['2 kişi kayıp.'], { title: 'Selde 2 kayıp' });
    const submitOldForm = () =>
      site.php(
        `require_once ABSPATH . 'wp-admin/includes/admin.php';
         wp_set_current_user(2);
         edit_post(['post_ID' => $id, 'post_title' => 'Selde 12 kayıp', 'post_name' => 'selde-12-kayip', 'publish' => '1']);`,
        { id: story.id },
      );
    for (const purpose of ['to publish', 'once it is public']) {
      await submitOldForm();
      expect(await story.post(), purpose).toMatchObject({
        status: 'publish',
        title: 'Selde 2 kayıp',
        slug: 'selde-2-kayip',
      });
    }
  });

  test('is spelt as the bridge spells it', async () => {
    const titles = [
      "İĞNE 5 ₺, zam %3: Kars'ta ışık",
      'Bakü’də Straße 3 < 5 € 🔴',
      'Çok uzun söz '.repeat(20),
      'a'.repeat(130),
    ];
    const slugs = await site.php(
      `return array_map(fn ($title) => YhaBridge\\Posts\\Slug::of(esc_html($title)), $titles);`,
      { titles },
    );
    expect(slugs).toEqual(titles.map((title) => slugFor({ title, no: '' })));
  });
});

describe('what readers saw', () => {
  async function timesOf({ id }) {
    const { text } = await site.visitor.get((await site.post(id)).url);
    const [times] = /<p class="yha-times">.*?<\/p>/.exec(text)!;
    return [...times.matchAll(/datetime="([^"]+)"/g)].map(([, time]) => Date.parse(time!));
  }

  test('is recorded once for each change, with who made it, and no unpublished text is', async () => {
    const story = await posted(DRAFT);
    await story.edit('12 kişi', '12 yolcu');
    await story.save({ status: 'publish' });
    await story.save({ sticky: true });
    await story.correct(['12 kişi yaralandı.'], { excerpt: '3 &lt; 5' });
    await story.save({ status: 'draft', title: 'Kimse görmedi' });
    await link.cancel(story);
    const { publicTexts } = (await recordOf(story)).body;
    expect(publicTexts).toMatchObject([
      { actor: expect.any(String), isFound: false, text: { blocks: [{ text: '12 yolcu yaralandı.' }, {}] } },
      { actor: null, text: { lead: '3 < 5' } },
      { actor: expect.any(String), text: null },
    ]);
  });

  test('of a post from before the upgrade is recorded before it is replaced, with the times that it showed', async () => {
    const story = await posted({ creation: { date: inSeconds(-7200) } });
    await asReleased(story);
    const before = await timesOf(story);
    await story.save({ date_gmt: inSeconds(-60).slice(0, 19) });
    expect(await timesOf(story)).toEqual(before);
    await story.edit('12', '13');
    expect((await recordOf(story)).body.publicTexts).toMatchObject([
      { isFound: true, actor: null, text: { blocks: [{ text: '12 kişi yaralandı.' }, {}] } },
      { isFound: false, text: { blocks: [{ text: '13 kişi yaralandı.' }, {}] } },
    ]);
  });

  test('sets the times: the first never moves, and the second follows words and pictures', async () => {
    const write = storyWrite({ meta: { son_dakika: 'on' } });
    const story = { id: (await link.write(write)).entry.postId };
    const save = (changes) => site.as('editor').rest(`/wp/v2/posts/${story.id}`, changes);
    const [first] = await timesOf(story);
    await advance(600);

    await link.write({ ...write, meta: { son_dakika: '' }, expiredMeta: ['son_dakika'] });
    await save({ date_gmt: inSeconds(-86_400).slice(0, 19) });
    await save({ status: 'draft' });
    await save({ status: 'publish', date_gmt: inSeconds(-5).slice(0, 19) });
    expect(await timesOf(story)).toEqual([first]);

    await save({ excerpt: 'Sis akşam dağıldı.' });
    const [, second] = await timesOf(story);
    expect(second).toBeGreaterThanOrEqual(first! + 599_000);
    await advance(600);
    await save({ sticky: true });
    expect(await timesOf(story)).toEqual([first, second]);

    const photo = await site.php(
      `return wp_insert_attachment(['post_mime_type' => 'image/jpeg'], 'iskele.jpg');`,
    );
    await save({ featured_media: photo });
    expect((await timesOf(story))[1]).toBeGreaterThan(second!);
  });
});
