import { describe, expect, test } from 'vitest';
import { photoRoutes } from '../../../bridge/src/admin-api/photo-routes.ts';
import { indexNewest } from '../../../bridge/src/desk/indexing.ts';
import { pickStory } from '../../../bridge/src/desk/picking.ts';
import { acceptAsset, acceptWithdrawal } from '../../../bridge/src/media/accept.ts';
import { isWanted } from '../../../bridge/src/media/queue.ts';
import { prepareMedia } from '../../../bridge/src/media/story-media.ts';
import { clock } from '../../../bridge/src/model/clock.ts';
import { PHOTO_ROUTES } from '../../../bridge/src/protocol/admin/photos.ts';
import photoWords from '../../../bridge/src/store/migrations/019-photo-words.ts';
import { acceptCancellation, acceptVersion } from '../../../bridge/src/stories/accept.ts';
import { prepare } from '../../../bridge/src/stories/prepare.ts';
import { sampleStory } from '../render/sample.ts';
import { newStore } from '../upkeep/store.ts';

const AHEAD = { kind: 'until', at: '2099-01-01T00:00:00.000Z' };

const file = (id: string, fields = {}) => ({
  ...{ id, version: 1, kind: 'photo', url: `https://ajans.example/${id}.jpg` },
  ...{ title: '', caption: '', credit: '', embargo: { kind: 'none' }, ...fields },
});

function newDesk(settings = {}) {
  const store = newStore();
  store.settings.change(settings);
  const routes = photoRoutes(store, { preview: () => null });
  return {
    store,
    /** Sends the story's next version. */
    send(no: string, media: object[], fields = {}) {
      const version = (store.stories.find(no)?.version ?? 0) + 1;
      const arrival = { source: 'webhook', sentAt: clock.now(), archiveOnly: false };
      acceptVersion(store, sampleStory({ no, version, media, ...fields }), arrival);
      while (indexNewest(store));
    },
    pick(no: string, media: object | null) {
      store.stories.setPick(no, { by: 'Editör', status: 'draft', version: 1, categoryId: null, media });
      store.stories.setImportMode(no, 'requested');
    },
    /** As the write lane does before it calls the site. */
    write(no: string) {
      const prepared = prepare(store, no, store.settings.read());
      prepareMedia(store, prepared, { queuedAt: 0 });
      store.stories.setPresentation(no, prepared.presentation);
      return { ...prepared, ids: prepared.write.media.map(({ id }) => id) };
    },
    isWanted: (id: string) => isWanted(store, store.assets.findOrAdd(id)),
    ask: (route: string, payload = {}) =>
      routes[route](PHOTO_ROUTES[route].payload.parse(payload), { id: 2, name: 'Editör' }),
  };
}

describe('an unattended story', () => {
  const media = [file('V', { kind: 'video' }), file('A'), file('B'), file('C')];

  test.each([
    [{}, 'VABC'],
    [{ unattendedPhotos: 2 }, 'VAB'],
    [{ unattendedPhotos: 0, unattendedVideo: false }, ''],
  ])('under %j takes "%s"', (settings, taken) => {
    const desk = newDesk(settings);
    desk.send('H-1', media);
    expect(desk.write('H-1').ids.join('')).toBe(taken);
    expect([...'VABC'].filter(desk.isWanted).join('')).toBe(taken);
  });

  test('takes the next photo in the place of a withdrawn one', () => {
    const desk = newDesk({ unattendedPhotos: 1 });
    desk.send('H-1', media);
    desk.write('H-1');
    acceptWithdrawal(desk.store, 'A');
    desk.write('H-1');
    expect([...'ABC'].filter(desk.isWanted)).toEqual(['B']);
  });

  test('keeps the limit that its post was made with, which is none for an earlier release', () => {
    const desk = newDesk({ unattendedPhotos: 2 });
    for (const no of ['H-1', 'H-2']) desk.send(no, media);
    desk.write('H-1');
    desk.store.stories.setPresentation('H-2', { lead: 'excerpt', creditLine: '' });
    desk.store.settings.change({ unattendedPhotos: 1, unattendedVideo: false });
    expect([desk.write('H-1').ids.join(''), desk.write('H-2').ids.join('')]).toEqual(['VAB', 'VABC']);
  });

  test('does not get a file that it left out by way of that file’s own update', () => {
    const desk = newDesk({ unattendedVideo: false });
    desk.send('H-1', media);
    desk.write('H-1');
    acceptAsset(desk.store, file('V', { kind: 'video', version: 2 }), { archiveOnly: false });
    expect(desk.isWanted('V')).toBe(false);
  });

  test.each([
    ['a photo', [file('B')], 'publish'],
    ['a withdrawn photo', [file('A')], 'draft'],
    ['a photo under a longer embargo', [file('B', { embargo: AHEAD })], 'draft'],
  ])('with %s is judged by a rule that asks for one', (_name, media, status) => {
    const desk = newDesk({ rules: [{ name: 'F', when: { hasPhoto: true }, then: { status: 'publish' } }] });
    acceptWithdrawal(desk.store, 'A');
    desk.send('H-1', media);
    expect(desk.write('H-1').write.creation.status).toBe(status);
  });
});

