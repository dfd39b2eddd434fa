import type { Story } from '../support/agency/stories.ts';
import { startBenchSite } from './sites.ts';

const WITHOUT_THE_PLUGIN = `
  require_once ABSPATH . 'wp-admin/includes/plugin.php';
  deactivate_plugins('yha-bridge/yha-bridge.php');
  return WP_Application_Passwords::create_new_application_password(1, ['name' => 'importer'])[0];`;

const FLOOR = `add_action('rest_api_init', fn () => register_rest_route('floor/v1', '/posts', [
  'methods' => 'POST',
  'permission_callback' => '__return_true',
  'callback' => fn ($request) => wp_insert_post(json_decode($request->get_body(), true)),
]));`;

/**
 * What an ordinary receiver does: look the post up, then create it. It has every advantage: a site without the
 * plugin, an indexed look-up, the terms' ids in hand, and no webhook to verify or store.
 */
export async function startPlainRecipe() {
  const { site, termIds } = await startBenchSite();
  site.muPlugin(FLOOR);
  const authorization = `Basic ${btoa(`administrator:${await site.php(WITHOUT_THE_PLUGIN)}`)}`;

  async function posts(query: string, body?: object) {
    const reply = await fetch(`${site.url}/wp-json/wp/v2/posts${query}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`The plain recipe got status ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  async function upload(photo: Buffer): Promise<number> {
    const headers = {
      authorization,
      'content-type': 'image/jpeg',
      'content-disposition': 'attachment; filename=foto.jpg',
    };
    const reply = await fetch(`${site.url}/wp-json/wp/v2/media`, { method: 'POST', headers, body: photo });
    if (!reply.ok) throw new Error(`The plain upload got status ${reply.status}: ${await reply.text()}`);
    return (await reply.json()).id;
  }

  /** The least that any importer can do. */
  async function insertOnly(item: Story) {
    const post = {
      post_status: 'publish',
      post_title: item.baslik,
      post_excerpt: item.spot,
      post_content: item.govde,
      post_category: [termIds[item.kategori]],
      tags_input: item.etiketler.map((name) => termIds[name]),
    };
    const reply = await fetch(`${site.url}/index.php?rest_route=/floor/v1/posts`, {
      method: 'POST',
      body: JSON.stringify(post),
    });
    await reply.arrayBuffer();
  }

  async function write(item: Story, photos: Buffer[] = []) {
    const slug = item.no.toLowerCase();
    if ((await posts(`?slug=${slug}&status=any&_fields=id`)).length > 0) return;
    const attachments = [];
    for (const photo of photos) attachments.push(await upload(photo));
    await posts('', {
      featured_media: attachments[0],
      slug,
      status: 'publish',
      title: item.baslik,
      excerpt: item.spot,
      content: item.govde,
      categories: [termIds[item.kategori]],
      tags: item.etiketler.map((name) => termIds[name]),
    });
  }
  return { site, write, insertOnly };
}
