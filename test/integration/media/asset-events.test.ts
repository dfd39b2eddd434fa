import { describe, expect, test } from 'vitest';
import { drawPhoto } from '../../support/agency/photos.ts';
import {
  corrected,
  created,
  event,
  nextVersion,
  paragraphs,
  story,
  thinEvent,
} from '../../support/agency/stories.ts';
import {
  assetAdded,
  assetUpdated,
  assetWithdrawn,
  mediaLibrary,
  shownIds,
  video,
} from '../../support/media.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, agency, link, send } = await useRig();
const library = mediaLibrary(site);
const editor = site.as('editor');

const photo = (fields = {}) => agency.photo(fields, { width: 320, height: 200 });

describe('an asset on its own', () => {
  test.each([
    ['in order', [0, 1]],
    ['overtaken by its update', [1, 0]],
    ['repeated', [0, 1, 0, 1]],
  ])('%s ends as one attachment with the newest details', async (_name, order) => {
    const asset = photo();
    const events = [assetAdded(asset), assetUpdated(nextVersion(asset, { aciklama: 'Süphan Dağı' }))];
    await send(...order.map((index) => events[index]!));
    const attachment = await library.one(asset);
    expect(attachment).toMatchObject({ caption: 'Süphan Dağı (YHA)', alt: 'Süphan Dağı' });
    expect(await library.isListed(attachment)).toBe(true);
  });

  test('is added, updated and withdrawn by thin events', async () => {
    const asset = photo();
    await send(agency.thin('varlik.yeni', asset));
    await send(agency.thin('varlik.guncelleme', nextVersion(asset, { kredi: 'Arşiv' })));
    expect((await library.one(asset)).caption).toContain('(Arşiv)');
    await send(thinEvent('varlik.iptal', asset));
    expect(await library.all(asset)).toEqual([]);
  });

  test('is not listed while its embargo is ahead or unreadable', async () => {
    for (const ambargo of [inSeconds(3600), 'yarın sabah']) {
      const asset = photo({ ambargo });
      await send(assetAdded(asset));
      const attachment = await library.one(asset);
      expect(await library.isListed(attachment)).toBe(false);
      await send(assetUpdated(nextVersion(asset, { ambargo: null })));
      expect(await library.isListed(attachment)).toBe(true);
    }
  });

  test('is neither added nor withdrawn by a trial', async () => {
    const [real, trial] = [photo(), photo()];
    const asTrial = { deneme: true };
    await send(assetAdded(real), event('varlik.iptal', real, asTrial), event('varlik.yeni', trial, asTrial));
    expect([(await library.all(real)).length, (await library.all(trial)).length]).toEqual([1, 0]);
  });

  test('stays deleted once an editor has deleted it', async () => {
    const asset = photo();
    await send(assetAdded(asset));
    await editor.rest(`/wp/v2/media/${(await library.one(asset)).id}?force=true`, undefined, 'DELETE');
    await send(assetUpdated(nextVersion(asset)), created(story({ medya: [asset] })));
    expect(await library.all(asset)).toEqual([]);
  });
});

describe('an update', () => {
  test('reaches the caption in a story, and an older copy in a correction does not undo it', async () => {
    const asset = photo();
    const item = story({ medya: [photo(), asset] });
    await send(created(item), assetUpdated(nextVersion(asset, { aciklama: 'Düzeltilmiş açıklama' })));
    expect((await site.post(item)).content).toContain('Düzeltilmiş açıklama (YHA)');
    await send(corrected(nextVersion(item)));
    expect((await site.post(item)).content).toContain('Düzeltilmiş açıklama (YHA)');
  });

  test('leaves the caption that an editor wrote in the library, and changes the rest', async () => {
    const asset = photo();
    await send(assetAdded(asset));
    await editor.rest(`/wp/v2/media/${(await library.one(asset)).id}`, { caption: 'Bizim yazımız' });
    await send(assetUpdated(nextVersion(asset, { baslik: 'Yeni başlık', aciklama: 'Yeni açıklama' })));
    expect(await library.one(asset)).toMatchObject({
      title: 'Yeni başlık',
      caption: 'Bizim yazımız',
      alt: 'Yeni açıklama',
    });
  });

  test('with other bytes replaces the file, in every post that shows it', async () => {
    const asset = photo();
    const item = story({ medya: [photo(), asset] });
    await send(created(item));
    const before = await library.one(asset);
    const own = await editor.rest('/wp/v2/posts', {
      title: 'Kareler',
      content: `<img src="${before.url}" alt="" />`,
    });

    agency.serve(`/medya/${asset.id}`, drawPhoto('blurred', 320, 200));
    await send(assetUpdated(nextVersion(asset)));
    const after = await library.one(asset);
    expect(after.id).toBe(before.id);
    expect(await library.answering(before)).toEqual([]);
    expect(await library.answering(after)).toEqual(after.files);
    for (const which of [item, own.body.id]) expect((await site.post(which)).content).toContain(after.url);
  });
});

