import { describe, expect, test } from 'vitest';
import { drawPhoto } from '../../support/agency/photos.ts';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
} from '../../support/agency/stories.ts';
import { Gate } from '../../support/gate.ts';
import { assetUpdated, mediaLibrary, shownIds, video } from '../../support/media.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds, until } from '../../support/wait.ts';

const { site, agency, bridge, proxy, deliver, send } = await useRig();
const library = mediaLibrary(site);
const editor = site.as('editor');

const photo = (fields = {}) => agency.photo(fields, { width: 320, height: 200 });

/** A photo whose server does not answer until `arrive` is called. */
function slowPhoto() {
  const [asset, gate] = [photo(), new Gate()];
  const arrive = gate.close();
  agency.serve(`/medya/${asset.id}`, (_request, response) => {
    void gate.pass().then(() => response.end(drawPhoto(asset.id, 320, 200)));
  });
  return { asset, arrive };
}

describe("a story's media", () => {
  test('become the featured image, a gallery and a video, between the text and the credit line', async () => {
    const medya = [video(agency), photo(), photo(), photo()];
    const item = story({ medya });
    await send(created(item));

    const [clip, lead, ...others] = await library.idsOf(...medya);
    const { featuredImage, content } = await site.post(item);
    expect(featuredImage).toBe(lead);
    expect(shownIds(content)).toEqual([clip, ...others]);
    expect(content).toMatch(/Ek sefer.*<!-- wp:video .*<!-- wp:gallery .*Kaynak:/s);
  });

  test('have a title, a credited caption, alt text and an ASCII file name', async () => {
    const asset = photo({ aciklama: 'Ar&Ge [gallery] <b>merkezi', kredi: 'YHA / Foto Servisi' });
    const item = story({ medya: [photo(), asset] });
    await send(created(item));

    const attachment = await library.one(asset);
    expect(attachment).toMatchObject({
      title: asset.baslik,
      type: 'image/jpeg',
      alt: 'Ar&Ge (gallery) (b)merkezi',
    });
    expect(attachment.url).toMatch(/\/sabah-isigi-v-[a-z]+-yha[0-9a-f]{30}\.jpg$/);
    const page = await site.visitor.get((await site.post(item)).url);
    const caption = /<figcaption[^>]*>(.*?)<\/figcaption>/.exec(page.text)?.[1];
    expect(caption?.replace(/<\/?span[^>]*>/g, '')).toBe(
      'Ar&amp;Ge [gallery] &lt;b&gt;merkezi (YHA / Foto Servisi)',
    );
  });

  test('are fetched and stored once, across versions, stories and changing addresses', async () => {
    const asset = photo();
    const item = story({ medya: [asset] });
    const signedAgain = (suffix: string) => [{ ...asset, adres: asset.adres + suffix }];
    const other = story({ medya: signedAgain('c') });
    await send(created(item), corrected(nextVersion(item, { medya: signedAgain('b') })), created(other));

    const { id } = await library.one(asset);
    expect([(await site.post(item)).featuredImage, (await site.post(other)).featuredImage]).toEqual([id, id]);
    expect(agency.requests.filter(({ path }) => path.endsWith(asset.id))).toHaveLength(1);
  });

  test("are stored once when an upload's reply is lost", async () => {
    const asset = photo();
    const lost = proxy.dropReplyTo('name="envelope"');
    const item = story({ medya: [asset] });
    await send(created(item));
    await lost;
    expect((await site.post(item)).featuredImage).toBe((await library.one(asset)).id);
  });

  test('are stored once when PHP dies while resizing', async () => {
    const remove = site.muPlugin(`add_filter('wp_generate_attachment_metadata', function ($metadata) {
      if (add_option('died_while_resizing', 1)) exit;
      return $metadata;
    });`);
    const asset = photo();
    const item = story({ medya: [asset] });
    await send(created(item)).finally(remove);
    expect(await site.php(`return get_option('died_while_resizing');`)).toBeTruthy();
    expect((await site.post(item)).featuredImage).toBe((await library.one(asset)).id);
  });
});

