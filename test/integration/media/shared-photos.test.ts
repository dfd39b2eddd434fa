import { describe, expect, onTestFinished, test } from 'vitest';
import { corrected, created, nextVersion, story, type Story } from '../../support/agency/stories.ts';
import { assetAdded, assetUpdated, mediaLibrary } from '../../support/media.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, agency, bridge, send } = await useRig();
const library = mediaLibrary(site);
const editor = site.as('editor');

const photo = (fields = {}) => agency.photo(fields, { width: 320, height: 200 });
const page = async (item: Story) => (await site.visitor.get((await site.post(item)).url)).text;
const publicLibrary = async () => JSON.stringify((await site.visitor.rest('/wp/v2/media?per_page=100')).body);
const attention = async ({ no }: Story) =>
  (await bridge.admin('stories/read', { no })).body.result.story.attention;
const embargoed = (item: Story) => corrected(nextVersion(item, { ambargo: inSeconds(3600) }));
const showing = (url: string) => ({
  title: 'Kareler',
  status: 'publish',
  content: `<img src="${url}" alt="" />`,
});

describe('a caption belongs to its story', () => {
  const SECRET = { baslik: 'Gizli zanlı', aciklama: 'Gizli altyazı', kredi: 'Gizli muhabir' };

  test.each([
    ['after', 1],
    ['before', 1],
    ['after', 2],
  ])(
    "an embargoed story that comes %s a live one, with the photo's version %i, lends it no word",
    async (when, surum_no) => {
      const medya = [photo(), photo()];
      const live = story({ medya });
      const secret = story({
        ambargo: inSeconds(3600),
        medya: medya.map((one) => ({ ...one, ...SECRET, surum_no })),
      });
      for (const item of when === 'after' ? [live, secret] : [secret, live]) await send(created(item));
      await send(corrected(nextVersion(live, { spot: 'Yeni spot.' })));

      expect(await page(live)).toContain('Sisin ardından');
      expect(await library.isListed(await library.one(medya[0]!))).toBe(true);
      expect((await page(live)) + (await publicLibrary())).not.toMatch(/gizli/i);
      expect((await site.post(secret)).content).toContain('Gizli altyazı (Gizli muhabir)');
    },
  );

  test('two live stories each show their own, and the library loses that of the one which is embargoed later', async () => {
    onTestFinished(
      site.muPlugin(
        `add_filter('the_content', fn ($html) => $html . '<p>Manşet: ' . get_the_post_thumbnail_caption() . '</p>');`,
      ),
    );
    const lead = photo();
    const [first, second] = ['Gizli olacak', 'Açık kalacak'].map((aciklama) =>
      story({ medya: [{ ...lead, aciklama }] }),
    ) as [Story, Story];
    await send(created(first));
    await send(created(second));
    expect(await page(first)).toContain('Manşet: Gizli olacak');
    expect(await page(second)).toContain('Manşet: Açık kalacak');

    const before = await library.one(lead);
    await send(embargoed(first));
    expect(await library.one(lead)).toMatchObject({
      url: before.url,
      caption: 'Açık kalacak (YHA)',
      status: 'inherit',
    });
  });

  test("a featured photo's alt text is its story's, unless the theme or an editor gives one", async () => {
    onTestFinished(
      site.muPlugin(`add_filter('the_content', fn ($html) => $html . '<!--lead-->' . get_the_post_thumbnail()
        . get_the_post_thumbnail(null, 'full', ['alt' => 'Temanın sözü']) . '<!--lead-->');`),
    );
    const alts = async (item: Story) =>
      [...(await page(item)).split('<!--lead-->')[1]!.matchAll(/ alt="([^"]*)"/g)].map(([, alt]) => alt);
    const lead = photo();
    const [first, second] = ['Sabah iskele', 'Akşam [iskele]'].map((aciklama) =>
      story({ medya: [{ ...lead, aciklama }] }),
    ) as [Story, Story];
    await send(created(first));
    await send(created(second));
    expect(await alts(first)).toEqual(['Sabah iskele', 'Temanın sözü']);
    expect(await alts(second)).toEqual(['Akşam (iskele)', 'Temanın sözü']);

    await editor.rest(`/wp/v2/media/${(await library.one(lead)).id}`, { alt_text: 'Editörün sözü' });
    for (const item of [first, second]) expect(await alts(item)).toEqual(['Editörün sözü', 'Temanın sözü']);
  });
});