describe('a withdrawn asset', () => {
  test('leaves an edited story, whose next correction still applies', async () => {
    const medya = [photo(), agency.photo(), photo(), video(agency)];
    const item = story({ medya });
    await send(created(item));
    const [, gone, kept] = await Promise.all(medya.map(library.one));
    const { id, content } = await site.post(item);
    const iframe = '<!-- wp:html -->\n<iframe src="https://harita.example/"></iframe>\n<!-- /wp:html -->';
    const edited = `${iframe}\n\n${content.replace('Sisin ardından', 'Editörün yazısı')}`;
    await site.as('administrator').rest(`/wp/v2/posts/${id}`, { content: edited });

    await send(assetWithdrawn(medya[1]!), assetWithdrawn(medya[3]!));
    expect(await library.answering(gone!)).toEqual([]);
    expect(shownIds((await site.post(item)).content)).toEqual([kept!.id]);

    await send(corrected(nextVersion(item, { govde: paragraphs('İlk vapur ayrıldı.', 'Sefer iptal.') })));
    const after = await site.post(item);
    expect(after.content).toMatch(/<iframe.*Sefer iptal\./s);
    expect(shownIds(after.content)).toEqual([kept!.id]);
    const entries = await link.call('ledger', { after: '', limit: 500 });
    expect(entries).toContainEqual(expect.objectContaining({ no: item.no, version: 2, held: false }));
  });

  test('gives way to the next photo as the featured image', async () => {
    const [lead, next] = [photo(), photo()];
    const item = story({ medya: [lead, next] });
    await send(created(item), assetWithdrawn(lead));
    const { featuredImage, content } = await site.post(item);
    expect([featuredImage, ...shownIds(content)]).toEqual([(await library.one(next)).id]);
  });

  test("leaves an editor's own post, with the copy that they cropped", async () => {
    const asset = photo();
    await send(assetAdded(asset));
    const { id, url } = await library.one(asset);
    const crop = { type: 'crop', args: { left: 0, top: 0, width: 50, height: 50 } };
    const copy = (await editor.rest(`/wp/v2/media/${id}/edit`, { src: url, modifiers: [crop] })).body
      .source_url;
    const image = `<a href="${url}"><img src="${url}" alt="" /></a>`;
    const content = `<p>Önce</p>[caption id="attachment_${id}"]${image} Yazı[/caption]<p>Sonra<img src="${copy}" /></p>`;
    const own = await editor.rest('/wp/v2/posts', { title: 'Kareler', content, featured_media: id });

    await send(assetWithdrawn(asset));
    expect(await site.post(own.body.id)).toMatchObject({
      content: '<p>Önce</p><p>Sonra</p>',
      featuredImage: 0,
    });
    expect((await site.visitor.get(copy)).status).toBe(404);
  });

  test('does not come back from a tab that was open', async () => {
    const asset = photo();
    const item = story({ medya: [photo(), asset] });
    await send(created(item));
    const { id, content } = await site.post(item);
    await send(assetWithdrawn(asset));
    await editor.rest(`/wp/v2/posts/${id}`, { content: content.replace('Ek sefer', 'İki ek sefer') });
    const saved = await site.post(item);
    expect(saved.content).toContain('İki ek sefer');
    expect(shownIds(saved.content)).toEqual([]);
  });

  test.each(['before', 'after'])('%s it arrives does not come back with a later version', async (when) => {
    const asset = photo();
    const item = story({ medya: [nextVersion(asset)] });
    const events = [assetWithdrawn(asset), assetAdded(asset)];
    await send(
      ...(when === 'before' ? events : events.reverse()),
      assetUpdated(nextVersion(asset)),
      created(item),
    );
    expect(await library.all(asset)).toEqual([]);
    expect(await site.post(item)).toMatchObject({ status: 'publish', featuredImage: 0 });
  });
});
