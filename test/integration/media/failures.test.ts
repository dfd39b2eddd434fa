import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../bridge/src/store/store.ts';
import { drawPhoto } from '../../support/agency/photos.ts';
import { corrected, created, nextVersion, story, type Story } from '../../support/agency/stories.ts';
import { Gate } from '../../support/gate.ts';
import { assetAdded, assetWithdrawn, mediaLibrary, MP4_HEAD, shownIds, video } from '../../support/media.ts';
import { hurry } from '../../support/time.ts';
import { actAnyway, deskOf } from '../../support/desk.ts';
import { useRig } from '../../support/use.ts';
import { until } from '../../support/wait.ts';

const { site, agency, bridge, proxy, deliver, send } = await useRig();
const library = mediaLibrary(site);

const photo = (fields = {}) => agency.photo(fields, { width: 320, height: 200 });
const isRequested = ({ id }: { id: string }) => agency.requests.some(({ path }) => path.endsWith(id));

async function atTheDesk({ no }: Story) {
  const { story, history } = (await bridge.admin('stories/read', { no })).body.result;
  const failures = history.filter(({ action }: { action: string }) => action === 'media_failed');
  return { attention: story.attention, failures: failures.map(({ detail }: { detail: object }) => detail) };
}

describe('a file that fails', () => {
  test('is shown on the story, which goes out without it, and is added when its server is back', async () => {
    const asset = photo();
    agency.serve(`/medya/${asset.id}`, (_request, response) => response.writeHead(500).end());
    const item = story({ medya: [asset] });
    await hurry(send(created(item)));
    expect(await site.post(item)).toMatchObject({ status: 'publish', featuredImage: 0 });
    expect(await atTheDesk(item)).toEqual({
      attention: 'media_failed',
      failures: [
        {
          asset: asset.id,
          code: 'media_refused',
          host: new URL(agency.url).host,
          status: '500',
          message: expect.stringContaining('500'),
        },
      ],
    });

    agency.serve(`/medya/${asset.id}`, drawPhoto(asset.id, 320, 200));
    await hurry(until('the photo is featured', async () => (await site.post(item)).featuredImage));
    await bridge.idle();
    expect((await atTheDesk(item)).attention).toBeNull();
  });

  test('during a long outage of the API is fetched as soon as the feed finds it back', async () => {
    const asset = photo();
    const item = story({ medya: [asset] });
    const store = openStore(bridge.env.YHA_DATA_DIR!);
    onTestFinished(store.close);
    agency.failure = { status: 503 };
    await hurry(send(created(item)));
    const revisitAt = Date.now() + 15 * 60_000;
    store.assets.update(asset.id, { revisitAt });
    agency.failure = null;
    await hurry(until('the photo is featured', async () => (await site.post(item)).featuredImage));
    expect(Date.now()).toBeLessThan(revisitAt);
    expect(store.assets.find(asset.id)?.onSite).not.toBeNull();
  });

  test("over the site's limit names both sizes, and is sent by a replay once the limit is raised", async () => {
    const raiseLimit = site.muPlugin(`add_filter('upload_size_limit', fn () => 1024 * 1024);`);
    const asset = video(agency);
    agency.serve(`/medya/${asset.id}`, Buffer.concat([MP4_HEAD, Buffer.alloc(1.5 * 2 ** 20)]));
    const item = story({ medya: [asset] });
    await send(created(item)).finally(raiseLimit);
    expect((await atTheDesk(item)).failures[0].message).toMatch(/is 1\.5 MiB.*limit of 1 MiB/);

    await actAnyway(deskOf(site.as('editor')), 'retry', item);
    await bridge.idle();
    expect(shownIds((await site.post(item)).content)).toEqual([(await library.one(asset)).id]);
    expect((await atTheDesk(item)).attention).toBeNull();
  });

  test('by a limit that the site has raised since its last upload is sent all the same', async () => {
    const raiseLimit = site.muPlugin(`add_filter('upload_size_limit', fn () => 1024);`);
    const refused = story({ medya: [video(agency)] });
    await send(created(refused)).finally(raiseLimit);
    expect((await atTheDesk(refused)).attention).toBe('media_failed');

    const item = story({ medya: [photo()] });
    await send(created(item));
    expect((await site.post(item)).featuredImage).toBeGreaterThan(0);
    expect(await atTheDesk(item)).toEqual({ attention: null, failures: [] });
  });

  test('at a web server with a lower limit than PHP says which limit to raise', async () => {
    const asset = photo();
    const remove = site.muPlugin(
      `if ($_FILES) { http_response_code(413); exit('Request Entity Too Large'); }`,
    );
    const item = story({ medya: [asset] });
    await send(created(item)).finally(remove);
    expect((await atTheDesk(item)).failures[0].message).toMatch(
      /is [\d.]+ KiB.*\d MiB.*client_max_body_size/,
    );
  });

  test('of a type that the site does not allow says so', async () => {
    const remove = site.muPlugin(`add_filter('upload_mimes', fn () => ['jpg' => 'image/jpeg']);`);
    const item = story({ medya: [video(agency)] });
    await send(created(item)).finally(remove);
    expect((await atTheDesk(item)).failures).toMatchObject([{ code: 'type_not_allowed' }]);
  });

  test('is no longer flagged once a correction has dropped it or given it a good address', async () => {
    const [dropped, moved] = [photo(), photo()];
    const item = story({ medya: [dropped, moved].map((asset) => ({ ...asset, adres: 'data:,' })) });
    await send(created(item));
    expect((await atTheDesk(item)).failures).toHaveLength(2);
    await send(corrected(nextVersion(item, { medya: [moved] })));
    expect((await site.post(item)).featuredImage).toBe((await library.one(moved)).id);
    expect((await atTheDesk(item)).attention).toBeNull();
  });
});

