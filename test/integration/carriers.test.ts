import { expect, test } from 'vitest';
import { cancelled, corrected, created, nextVersion, paragraphs, story } from '../support/agency/stories.ts';
import { act, deskOf } from '../support/desk.ts';
import { assetWithdrawn, mediaLibrary } from '../support/media.ts';
import type { Role } from '../support/site/user.ts';
import { useRig } from '../support/use.ts';
import { until } from '../support/wait.ts';

const { site, bridge, agency, send } = await useRig({ settings: { newStoryStatus: 'desk' } });
const editor = site.as('editor');
const desk = deskOf(editor);
const library = mediaLibrary(site);
const SOON = { timeout: 20_000 };

const reasons = async ({ no }) => (await desk('stories/read', { no })).story.attentionReasons;
const flagsOf = async (postId: number, role: Role = 'editor') =>
  (await site.as(role).rest(`/yha-haber/v1/carrier?postId=${postId}`)).body.flags;
const write = async (content: string, role: Role = 'editor'): Promise<number> =>
  (await site.as(role).rest('/wp/v2/posts', { status: 'publish', title: 'Kendi haberimiz', content })).body
    .id;
const orderOf = ({ no }, photos: number[] = []) => ({ no, version: 1, parts: [1], photos, isRepeat: false });

async function append(postId: number, order: object) {
  let isRepeat = false;
  return until('the order is answered', async () => {
    const answer = await desk('carrying/append', { postId, order: { ...order, isRepeat } });
    isRepeat = true;
    return answer.outcome !== 'waiting' && answer;
  });
}

test("a desk story's text and photos go into a post, which a cancellation flags and only a photo's kill changes", async () => {
  const [kept, killed, unchosen] = [agency.photo(), agency.photo({ kredi: '' }), agency.photo()];
  const item = story({
    govde: paragraphs('Fener onarıldı.', 'Bekçi emekli oldu.'),
    medya: [kept, killed, unchosen],
  });
  await send(created(item));
  const postId = await write('İlk satır.\n\nİkinci satır.');
  expect(await append(postId, orderOf(item, [0, 1]))).toMatchObject({ outcome: 'ready' });

  const page = (await site.visitor.rest(`/wp/v2/posts/${postId}`)).body.content.rendered;
  expect(page).toMatch(/<p>İkinci satır.<\/p>[^]*Fener onarıldı[^]*(<img[^]*\(YHA\)[^]*){2}Kaynak/);
  expect(page).not.toMatch(/Bekçi|yhaStory/);
  expect(await library.one(kept)).toMatchObject({ status: 'inherit', parent: postId });
  expect([await library.all(unchosen), await site.posts(item)]).toEqual([[], []]);

  const before = await site.post(postId);
  await send(cancelled(item));
  await expect.poll(() => reasons(item), SOON).toEqual(['carried_elsewhere']);
  expect(await site.post(postId)).toEqual(before);
  const [{ passages }] = await flagsOf(postId);
  expect(passages.filter(({ kind }) => kind === 'photo')).toHaveLength(2);
  expect((await editor.get('/wp-admin/edit.php')).text).toContain('cancelled: “Fener onarıldı.”');
  expect(await append(postId, orderOf(item))).toEqual({ outcome: 'refused', obstacle: 'cancelled' });

  await send(assetWithdrawn(killed));
  const after = await site.post(postId);
  expect([after.status, after.content.match(/<img/g)?.length]).toEqual(['publish', 1]);
  expect((await fetch((await library.one(kept)).url)).status).toBe(200);

  await editor.rest(`/wp/v2/posts/${postId}?force=true`, undefined, 'DELETE');
  await expect.poll(() => reasons(item), SOON).toEqual([]);
});

test('the desk adds nothing to a post that is open or has unsaved work', async () => {
  const item = story();
  await send(created(item));
  const postId = await write('Metin.');
  const lock = (userId: number, age = 0) =>
    site.php(`update_post_meta($postId, '_edit_lock', (time() - $age) . ":$userId");`, {
      postId,
      userId,
      age,
    });
  const refusal = async () =>
    (await editor.rest('/yha-haber/v1/desk/carrying/append', { postId, order: orderOf(item) })).body.message;

  await lock(1);
  expect(await refusal()).toMatch(/administrator has that post open/);
  await lock(2);
  expect(await refusal()).toMatch(/You have that post open/);
  await editor.rest(`/wp/v2/posts/${postId}/autosaves`, { content: 'Kaydedilmemiş metin.' });
  await site.php(
    `$wpdb->update($wpdb->posts, ['post_modified_gmt' => gmdate('Y-m-d H:i:s', time() - 60)], ['ID' => $postId]);
     clean_post_cache($postId);`,
    { postId },
  );
  await lock(2, 600);
  expect(await refusal()).toMatch(/unsaved work/);
  expect((await site.post(postId)).content).toBe('Metin.');
});

test("pasted words flag an author's post and another story's, and each is settled by whoever may edit it", async () => {
  const sum = (amount: string) =>
    `Köprünün onarımına belediye bütçesinden ${amount} lira ayrıldığı duyuruldu.`;
  const [item, other] = [story({ govde: paragraphs(sum('772 milyon')) }), story()];
  await send(created(item), created(other));
  await act(desk, 'publish', [other]);
  await bridge.idle();
  const wirePost = await site.post(other);
  await editor.rest(`/wp/v2/posts/${wirePost.id}`, {
    content: wirePost.content + paragraphs(sum('772 milyon')),
  });
  const ownId = await write(paragraphs(sum('772 milyon')), 'author');

  await send(corrected(nextVersion(item, { govde: paragraphs(sum('772 bin')) })));
  const flaggedPosts = async () => (await desk('stories/read', { no: item.no })).flaggedPosts;
  await expect.poll(flaggedPosts, SOON).toEqual([wirePost.id, ownId]);
  expect(await reasons(other)).toContain('carries_changed_story');
  const [flag] = await flagsOf(ownId, 'author');
  expect(flag).toMatchObject({ passages: [{ text: sum('772 milyon') }], change: { now: sum('772 bin') } });

  const settle = (postId: number) =>
    site.as('author').rest('/yha-haber/v1/carrier', { postId, seen: [flag.passages[0].id] });
  expect([(await settle(wirePost.id)).status, await flagsOf(wirePost.id, 'author')]).toEqual([
    403,
    undefined,
  ]);
  expect((await settle(ownId)).body.flags).toEqual([]);
  await editor.rest(`/wp/v2/posts/${wirePost.id}`, {
    content: wirePost.content + paragraphs(sum('772 bin')),
  });
  await expect.poll(() => reasons(item), SOON).toEqual([]);
  expect(await reasons(other)).not.toContain('carries_changed_story');
  const { history } = await desk('stories/read', { no: item.no });
  expect(history).toContainEqual(expect.objectContaining({ action: 'carrier_seen', actor: 'author' }));
  expect(site.log()).toBe('');
});

test('an author is not given the number of a cancelled story, which may spell out its headline', async () => {
  const text = paragraphs('Limandaki vinç ihalesinin gizlice yenilendiği müfettiş raporuyla ortaya çıktı.');
  const item = story({ govde: text });
  await send(created(item));
  const postId = await write(text, 'author');
  await send(cancelled(item));
  await expect.poll(() => flagsOf(postId), SOON).toMatchObject([{ no: item.no }]);
  const flags = await flagsOf(postId, 'author');
  expect(flags).toMatchObject([{ reason: 'cancelled' }]);
  expect(JSON.stringify(flags)).not.toContain(item.no);
});
