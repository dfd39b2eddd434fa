import { describe, expect, onTestFinished, test } from 'vitest';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../../support/agency/stories.ts';
import { act, actAnyway, idsOf, deskOf } from '../../support/desk.ts';
import { CLASSIC_EDITOR, SCREENS } from '../../support/site/publishing.ts';
import { userId } from '../../support/site/user.ts';
import { useRig } from '../../support/use.ts';

const { site, bridge, agency, send } = await useRig({ settings: { newStoryStatus: 'draft' } });
const desk = deskOf(site.as('editor'));

const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();
const historyOf = async ({ no }: Story) => (await desk('stories/read', { no })).history;

async function arrived(fields?: Partial<Story>) {
  const item = story(fields);
  await send(created(item));
  return item;
}

describe('publishing', () => {
  test('each story of a batch gets its own verdict', async () => {
    const plain = await arrived();
    const embargoed = await arrived({ ambargo: inAnHour() });
    const unreadable = await arrived({ ambargo: 'yarın sabah' });
    const withdrawn = await arrived();
    await send(cancelled(withdrawn));

    expect(await act(desk, 'publish', [plain, embargoed, unreadable, withdrawn, story()])).toMatchObject([
      { no: plain.no, outcome: 'published' },
      { outcome: 'scheduled' },
      { outcome: 'refused', reason: 'unreadable_embargo' },
      { outcome: 'refused', message: expect.stringContaining('cancelled') },
      { outcome: 'refused', reason: 'unknown_story' },
    ]);
    expect(await site.isPublic(plain)).toBe(true);
    for (const item of [embargoed, unreadable, withdrawn]) expect(await site.isPublic(item)).toBe(false);
    await expect
      .poll(() => historyOf(plain))
      .toContainEqual(
        expect.objectContaining({
          action: 'status_changed',
          actor: 'editor',
          detail: { from: 'draft', to: 'publish' },
        }),
      );
  });

  test('a usage note must be the one that the editor was shown', async () => {
    const item = await arrived({ kullanim_notu: 'Yalnızca basılı yayın için.' });
    const [first] = await act(desk, 'publish', [item]);
    expect(first.questions).toMatchObject([{ kind: 'usage_note', text: item.kullanim_notu }]);
    const newer = nextVersion(item, { kullanim_notu: 'Kaynak <belirtilerek> kullanılabilir.' });
    await send(corrected(newer));

    const [second] = await act(desk, 'publish', [newer], { answered: idsOf(first) });
    expect(second.questions).toMatchObject([{ kind: 'usage_note', text: newer.kullanim_notu }]);
    expect((await site.post(item)).status).toBe('draft');
    expect(await act(desk, 'publish', [newer], { answered: idsOf(second) })).toMatchObject([
      { outcome: 'published' },
    ]);
  });

  test.each(['the block editor', 'Quick Edit', 'Bulk Edit'] as const)(
    'a save from %s shows the usage note first, and publishes the second time',
    async (screen) => {
      const item = await arrived({ kullanim_notu: 'Yalnız <b>basılı</b>.' });
      const publish = await SCREENS[screen](site, (await site.post(item)).id);
      expect(await publish()).toMatch(
        screen === 'the block editor' ? 'Yalnız <b>basılı' : 'Yalnız &lt;b&gt;basılı',
      );
      expect(await site.post(item)).toMatchObject({ status: 'draft', date: null });
      await publish();
      expect((await site.post(item)).status).toBe('publish');
    },
  );

  test('the classic editor shows the note when it opens, and a note that came since stops it once', async () => {
    onTestFinished(site.muPlugin(CLASSIC_EDITOR));
    const note = { kullanim_notu: 'Kaynak gösterilmeli.' };
    const [same, changed] = [await arrived(note), await arrived(note)];
    const open = async (item: Story) => SCREENS['the classic editor'](site, (await site.post(item)).id);
    const [publishSame, publishChanged] = [await open(same), await open(changed)];
    await send(corrected(nextVersion(changed, { kullanim_notu: 'İnternette kullanılamaz.' })));
    await publishSame();
    expect(await publishChanged()).toContain('usage note: “İnternette kullanılamaz.”');
    expect([(await site.post(same)).status, (await site.post(changed)).status]).toEqual(['publish', 'draft']);
  });

  test('a note is not seen through a colleague, nor through a plugin that shows no message', async () => {
    const item = await arrived({ kullanim_notu: 'Kaynak gösterilmeli.' });
    const { id } = await site.post(item);
    await site.as('administrator').rest(`/yha-haber/v1/editor/story?no=${item.no}`);
    await site.php(
      `wp_set_current_user($user);
       wp_publish_post($id);
       wp_update_post(['ID' => $id, 'post_status' => 'publish']);
       wp_update_post(['ID' => $id, 'post_status' => 'publish']);`,
      { id, user: userId('editor') },
    );
    const scheduled = await site
      .as('editor')
      .rest(`/wp/v2/posts/${id}`, { status: 'future', date_gmt: inAnHour() });
    expect([scheduled.body.code, (await site.post(item)).status]).toEqual(['yha_bridge_usage_note', 'draft']);
  });

  test('a program with an application password publishes a story that has a note, as it always could', async () => {
    const item = await arrived({ kullanim_notu: 'Kaynak gösterilmeli.' });
    const password = await site.php(
      `return WP_Application_Passwords::create_new_application_password($user, ['name' => 'Betik'])[0];`,
      { user: userId('editor') },
    );
    await fetch(`${site.url}/index.php?rest_route=/wp/v2/posts/${(await site.post(item)).id}`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`editor:${password}`)}` },
      body: new URLSearchParams({ status: 'publish' }),
    });
    expect((await site.post(item)).status).toBe('publish');
  });

  test("a colleague's iframe survives an editor who may not add one", async () => {
    const item = await arrived();
    const { id, content } = await site.post(item);
    await site
      .as('administrator')
      .rest(`/wp/v2/posts/${id}`, { content: `${content}<iframe src="/harita"></iframe>` });
    onTestFinished(site.define({ DISALLOW_UNFILTERED_HTML: true }));
    await actAnyway(desk, 'publish', item);
    expect(await site.post(item)).toMatchObject({
      status: 'publish',
      content: expect.stringContaining('<iframe'),
    });
  });

  test('a desk user who may not publish is refused', async () => {
    const item = await arrived();
    onTestFinished(
      site.muPlugin(`add_filter('user_has_cap', fn ($caps) => ['publish_posts' => false] + $caps);`),
    );
    expect((await desk('stories/read', { no: item.no })).story.post.canPublish).toBe(false);
    expect(await act(desk, 'publish', [item])).toMatchObject([{ outcome: 'refused' }]);
    expect((await site.post(item)).status).toBe('draft');
  });
});

describe('dismissing', () => {
  test('takes a draft to the trash, and never a published post', async () => {
    const [draft, live] = [await arrived(), await arrived()];
    await act(desk, 'publish', [live]);
    expect(await act(desk, 'dismiss', [draft, live])).toMatchObject([
      { outcome: 'dismissed' },
      { outcome: 'refused' },
    ]);
    expect([(await site.post(draft)).status, (await site.post(live)).status]).toEqual(['trash', 'publish']);
    expect(await act(desk, 'publish', [draft])).toMatchObject([{ outcome: 'refused' }]);
  });

  test('an undo brings the draft back, with a correction that came meanwhile', async () => {
    const item = await arrived();
    await act(desk, 'dismiss', [item]);
    await send(corrected(nextVersion(item, { govde: paragraphs('Seferler yine durdu.') })));
    expect(await act(desk, 'restore', [item])).toMatchObject([{ outcome: 'restored' }]);
    await expect
      .poll(() => site.post(item))
      .toMatchObject({ status: 'draft', content: expect.stringContaining('yine durdu') });
  });

  test('an undo does not bring back a story that was cancelled meanwhile', async () => {
    const item = await arrived();
    await act(desk, 'dismiss', [item]);
    await send(cancelled(item));
    expect(await act(desk, 'restore', [item])).toMatchObject([{ outcome: 'refused' }]);
    expect(await act(desk, 'pick', [item])).toMatchObject([{ outcome: 'refused', reason: 'cancelled' }]);
    expect((await site.post(item)).status).toBe('trash');
  });

  test('deletes the post where the trash is off, and an import makes it again', async () => {
    const item = await arrived();
    onTestFinished(site.define({ EMPTY_TRASH_DAYS: 0 }));
    expect(await act(desk, 'dismiss', [item])).toMatchObject([{ questions: [{ kind: 'no_trash' }] }]);
    expect(await actAnyway(desk, 'dismiss', item)).toMatchObject({ outcome: 'deleted' });
    await expect
      .poll(async () => (await desk('stories/read', { no: item.no })).story)
      .toMatchObject({ state: 'removed', post: null });
    await act(desk, 'pick', [item]);
    await expect.poll(() => site.posts(item)).toMatchObject([{ status: 'draft' }]);
  });
});

test('a post that a colleague has open is left to them', async () => {
  const item = await arrived();
  await site.as('administrator').get(`/wp-admin/post.php?action=edit&post=${(await site.post(item)).id}`);
  for (const action of ['publish', 'dismiss']) {
    expect(await act(desk, action, [item])).toMatchObject([{ message: 'administrator is editing it.' }]);
  }
  expect((await site.post(item)).status).toBe('draft');
});

test('the switch holds new stories, and lets corrections and cancellations through', async () => {
  await bridge.set({ newStoryStatus: 'publish' });
  onTestFinished(() => bridge.set({ newStoryStatus: 'draft', publishingHeld: false }));
  const [toCorrect, toCancel] = [await arrived(), await arrived()];

  expect(await desk('hold', { held: true })).toMatchObject({ publishingHeld: true });
  const held = await arrived();
  await send(corrected(nextVersion(toCorrect, { spot: 'Sis geri döndü.' })), cancelled(toCancel));

  expect((await site.post(held)).status).toBe('draft');
  expect((await historyOf(held))[0].detail.holds).toEqual(['desk_switch']);
  expect(await site.post(toCorrect)).toMatchObject({ status: 'publish', excerpt: 'Sis geri döndü.' });
  expect(await site.isPublic(toCancel)).toBe(false);
});

test('a listed story has its photo’s mark and its links, also under a number of digits alone', async () => {
  const item = await arrived({ no: '904817', medya: [agency.photo()] });
  const { id } = await site.post(item);
  expect((await desk('stories/list', { search: item.no })).rows).toMatchObject([
    {
      no: item.no,
      photos: 1,
      post: {
        status: 'draft',
        editUrl: expect.stringContaining(`post=${id}`),
      },
    },
  ]);
});

test('the menu counts the stories that need attention', async () => {
  await arrived({ ambargo: 'öğleden sonra' });
  const { attention } = await desk('summary');
  expect(attention).toBeGreaterThan(0);
  expect((await site.as('editor').get('/wp-admin/profile.php')).text).toContain(
    `yha-attention-count">${attention}<`,
  );
});

test('the Posts list shows a story’s number as text, and filters by source', async () => {
  const item = await arrived({ no: 'H-<i>7', baslik: 'Ajansın haberi' });
  await site.as('editor').rest('/wp/v2/posts', { title: 'Kendi haberimiz', status: 'draft' });
  const listed = async (source: string) =>
    (await site.as('editor').get(`/wp-admin/edit.php?yha_story=${source}`)).text;
  const [fromAgency, own] = [await listed('agency'), await listed('own')];

  expect(fromAgency).toContain('>H-&lt;i&gt;7</a>');
  expect([fromAgency.includes(item.baslik), fromAgency.includes('Kendi haberimiz')]).toEqual([true, false]);
  expect([own.includes(item.baslik), own.includes('Kendi haberimiz')]).toEqual([false, true]);
});