describe("an editor's choice", () => {
  test('outranks the limit, and an unticked picture in the text is no loss', () => {
    const desk = newDesk({ unattendedPhotos: 1 });
    const media = ['A', 'B', 'C'].map((id) => file(id));
    const body = media.map(({ url }) => `<p>Metin.</p><img src="${url}">`).join('');
    desk.send('H-1', media, { body });
    desk.pick('H-1', { taken: ['B', 'C'], lead: 'C' });
    expect(desk.write('H-1')).toMatchObject({
      losesContent: false,
      write: {
        media: [
          { id: 'C', offset: null },
          { id: 'B', offset: expect.any(Number) },
        ],
      },
    });
  });

  test('stays when its post is brought back from the trash', () => {
    const desk = newDesk();
    desk.send('H-1', [file('A'), file('B')]);
    desk.pick('H-1', { taken: ['B'], lead: null });
    desk.store.db.run("UPDATE stories SET had_post = 1, post_status = 'trash'");
    pickStory(desk.store, 'H-1', { by: 'Şef', status: 'draft', version: 1, categoryId: null, media: null });
    expect(desk.write('H-1')).toMatchObject({ ids: ['B'], record: { pick: { by: 'Şef' } } });
  });

  test("follows a wire's photo that a later version names anew", () => {
    const desk = newDesk();
    const named = (id: string, name: string) =>
      file(id, { source: 'ajans', url: `https://ajans.example/${name}.jpg` });
    desk.send('ajans:1', [named('ajans:a', 'bir'), named('ajans:b', 'iki')], { source: 'ajans' });
    desk.pick('ajans:1', { taken: ['ajans:b'], lead: null });
    const { ids } = desk.write('ajans:1');
    desk.send('ajans:1', [named('ajans:c', 'bir'), named('ajans:d', 'iki')], { source: 'ajans' });
    expect([ids.length, desk.write('ajans:1').ids]).toEqual([1, ids]);
  });
});

describe('photos from every story', () => {
  test.each([
    ['', 'DCAB'],
    ['igdir', 'AB'],
    ['LEYLEK', 'B'],
    ['leylek -ığdır', ''],
    ['-ığdır', 'DC'],
    ['arşiv', 'C'],
    ['tören', 'D'],
    ['"( OR *', ''],
  ])('are searched for %j', (search, found) => {
    const desk = newDesk();
    desk.send('H-1', [file('A'), file('B', { caption: 'Leylekler döndü.' })], { title: 'IĞDIR’da bahar' });
    desk.send('H-2', [file('C', { credit: 'Arşiv' }), file('X'), file('V', { kind: 'video' })]);
    desk.send('H-3', [file('D', { caption: 'Tören', embargo: AHEAD })]);
    desk.send('H-4', [file('Y')]);
    acceptWithdrawal(desk.store, 'X');
    acceptCancellation(desk.store, { no: 'H-4', id: 'iptal', version: 1 }, 'webhook');
    expect(
      desk
        .ask('photos/search', { search })
        .photos.map(({ id }) => id)
        .join(''),
    ).toBe(found);
  });

  test('are indexed again after an upgrade, however old', () => {
    const desk = newDesk();
    desk.send('H-1', [file('A', { credit: 'Arşiv' })]);
    desk.store.db.run('UPDATE stories SET updated_at = 1');
    desk.store.db.connection.exec(photoWords);
    expect(desk.ask('photos/search', { search: 'arşiv' }).photos).toMatchObject([{ id: 'A' }]);
  });

  test('come once each, whatever arrives between two pages', () => {
    const desk = newDesk();
    const add = (n: number) =>
      desk.send(
        `H-${n}`,
        [1, 2, 3, 4, 5].map((k) => file(`${n}.${k}`)),
      );
    for (let n = 1; n <= 11; n++) add(n);
    const seen = [];
    for (let after = null, page = 0; page === 0 || after !== null; page++) {
      const { photos, next } = desk.ask('photos/search', { after });
      seen.push(...photos.map(({ id }) => id));
      after = next;
      add(20 + page);
    }
    expect([seen.length, new Set(seen).size]).toEqual([55, 55]);
  });

  test('are fetched for a preview only when someone looks', () => {
    const desk = newDesk({ unattendedPhotos: 0 });
    desk.send('H-1', [file('A'), file('B')]);
    desk.write('H-1');
    desk.ask('photos/previews', { ids: ['B'], size: 'small', stories: ['H-1'] });
    expect([...'AB'].filter((id) => desk.store.jobs.find('keep-file', id))).toEqual(['B']);
  });

  test.each([
    ['embargoed', (desk) => desk.send('H-1', [file('A')], { embargo: AHEAD })],
    ['embargoed', (desk) => desk.send('H-1', [file('A', { embargo: AHEAD })])],
    ['withheld', (desk) => desk.send('H-1', [file('A')], { embargo: { kind: 'withheld' } })],
    ['changed', (desk) => desk.send('H-1', [file('A')], { usageNote: 'Fotoğraf yalnız basılı yayın için.' })],
    ['withdrawn', (desk) => acceptWithdrawal(desk.store, 'A')],
    ['cancelled', (desk) => acceptCancellation(desk.store, { no: 'H-1', id: 'i', version: 1 }, 'webhook')],
  ])('cannot be taken alone once %s', (obstacle, meanwhile) => {
    const desk = newDesk();
    desk.send('H-1', [file('A')]);
    meanwhile(desk);
    expect(desk.ask('photos/take', { no: 'H-1', version: 1, id: 'A' })).toEqual({ obstacle });
    expect(desk.isWanted('A')).toBe(false);
  });

  test('follow a later version of a story that never gets a post', () => {
    const desk = newDesk({ newStoryStatus: 'desk' });
    desk.send('H-1', [file('A')]);
    desk.ask('photos/take', { no: 'H-1', version: 1, id: 'A' });
    desk.store.jobs.remove('asset', 'A');
    desk.send('H-1', [file('A', { version: 2, embargo: AHEAD })]);
    expect(desk.store.assets.find('A').asset).toMatchObject({ version: 2, embargo: AHEAD });
    expect(desk.store.jobs.find('asset', 'A')).toBeDefined();
  });
});