describe('a correction', () => {
  test('adds, reorders, replaces and drops them', async () => {
    const [first, second, third] = [photo(), photo(), photo()];
    let item = story({ medya: [first] });
    await send(created(item));
    async function after(medya: object[]) {
      await send(corrected((item = nextVersion(item, { medya }))));
      const { featuredImage, content } = await site.post(item);
      return [featuredImage, ...shownIds(content)];
    }
    expect(await after([first, second])).toEqual(await library.idsOf(first, second));
    expect(await after([second, first])).toEqual(await library.idsOf(second, first));
    expect(await after([third, first])).toEqual(await library.idsOf(third, first));
    expect(await after([])).toEqual([0]);
  });

  test('leaves the featured image that an editor chose, or took away', async () => {
    const [first, second, third] = [photo(), photo(), photo()];
    const items = [story({ medya: [first, second] }), story({ medya: [first] })];
    await send(...items.map((item) => created(item)));
    const choices = [...(await library.idsOf(second)), 0];

    for (const [index, item] of items.entries()) {
      await editor.rest(`/wp/v2/posts/${(await site.post(item)).id}`, { featured_media: choices[index] });
      await send(corrected(nextVersion(item, { medya: [third] })));
      expect((await site.post(item)).featuredImage).toBe(choices[index]);
    }
  });

  test('leaves a caption that an editor wrote in the post', async () => {
    const asset = photo();
    const item = story({ medya: [photo(), asset] });
    await send(created(item));
    const { id, content } = await site.post(item);
    await editor.rest(`/wp/v2/posts/${id}`, { content: content.replace('Sisin ardından', 'Bizim yazımız:') });

    const govde = paragraphs('İlk vapur geç ayrıldı.', 'Ek sefer konuldu.');
    await send(
      corrected(nextVersion(item, { govde })),
      assetUpdated(nextVersion(asset, { aciklama: 'Yeni.' })),
    );
    expect((await site.post(item)).content).toMatch(/geç ayrıldı.*Bizim yazımız:/s);
  });
});

describe('the lead photo', () => {
  site.muPlugin(
    `add_action('publish_post', fn ($id) => add_post_meta($id, 'shared_with', get_post_thumbnail_id($id), true));`,
  );
  const sharedWith = ({ id }: { id: number }) =>
    site.php(`return (int) get_post_meta($id, 'shared_with', true);`, { id });

  test('is featured before the publish hooks fire, without a wait for the others', async () => {
    const [lead, { asset: slow, arrive }] = [photo(), slowPhoto()];
    const item = story({ medya: [lead, slow] });
    await deliver(created(item));
    await until('the story is public', () => site.isPublic(item));
    arrive();
    await bridge.idle();
    const post = await site.post(item);
    expect([await sharedWith(post), ...shownIds(post.content)]).toEqual(await library.idsOf(lead, slow));
  });

  test('is waited for by a normal story but not by a flash, and is added when it comes', async () => {
    const { asset, arrive } = slowPhoto();
    const [normal, flash] = [story({ medya: [asset] }), story({ medya: [asset], oncelik: 'flas' })];
    await deliver(created(normal), { to: bridge });
    await deliver(created(flash), { to: bridge });
    await until('the normal story is public', () => site.isPublic(normal));
    expect((await site.post(flash)).id).toBeLessThan((await site.post(normal)).id);

    arrive();
    await bridge.idle();
    const { id } = await library.one(asset);
    for (const item of [normal, flash]) expect((await site.post(item)).featuredImage).toBe(id);
  });

  test("is in place when a correction lifts the story's embargo and its own", async () => {
    const asset = photo({ ambargo: inSeconds(7200) });
    const item = story({ medya: [asset], ambargo: inSeconds(3600) });
    await send(created(item));
    await send(corrected(nextVersion(item, { ambargo: null, medya: [{ ...asset, ambargo: null }] })));
    expect(await sharedWith(await site.post(item))).toBe((await library.one(asset)).id);
  });

  test('and the others are added to a flash that an editor has already changed', async () => {
    const [{ asset: lead, arrive }, { asset: other, arrive: arriveToo }] = [slowPhoto(), slowPhoto()];
    const item = story({ medya: [lead, other], oncelik: 'flas' });
    await deliver(created(item));
    const { id, content } = await until('the flash has a post', async () => (await site.posts(item))[0]);
    const edited = content.replace('konuldu.', 'konuldu, dendi.').replace('Kaynak:', 'Haber:');
    await editor.rest(`/wp/v2/posts/${id}`, { content: edited });
    arrive();
    arriveToo();
    await bridge.idle();

    const post = await site.post(item);
    expect([post.featuredImage, ...shownIds(post.content)]).toEqual(await library.idsOf(lead, other));
    expect(post.content).toMatch(/dendi\..*wp:image.*Haber:/s);
    expect((await bridge.admin('stories/read', { no: item.no })).body.result.story.attention).toBeNull();
  });

  test('never reaches the site when its story is cancelled during the download', async () => {
    const { asset, arrive } = slowPhoto();
    const item = story({ medya: [asset], oncelik: 'flas' });
    await deliver(created(item));
    await until('the download has begun', () => agency.requests.some(({ path }) => path.endsWith(asset.id)));
    await until('the story is public', () => site.isPublic(item));
    await deliver(cancelled(item));
    await until('the story is withdrawn', async () => !(await site.isPublic(item)));
    arrive();
    await bridge.idle();
    expect(await library.all(asset)).toEqual([]);
  });
});
