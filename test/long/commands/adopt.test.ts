import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../../support/agency/stories.ts';
import { freshInstall, runJson } from '../../support/commands.ts';
import { backUpSite } from '../../support/site/backup.ts';
import { advance, hurry } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds, until } from '../../support/wait.ts';

const { site, bridge, send } = await useRig();
const editor = site.as('editor');

const [FIRST, SECOND, OWN] = [
  'İlk vapur iskeleden ayrıldı.',
  'Ek sefer konuldu.',
  'Muhabirimiz iskeledeydi.',
];
const CORRECTED = 'İlk vapur iskeleden ayrılamadı.';

let metaKey: string;
beforeEach(() => void (metaKey = `_eski_${randomUUID()}`));

const adopt = (...options: string[]) => runJson(bridge, ['adopt', metaKey, ...options]);
const correction = (item: Story) => corrected(nextVersion(item, { govde: paragraphs(CORRECTED, SECOND) }));

/** As another importer would have posted the story. */
function oldPost(item: Story, fields: object = {}): Promise<number> {
  const post = { post_title: item.baslik, post_content: item.govde, post_status: 'publish' };
  const meta_input = { [metaKey]: item.no, _eski_surum: item.surum_no };
  return site.php('return wp_insert_post(wp_slash($post));', { post: { ...post, meta_input, ...fields } });
}

async function editedOldPost(item: Story) {
  const id = await oldPost(item);
  await editor.rest(`/wp/v2/posts/${id}`, { content: paragraphs(FIRST, SECOND, OWN) });
  return id;
}

test('an adopted post takes a correction and a cancellation, and is never doubled', async () => {
  const item = story();
  const id = await oldPost(item, { meta_input: { [metaKey]: ` ${item.no}\r\n` } });
  const before = await site.post(id);
  expect(await adopt('--dry-run')).toMatchObject({ exit: 0, adopted: 1 });
  expect(await adopt()).toMatchObject({ exit: 0, adopted: 1, alreadyOurs: 0 });
  expect(await adopt()).toMatchObject({ exit: 0, adopted: 0, alreadyOurs: 1 });
  expect(await site.post(id)).toEqual(before);

  await send(created(item), correction(item));
  const after = await site.post(item);
  expect(after).toMatchObject({ id, slug: before.slug, date: before.date, status: 'publish' });
  expect([after.content.includes(CORRECTED), after.content.includes(FIRST)]).toEqual([true, false]);
  await send(cancelled(item));
  expect(await site.post(item)).toMatchObject({ id, status: 'trash' });
});

test('a correction to an edited post waits for an editor, who can take it and keep their own words', async () => {
  const item = story();
  const id = await editedOldPost(item);
  const { content } = await site.post(id);
  await adopt();
  await send(correction(item));
  expect((await site.post(item)).content).toBe(content);
  expect((await runJson(bridge, ['story', item.no])).attention).toBe('held');

  const { collisions } = (await editor.rest(`/yha-haber/v1/editor/story?no=${item.no}`)).body;
  for (const collision of collisions) {
    const choice = JSON.stringify(collision).includes(OWN) ? 'mine' : 'agency';
    const { status } = await editor.rest('/yha-haber/v1/editor/resolve', {
      no: item.no,
      collision: collision.id,
      choice,
    });
    expect(status).toBe(200);
  }
  await send(corrected({ ...item, surum_no: 3, govde: paragraphs(CORRECTED, 'Ek sefer konulmadı.') }));
  const settled = (await site.post(item)).content;
  expect(settled.replace(/<[^>]*>/g, '').split(/\n+/)).toEqual([CORRECTED, 'Ek sefer konulmadı.', OWN]);
  expect(settled).not.toContain('unknown');
});

test.each([
  ['brings back a paragraph that the post lacks', [FIRST, OWN, SECOND]],
  ['drops a paragraph', [FIRST]],
])("a version that %s is held too, as that may be either side's doing", async (_what, texts) => {
  const item = story();
  const credit = 'Kaynak: Yazar Haber Ajansı (YHA)';
  const id = await oldPost(item);
  await editor.rest(`/wp/v2/posts/${id}`, { content: paragraphs(FIRST, SECOND, credit) });
  const { content } = await site.post(id);
  await adopt();
  await send(corrected(nextVersion(item, { govde: paragraphs(...texts) })));
  expect((await site.post(item)).content).toBe(content);
  const { collisions } = (await editor.rest(`/yha-haber/v1/editor/story?no=${item.no}`)).body;
  expect(JSON.stringify(collisions)).toContain(texts.includes(OWN) ? OWN : SECOND);
});

