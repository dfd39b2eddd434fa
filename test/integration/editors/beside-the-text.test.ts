import { expect, test } from 'vitest';
import {
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../../support/agency/stories.ts';
import { deskOf } from '../../support/desk.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, agency, bridge, send } = await useRig({
  settings: { correctionNotice: 'Bu haber düzeltildi.' },
});
const editor = site.as('editor');
const detail = ({ no }: Story) => deskOf(editor)('stories/read', { no });
const edit = async (item: Story, changes: object) =>
  editor.rest(`/wp/v2/posts/${(await site.post(item)).id}`, changes);

test('a save from an older screen keeps corrected tags, and a later one may change them', async () => {
  const item = story({ etiketler: ['Bolu', 'yangın'] });
  await send(created(item));
  const read = async () =>
    (await editor.rest(`/wp/v2/posts/${(await site.post(item)).id}?context=edit`)).body;
  const { tags, yha_seen_terms } = await read();
  await send(corrected(nextVersion(item, { etiketler: ['Düzce', 'yangın'] })));
  const own = (await editor.rest('/wp/v2/tags', { name: 'fabrika' })).body.id;

  await edit(item, { tags: [...tags, own], yha_seen_terms });
  expect((await site.post(item)).tags).toEqual(['Düzce', 'fabrika', 'yangın']);
  await edit(item, { tags });
  expect((await site.post(item)).tags).toEqual(['Düzce', 'yangın']);
  await edit(item, { tags, yha_seen_terms: (await read()).yha_seen_terms });
  expect((await site.post(item)).tags).toEqual(['Bolu', 'yangın']);
});

test('a change of settings reaches no earlier story, and only new words bring the notice', async () => {
  const item = story();
  const page = async () => (await site.visitor.get((await site.post(item)).url)).text;
  await send(created(item));
  await bridge.set({ creditLine: 'Kaynak: ajans' });
  await send(corrected(nextVersion(item, { etiketler: ['sis'] })));
  expect(await page()).not.toMatch(/Bu haber düzeltildi|Kaynak: ajans/);

  await send(corrected({ ...item, surum_no: 3, govde: paragraphs('Seferler durdu.') }));
  expect(await page()).toContain('Bu haber düzeltildi.');
});

test("an editor's later date comes back when the embargo does", async () => {
  const [item, date] = [story({ ambargo: inSeconds(3600) }), inSeconds(7200)];
  await send(created(item));
  await edit(item, { date_gmt: date.slice(0, 19) });
  await send(
    corrected(nextVersion(item, { ambargo: inSeconds(10_800) })),
    corrected({ ...item, surum_no: 3 }),
  );

  expect((await site.post(item)).date).toBe(date);
});

test('a re-import that waited for the bridge does not undo a later removal', async () => {
  const item = story({ kullanim_notu: 'Bekletin.' });
  await send(created(item));
  await bridge.stop();
  await editor.rest('/yha-haber/v1/editor/reimport', { no: item.no });
  await site.php('wp_trash_post($id);', { id: (await site.post(item)).id });
  await bridge.start();
  await expect.poll(async () => (await detail(item)).story.state).toBe('removed');
  await bridge.idle();

  expect((await site.post(item)).status).toBe('trash');
});

test('a featured photo whose caption has a name that an editor took out is not put in', async () => {
  const item = story({ govde: paragraphs('Dün Cemal Uydurmaoğlu yakalandı.') });
  await send(created(item));
  await edit(item, { content: (await site.post(item)).content.replace('Cemal Uydurmaoğlu', 'C.U.') });
  const before = (await site.post(item)).featuredImage;
  await send(corrected(nextVersion(item, { medya: [agency.photo({ aciklama: 'Uydurmaoğlu adliyede' })] })));
  expect((await site.post(item)).featuredImage).toBe(before);
  expect((await detail(item)).story.attention).toBe('unseen_change');

  await send(corrected({ ...item, surum_no: 3, medya: [agency.photo({ aciklama: 'Adliye binası' })] }));
  expect((await site.post(item)).featuredImage).toBeGreaterThan(0);
});

test('a usage note on a live story needs attention, and the versions show it', async () => {
  const item = story();
  await send(created(item), corrected(nextVersion(item, { kullanim_notu: 'İnternette kullanılamaz' })));

  expect(await detail(item)).toMatchObject({
    story: { attention: 'usage_note_added' },
    versions: [{ usageNote: 'İnternette kullanılamaz' }, { usageNote: null }],
  });
});

test('the slug follows the headline until the post is first public, unless an editor set it', async () => {
  const [waiting, chosen, once] = ['bir', 'iki', 'üç'].map((word) =>
    story({ baslik: `Kazada 12 ölü ${word}`, kullanim_notu: 'Bekletin.' }),
  );
  await send(created(waiting!), created(chosen!), created(once!));
  await edit(chosen!, { slug: 'bizim-adres' });
  await editor.rest(`/yha-haber/v1/editor/story?no=${once!.no}`);
  for (const status of ['publish', 'draft']) await edit(once!, { status });
  for (const item of [waiting!, chosen!, once!])
    await send(corrected(nextVersion(item, { baslik: item.baslik.replace('12', '2') })));

  const slugs = await Promise.all(
    [waiting!, chosen!, once!].map(async (item) => (await site.post(item)).slug),
  );
  expect(slugs).toEqual(['kazada-2-olu-bir', 'bizim-adres', 'kazada-12-olu-uc']);
});

test('an autosave from the very second of a correction stays on offer', async () => {
  const item = story();
  await send(created(item));
  const { id } = await site.post(item);
  const inASecond = `gmdate('Y-m-d H:i:s', time() + 1)`;
  await site.php(`$wpdb->update($wpdb->posts, ['post_modified_gmt' => ${inASecond}], ['ID' => $id]);`, {
    id,
  });
  await editor.rest(`/wp/v2/posts/${id}/autosaves`, { content: 'Yazdıklarım.' });
  await editor.get(`/wp-admin/post.php?post=${id}&action=edit`);
  expect((await editor.rest(`/wp/v2/posts/${id}/autosaves`)).body).toHaveLength(1);
});
