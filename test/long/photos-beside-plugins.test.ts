import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { drawPhoto } from '../support/agency/photos.ts';
import { cancelled, corrected, created, nextVersion, story, type Item } from '../support/agency/stories.ts';
import { readIfPresent } from '../support/folders.ts';
import { assetAdded, assetUpdated, assetWithdrawn, mediaLibrary } from '../support/media.ts';
import { useRig } from '../support/use.ts';
import { inSeconds, until } from '../support/wait.ts';

const { site, bridge, agency, deliver, send } = await useRig();
const library = mediaLibrary(site);
const editor = site.as('editor');
const withPlugin = (code: string) => onTestFinished(site.muPlugin(code));

const RENAMES = `add_filter('wp_handle_upload_prefilter', fn ($file) => ['name' => wp_generate_uuid4() . '.jpg'] + $file);`;
const COPIES = `add_filter('wp_generate_attachment_metadata', function ($metadata, $id) {
  wp_mkdir_p(WP_CONTENT_DIR . '/kopyalar');
  copy(get_attached_file($id), WP_CONTENT_DIR . '/kopyalar/' . basename(get_attached_file($id)) . '.webp');
  return $metadata;
}, 10, 2);`;

const filesOnSite = () =>
  fs
    .readdirSync(path.join(site.root, 'wp-content'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /^(uploads|kopyalar).*\.(jpg|webp)$/.test(name));
function newFiles() {
  const before = new Set(filesOnSite());
  return () => filesOnSite().filter((name) => !before.has(name));
}
function replaced(photo: Item) {
  agency.serve(`/medya/${photo.id}`, drawPhoto(`${photo.id} yeni`));
  return assetUpdated(nextVersion(photo));
}

/** Stops PHP in an optimizer's hook, and gives its process id once it is there. */
function slowOptimizer() {
  const [mark, gate] = ['optimizing', 'go-on'].map((name) => path.join(site.folder, name)) as [
    string,
    string,
  ];
  for (const file of [mark, gate]) fs.rmSync(file, { force: true });
  withPlugin(`add_filter('wp_generate_attachment_metadata', function ($metadata) {
    file_put_contents('${mark}', getmypid());
    while (!file_exists('${gate}')) { usleep(20000); clearstatcache(); }
    return $metadata;
  });`);
  return {
    begun: async () => Number(await until('it has begun', () => readIfPresent(mark))),
    finish: () => fs.writeFileSync(gate, ''),
  };
}

test.for([
  ['renames uploads', RENAMES],
  ['keeps copies elsewhere', COPIES],
  ['does both', RENAMES + COPIES],
])('with a plugin that %s, no file outlives its replacement or withdrawal', async ([, plugin]) => {
  withPlugin(plugin!);
  const [files, photo] = [newFiles(), agency.photo()];
  const item = story({ medya: [agency.photo(), photo] });
  await send(created({ ...item, medya: (item.medya as Item[]).slice(0, 1) }));
  const ofLead = files();
  await send(corrected(nextVersion(item)));
  const first = files().filter((name) => !ofLead.includes(name));
  await send(replaced(photo));
  expect(files().filter((name) => first.includes(name))).toEqual([]);
  expect((await site.visitor.get(/src="([^"]+)"/.exec((await site.post(item)).content)![1]!)).status).toBe(
    200,
  );

  await send(assetWithdrawn(photo));
  expect(files()).toEqual(ofLead);
  expect((await site.post(item)).content).not.toContain('wp:image');
});

/** Like WP Offload Media, it forgets a file that is replaced, and does not listen to `wp_delete_file`. */
const OFFLOADS = `
  class Offloaded {
    function __construct(public $id = 0) {}
    static function get_by_source_id($id) { return get_post_meta($id, 'offloaded', true) ? new self($id) : false; }
    function offloaded_files() { return get_post_meta($this->id, 'offloaded', true); }
    function is_plugin_setup() { return true; }
    function get_item_handler() { return $this; }
    function get_provider_client() { return $this; }
    function region() { return 'eu'; }
    function bucket() { return 'kova'; }
    function provider_key_for_filename($name) { return $name; }
    function delete_objects($asked) {
      if (get_option('bucket_refuses')) throw new Exception('Access denied');
      update_option('bucket', array_diff_key(get_option('bucket'), array_column($asked['Objects'], 'Key', 'Key')));
    }
    function handle($item, $options) {
      if (get_option('bucket_refuses')) return new WP_Error('refused');
      update_option('bucket', array_diff_key(get_option('bucket'), $options['offloaded_files'] ?? []));
    }
  }
  class_alias('Offloaded', 'DeliciousBrains\\WP_Offload_Media\\Items\\Media_Library_Item');
  $GLOBALS['as3cf'] = new Offloaded();
  add_filter('wp_update_attachment_metadata', function ($data, $id) {
    $files = array_fill_keys([basename($data['file']), ...array_column($data['sizes'], 'file')], ['is_private' => false]);
    update_post_meta($id, 'offloaded', $files);
    update_option('bucket', $files + get_option('bucket', []));
    return $data;
  }, 10, 2);`;

const bucket = async () => Object.keys(await site.php(`return get_option('bucket');`)).sort();

test("an offloader's bucket keeps no file that was replaced, embargoed or withdrawn", async () => {
  withPlugin(OFFLOADS);
  const photo = agency.photo();
  const item = story({ medya: [photo] });
  await send(created(item));
  for (const change of [
    () => replaced(photo),
    () => corrected(nextVersion(item, { ambargo: inSeconds(3600) })),
  ]) {
    const before = await bucket();
    await send(change());
    const present = (await library.one(photo)).files.map((url) => path.basename(url)).sort();
    expect(present.filter((name) => before.includes(name))).toEqual([]);
    expect(await bucket()).toEqual(present);
  }
  await send(assetWithdrawn(photo));
  expect(await bucket()).toEqual([]);
});

test('a photo that the bucket refuses to delete leaves the site, and raises an alert until it is gone', async () => {
  withPlugin(OFFLOADS);
  const alerts = () =>
    site.php(`do_action('yha_bridge_watch');
      return array_merge(...array_map(fn ($alert) => [$alert->problem(), ...$alert->details()], YhaBridge\\Health\\Alerts::open()));`);
  const photo = agency.photo();
  const item = story({ medya: [photo] });
  await send(created(item));
  await site.php(`update_option('bucket_refuses', 1);`);
  await send(cancelled(item));
  const left = (await bucket()).map((name) => `kova/${name}`);
  const problem = "Withdrawn photos are still in WP Offload Media's bucket";

  expect(await library.all(photo)).toEqual([]);
  expect(left).not.toEqual([]);
  expect(await alerts()).toEqual(expect.arrayContaining([problem, ...left]));

  await site.php(`delete_option('bucket_refuses'); do_action('yha_bridge_watch');`);
  expect(await bucket()).toEqual([]);
  expect(await alerts()).not.toContain(problem);
});

test("a cancellation keeps a renamed photo that an editor's own post shows", async () => {
  withPlugin(RENAMES);
  const item = story({ medya: [agency.photo()] });
  await send(created(item));
  const url = await site.php('return wp_get_attachment_url($featuredImage);', await site.post(item));
  await editor.rest('/wp/v2/posts', { title: 'Yorum', status: 'publish', content: `<img src="${url}">` });
  await send(cancelled(item));

  expect((await site.visitor.get(url)).status).toBe(200);
});

test('no file is left of a photo on which PHP died', async () => {
  const [files, optimizer, item] = [
    newFiles(),
    slowOptimizer(),
    story({ oncelik: 'flas', medya: [agency.photo()] }),
  ];
  await deliver(created(item));
  const worker = await optimizer.begun();
  await deliver(cancelled(item));
  await expect.poll(() => site.isPublic(item)).toBe(false);
  process.kill(worker, 'SIGKILL');
  optimizer.finish();
  await bridge.idle();

  expect(files()).toEqual([]);
});

test("a slow replacement holds up neither its story's correction nor its cancellation's hook", async () => {
  const photo = agency.photo();
  const item = story({ medya: [photo] });
  await send(created(item));
  withPlugin(
    `add_action('yha_bridge_story_cancelled', fn () => update_option('told', get_option('told', 0) + 1));`,
  );
  const optimizer = slowOptimizer();
  await deliver(replaced(photo));
  await optimizer.begun();
  await deliver(corrected(nextVersion(item, { spot: 'Yeni spot.' })));
  await expect.poll(async () => (await site.post(item)).excerpt, { timeout: 4000 }).toBe('Yeni spot.');
  await deliver(cancelled(item));
  await expect.poll(() => site.php(`return (int) get_option('told');`), { timeout: 4000 }).toBe(1);
  optimizer.finish();
  await bridge.idle();

  expect(await library.all(photo)).toEqual([]);
});

test("a plugin's fallback image gives way to a late photo, and a replaced one saves the post again", async () => {
  const logo = story({ medya: [agency.photo()] });
  await send(created(logo));
  withPlugin(`add_action('save_post_post', function ($id) {
    has_post_thumbnail($id) || set_post_thumbnail($id, ${(await site.post(logo)).featuredImage});
    update_post_meta($id, 'og_image', get_the_post_thumbnail_url($id, 'full'));
  });`);
  const [item, photo] = [story(), agency.photo()];
  await send(created(item), corrected(nextVersion(item, { medya: [photo] })), replaced(photo));
  const [post, attachment] = [await site.post(item), await library.one(photo)];

  expect(post.featuredImage).toBe(attachment.id);
  expect(await site.php(`return get_post_meta($id, 'og_image', true);`, post)).toBe(attachment.url);
});

test("a skipped embargoed story's photo is private when it also comes alone", async () => {
  await bridge.set({ rules: [{ name: 'Hepsi', when: {}, then: { skip: true } }] });
  onTestFinished(() => bridge.set({ rules: [] }));
  const [before, after] = [agency.photo(), agency.photo()];
  await send(
    assetAdded(before),
    created(story({ ambargo: inSeconds(3600), medya: [before, after] })),
    assetAdded(after),
  );

  for (const photo of [before, after]) expect(await library.isListed(await library.one(photo))).toBe(false);
});

test('a photo that is embargoed later leaves the page though its caption was edited, and returns with that caption', async () => {
  const photo = agency.photo();
  const item = story({ medya: [agency.photo(), photo] });
  await send(created(item));
  const { id, content } = await site.post(item);
  await editor.rest(`/wp/v2/posts/${id}`, {
    content: content.replace(/(figcaption[^>]*>)/, '$1Bizim altyazı. '),
  });
  await send(assetUpdated(nextVersion(photo, { ambargo: inSeconds(3600) })));
  expect((await site.post(item)).content).not.toContain('wp:image');

  await send(assetUpdated({ ...photo, surum_no: 3 }));
  expect((await site.post(item)).content).toContain('Bizim altyazı.');
});

test('a post that is linked to a story as its translation is flagged when the story is cancelled', async () => {
  const item = story();
  await send(created(item));
  const { id } = (await editor.rest('/wp/v2/posts', { title: 'Ferries run again', status: 'publish' })).body;
  withPlugin(`function pll_is_translated_taxonomy() { return false; }
    function pll_get_post_translations($id) { return $id === ${id} ? ['tr' => ${(await site.post(item)).id}, 'en' => $id] : []; }`);
  await site.php(
    `register_taxonomy('post_translations', 'post'); wp_set_object_terms($id, 'group', 'post_translations');`,
    { id },
  );
  await send(cancelled(item));

  await expect
    .poll(async () => (await editor.rest(`/yha-haber/v1/carrier?postId=${id}`)).body.flags)
    .toMatchObject([{ reason: 'cancelled', passages: [{ text: 'Ferries run again' }] }]);
});

test("a dismissed draft's photo is private in the trash, and deleted with it", async () => {
  const photo = agency.photo();
  const item = story({ medya: [photo], kullanim_notu: 'Bekletin.' });
  await send(created(item));
  const post = await site.post(item);
  await site.php('wp_trash_post($id);', post);
  expect((await library.one(photo)).status).toBe('private');

  await site.php('wp_delete_post($id, true);', post);
  expect(await library.all(photo)).toEqual([]);
});