test('a new photo is uploaded with no question first, and once although the reply is lost', async () => {
  await send(created(story({ medya: [photo()] })));
  const asset = photo();
  const routes = () => proxy.calls.filter(({ body }) => body.includes(asset.id)).map(({ route }) => route);
  const dropped = proxy.dropReplyTo(asset.id);
  const item = story({ medya: [asset] });
  await Promise.all([send(created(item)), dropped]);
  expect(routes().filter((route) => route.includes('asset/'))).toEqual([
    'link/asset/upload',
    'link/asset/update',
  ]);
  expect((await site.post(item)).featuredImage).toBe((await library.one(asset)).id);
});

test('videos that hang hold up neither text, photos nor a withdrawal', async () => {
  const gate = new Gate();
  const arrive = gate.close();
  const [old, clips] = [photo(), [video(agency), video(agency), video(agency)]];
  await send(assetAdded(old));
  for (const { id } of clips) {
    agency.serve(`/medya/${id}`, (_request, response) => void gate.pass().then(() => response.end(MP4_HEAD)));
  }
  const [slow, next] = [story({ medya: clips }), story({ medya: [photo()] })];
  await deliver(created(slow));
  await until('a download has begun', () => clips.some(isRequested));
  await deliver(created(next));
  await deliver(assetWithdrawn(old));

  await until('the next photo is featured', async () => (await site.posts(next))[0]?.featuredImage);
  await until('the withdrawn photo is gone', async () => (await library.all(old)).length === 0);
  expect(await site.isPublic(slow)).toBe(true);
  arrive();
  await bridge.idle();
  expect(shownIds((await site.post(slow)).content)).toHaveLength(3);
});

test('a download cut short by kill -9 is made again, and leaves no file behind', async () => {
  const asset = photo();
  const bytes = drawPhoto(asset.id, 320, 200);
  const downloads = () => fs.readdirSync(path.join(bridge.env.YHA_DATA_DIR!, 'downloads'));
  agency.serve(`/medya/${asset.id}`, (_request, response) => response.write(bytes.subarray(0, 1000)));
  await deliver(assetAdded(asset));
  await until('the download has begun', () => downloads().length);
  agency.serve(`/medya/${asset.id}`, bytes);
  await bridge.restart();
  await bridge.idle();
  expect(await library.all(asset)).toHaveLength(1);
  await expect.poll(downloads).toEqual([]);
});

test('a withdrawal outlasts an outage of WordPress', async () => {
  const asset = photo();
  await send(assetAdded(asset));
  const comeBack = proxy.goDown();
  const callsBefore = proxy.calls.length;
  await deliver(assetWithdrawn(asset), { to: bridge });
  await hurry(until('several calls have failed', () => proxy.calls.length > callsBefore + 3));
  comeBack();
  await hurry(bridge.idle());
  expect(await library.all(asset)).toEqual([]);
});

test('a restored WordPress is sent the assets and withdrawals that it lacks', async () => {
  const TABLES = `$tables = [$wpdb->posts, $wpdb->postmeta, $wpdb->options, ...array_map(
    fn ($name) => "{$wpdb->prefix}yha_$name", ['stories', 'assets', 'asset_stories', 'asset_posts'])];`;
  const [withdrawn, alone, late] = [photo(), photo(), photo()];
  const item = story({ medya: [late], oncelik: 'flas' });
  await send(assetAdded(withdrawn));

  const resume = agency.stall();
  await deliver(created(item));
  await until('the story is public', () => site.isPublic(item));
  await site.php(`${TABLES}
    $dump = array_map(fn ($table) => $wpdb->get_results("SELECT * FROM $table", ARRAY_A), $tables);
    file_put_contents(WP_CONTENT_DIR . '/backup', serialize(array_combine($tables, $dump)));`);
  resume();
  await send(assetAdded(alone), assetWithdrawn(withdrawn));

  await bridge.stop();
  await site.php(`
    foreach (unserialize(file_get_contents(WP_CONTENT_DIR . '/backup')) as $table => $rows) {
      $wpdb->query("DELETE FROM $table");
      foreach ($rows as $row) $wpdb->insert($table, $row);
    }`);
  const copies = async () =>
    (await Promise.all([withdrawn, alone, late].map(library.all))).map(({ length }) => length);
  expect(await copies()).toEqual([1, 0, 0]);

  await bridge.start();
  await expect.poll(copies, { timeout: 90_000 }).toEqual([0, 1, 1]);
  await bridge.idle();
  expect((await site.post(item)).featuredImage).toBe((await library.one(late)).id);
});

test('a plugin that is installed again finds its attachments, and still withdraws them', async () => {
  const medya = [photo(), photo()];
  const item = story({ medya });
  await send(created(item));
  const before = await site.post(item);
  await site.php(`YhaBridge\\Media\\Schema::drop(); YhaBridge\\Media\\Schema::install();`);

  await send(corrected(nextVersion(item, { spot: 'Sis dağıldı.' })));
  const { content, featuredImage } = before;
  expect(await site.post(item)).toMatchObject({ excerpt: 'Sis dağıldı.', content, featuredImage });
  await send(assetWithdrawn(medya[1]!));
  expect(shownIds((await site.post(item)).content)).toEqual([]);
  expect([(await library.all(medya[0]!)).length, (await library.all(medya[1]!)).length]).toEqual([1, 0]);
});