describe('a photo that was public', () => {
  test('leaves its address, with its crop, when its edited story is embargoed, and returns with the story', async () => {
    const asset = agency.photo();
    const item = story({ medya: [photo(), asset] });
    await send(created(item));
    const [before, { id, content }] = [await library.one(asset), await site.post(item)];
    const modifiers = [{ type: 'crop', args: { left: 0, top: 0, width: 50, height: 50 } }];
    const crop = (await editor.rest(`/wp/v2/media/${before.id}/edit`, { src: before.url, modifiers })).body;
    const edited = `${content.replace('Sisin ardından', 'Bizim altyazı:')}\n\n<img src="${crop.source_url}" alt="" />`;
    await editor.rest(`/wp/v2/posts/${id}`, { content: edited });

    await send(embargoed(item));
    expect(await library.answering({ ...before, files: [...before.files, crop.source_url] })).toEqual([]);
    expect((await site.visitor.rest(`/wp/v2/media?include=${before.id},${crop.id}`)).body).toEqual([]);
    // A tab that was open saves the old addresses.
    await editor.rest(`/wp/v2/posts/${id}`, { content: edited });

    await send(corrected({ ...item, surum_no: 3 }));
    const after = await site.post(item);
    const files = [...after.content.matchAll(/src="([^"]+)"/g)].map(([, address]) => address!);
    expect([after.status, files.length, await attention(item)]).toEqual(['publish', 2, null]);
    expect(after.content).toContain('Bizim altyazı:');
    expect(await library.answering({ ...before, files })).toEqual(files);
    expect((await site.visitor.rest(`/wp/v2/media?include=${before.id},${crop.id}`)).body).toHaveLength(2);
  });

  test('keeps its address when an editor trashes its story, until the agency embargoes that', async () => {
    const asset = photo();
    const item = story({ medya: [asset] });
    await send(created(item));
    const before = await library.one(asset);
    await editor.rest(`/wp/v2/posts/${(await site.post(item)).id}`, undefined, 'DELETE');
    await send(assetUpdated(nextVersion(asset)));
    expect(await library.answering(before)).toEqual(before.files);
    await send(embargoed(item));
    expect(await library.answering(before)).toEqual([]);
  });

  test('leaves its address under an embargo of its own', async () => {
    const asset = photo();
    await send(assetAdded(asset));
    const before = await library.one(asset);
    await send(assetUpdated(nextVersion(asset, { ambargo: inSeconds(3600) })));
    expect(await library.answering(before)).toEqual([]);
    const after = await library.one(asset);
    expect(await library.answering(after)).toEqual(after.files);
  });

  test("keeps its address while an editor's own post shows it, but not the embargoed story's caption", async () => {
    const asset = photo({ aciklama: 'Gizli altyazı' });
    const item = story({ medya: [asset] });
    await send(created(item));
    const before = await library.one(asset);
    await editor.rest('/wp/v2/posts', showing(before.url));
    await send(embargoed(item));
    expect(await library.answering(before)).toEqual(before.files);
    expect(await library.isListed(before)).toBe(false);
  });
});

test('a photo that the agency dropped is private and off its address, unless a post uses it', async () => {
  const [unused, used] = [photo(), photo()];
  const item = story({ medya: [unused, used] });
  await send(created(item));
  const before = [await library.one(unused), await library.one(used)] as const;
  const own = (await editor.rest('/wp/v2/posts', showing(before[1].url))).body;
  const listed = () => Promise.all(before.map(library.isListed));

  await send(corrected(nextVersion(item, { medya: [] })));
  expect(await listed()).toEqual([false, true]);
  expect([await library.answering(before[0]), await library.answering(before[1])]).toEqual([
    [],
    before[1].files,
  ]);

  await editor.rest(`/wp/v2/posts/${own.id}`, { content: '', featured_media: before[0].id });
  expect(await listed()).toEqual([true, false]);
  await editor.rest(`/wp/v2/posts/${own.id}?force=true`, undefined, 'DELETE');
  expect(await listed()).toEqual([false, false]);
});
