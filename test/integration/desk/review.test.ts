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
import { deskOf } from '../../support/desk.ts';
import { useRig } from '../../support/use.ts';

const { site, bridge, agency, send } = await useRig({ settings: { newStoryStatus: 'draft' } });
const desk = deskOf(site.as('editor'));

const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();
const named = (...items: Story[]) => ({ stories: items.map(({ no }) => ({ no })) });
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

    expect(
      await desk('posts/publish', named(plain, embargoed, unreadable, withdrawn, story())),
    ).toMatchObject([
      { no: plain.no, outcome: 'published' },
      { outcome: 'scheduled' },
      { outcome: 'refused', message: expect.stringContaining('embargo is unreadable') },
      { outcome: 'refused', message: expect.stringContaining('cancelled') },
      { outcome: 'refused', message: 'It has no post.' },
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
    const shown = (await desk('stories/read', { no: item.no })).story.usageNote;
    await send(corrected(nextVersion(item, { kullanim_notu: 'Kaynak <belirtilerek> kullanılabilir.' })));
    const publish = async (usageNote: string | null) =>
      (await desk('posts/publish', { stories: [{ no: item.no, usageNote }] }))[0].outcome;

    expect([await publish(null), await publish(shown)]).toEqual(['refused', 'refused']);
    expect(await publish((await desk('stories/read', { no: item.no })).story.usageNote)).toBe('published');
  });

  test("a colleague's iframe survives an editor who may not add one", async () => {
    const item = await arrived();
    const { id, content } = await site.post(item);
    await site
      .as('administrator')
      .rest(`/wp/v2/posts/${id}`, { content: `${content}<iframe src="/harita"></iframe>` });
    onTestFinished(site.define({ DISALLOW_UNFILTERED_HTML: true }));
    await desk('posts/publish', named(item));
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
    expect(await desk('posts/publish', named(item))).toMatchObject([{ outcome: 'refused' }]);
    expect((await site.post(item)).status).toBe('draft');
  });
});

describe('dismissing', () => {
  test('takes a draft to the trash, and never a published post', async () => {
    const [draft, live] = [await arrived(), await arrived()];
    await desk('posts/publish', named(live));
    expect(await desk('posts/dismiss', named(draft, live))).toMatchObject([
      { outcome: 'dismissed' },
      { outcome: 'refused' },
    ]);
    expect([(await site.post(draft)).status, (await site.post(live)).status]).toEqual(['trash', 'publish']);
    expect(await desk('posts/publish', named(draft))).toMatchObject([{ outcome: 'refused' }]);
  });

  test('an undo brings the draft back, with a correction that came meanwhile', async () => {
    const item = await arrived();
    await desk('posts/dismiss', named(item));
    await send(corrected(nextVersion(item, { govde: paragraphs('Seferler yine durdu.') })));
    expect(await desk('posts/restore', named(item))).toMatchObject([{ outcome: 'restored' }]);
    await expect
      .poll(() => site.post(item))
      .toMatchObject({ status: 'draft', content: expect.stringContaining('yine durdu') });
  });

  test('an undo does not bring back a story that was cancelled meanwhile', async () => {
    const item = await arrived();
    await desk('posts/dismiss', named(item));
    await send(cancelled(item));
    expect(await desk('posts/restore', named(item))).toMatchObject([{ outcome: 'refused' }]);
    await expect(desk('stories/import', { no: item.no })).rejects.toThrow('409: cancelled');
    expect((await site.post(item)).status).toBe('trash');
  });

  test('deletes the post where the trash is off, and an import makes it again', async () => {
    const item = await arrived();
    onTestFinished(site.define({ EMPTY_TRASH_DAYS: 0 }));
    expect(await desk('posts/dismiss', named(item))).toMatchObject([{ outcome: 'deleted' }]);
    await expect
      .poll(async () => (await desk('stories/read', { no: item.no })).story)
      .toMatchObject({ state: 'removed', post: null });
    await desk('stories/import', { no: item.no });
    await expect.poll(() => site.posts(item)).toMatchObject([{ status: 'draft' }]);
  });
});

test('a post that a colleague has open is left to them', async () => {
  const item = await arrived();
  await site.as('administrator').get(`/wp-admin/post.php?action=edit&post=${(await site.post(item)).id}`);
  for (const route of ['posts/publish', 'posts/dismiss']) {
    expect(await desk(route, named(item))).toMatchObject([{ message: 'administrator is editing it.' }]);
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

test('a listed story has its photo and links, also under a number of digits alone', async () => {
  const item = await arrived({ no: '904817', medya: [agency.photo()] });
  const { id } = await site.post(item);
  expect((await desk('stories/list', { search: item.no })).rows).toMatchObject([
    {
      no: item.no,
      post: {
        status: 'draft',
        photo: expect.stringMatching(/\.jpg$/),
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