test("with its version known, an edited post is merged around the editor's words", async () => {
  const item = story({ surum_no: 2 });
  await editedOldPost(item);
  await adopt('--version-key', '_eski_surum');
  await send(
    created({ ...item, surum_no: 1, govde: paragraphs('Eski metin.') }),
    corrected(item),
    correction(item),
  );
  expect((await site.post(item)).content).toMatch(new RegExp(`${CORRECTED}.*${SECOND}.*${OWN}`, 's'));
  expect((await runJson(bridge, ['story', item.no])).attention).toBe('unseen_change');
});

test('a post whose story was cancelled meanwhile is withdrawn, and a trashed one stays there', async () => {
  const [gone, trashed] = [story(), story()];
  await oldPost(gone);
  await oldPost(trashed, { post_status: 'trash' });
  await send(cancelled(gone));
  await adopt();
  await send(correction(trashed));
  expect([(await site.post(gone)).status, (await site.post(trashed)).status]).toEqual(['trash', 'trash']);
});

test('the bridge releases an adopted post that was scheduled', async () => {
  const item = story();
  const id = await oldPost(item, { post_status: 'draft' });
  await site.php(
    `$wpdb->update($wpdb->posts, ['post_status' => 'future', 'post_date_gmt' => $at], ['ID' => $id]);`,
    {
      id,
      at: inSeconds(600).replace('T', ' ').slice(0, 19),
    },
  );
  await adopt();
  await advance(601);
  await until('it is public', () => site.isPublic(item));
});

test('lists the posts that it cannot adopt, and prefers a public one', async () => {
  const [twice, ours] = [story(), story()];
  await send(created(ours));
  const draft = await oldPost(twice, { post_status: 'draft' });
  const live = await oldPost(twice);
  const rival = await oldPost(ours);
  const nonsense = await oldPost(story(), { meta_input: { [metaKey]: 'x'.repeat(5000) } });
  await oldPost(twice, { post_type: 'attachment' });

  for (const options of [['--dry-run'], []]) {
    const { exit, adopted, refused } = await adopt(...options);
    expect([exit, adopted]).toEqual([1, 1]);
    expect(
      Object.fromEntries(refused.map((one: { postId: number; code: string }) => [one.postId, one.code])),
    ).toEqual({
      [draft]: 'second_post',
      [rival]: 'second_post',
      [nonsense]: 'bad_number',
    });
  }
  expect((await runJson(bridge, ['story', twice.no])).post.id).toBe(live);
});

test('refuses a key that no post has', async () => {
  expect(await adopt()).toMatchObject({ exit: 1, error: { code: 'unknown_meta_key' } });
  await oldPost(story());
  expect(await adopt('--version-key', 'yok')).toMatchObject({ exit: 1, error: { code: 'unknown_meta_key' } });
});

test('a site that is restored to before the adoption gets no second post', async () => {
  const [kept, gone] = [story(), story()];
  const ids = [await oldPost(kept), await oldPost(gone)];
  const restore = await backUpSite(site);
  await adopt();
  await send(correction(kept), cancelled(gone));

  await restore();
  await hurry(
    until('the cancellation is back', async () => !(await site.isPublic(gone))),
    10,
  );
  await bridge.idle();
  expect([await site.post(kept), await site.post(gone)]).toMatchObject([
    { id: ids[0], content: expect.stringContaining(CORRECTED) },
    { id: ids[1], status: 'trash' },
  ]);
});

test('pages through a long archive, before a bridge has ever started', async () => {
  await site.php(
    `$rows = array_map(fn ($n) => "('Arşiv', '', '', '', '', '', 'arsiv-$n')", range(1, 1050));
     $wpdb->query("INSERT INTO $wpdb->posts
       (post_title, post_content, post_excerpt, to_ping, pinged, post_content_filtered, post_name) VALUES " . implode(',', $rows));
     $wpdb->query("INSERT INTO $wpdb->postmeta (post_id, meta_key, meta_value)
       SELECT ID, '$metaKey', post_name FROM $wpdb->posts WHERE post_title = 'Arşiv'");`,
    { metaKey },
  );
  const { WP_URL, YHA_LINK_KEY, YHA_WEBHOOK_SIRRI } = bridge.env;
  const install = await freshInstall({ WP_URL, YHA_LINK_KEY, YHA_WEBHOOK_SIRRI });
  expect(await runJson(install, ['adopt', metaKey])).toMatchObject({ exit: 0, adopted: 1050 });
  expect((await runJson(install, ['status'])).stories).toEqual({ published: 1050 });
  expect(await runJson(install, ['audit'])).toMatchObject({
    compared: expect.toSatisfy((count) => count >= 1050),
  });
});
