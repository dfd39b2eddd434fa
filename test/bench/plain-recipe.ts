import type { Story } from '../support/agency/stories.ts';
import { startBenchSite } from './sites.ts';

const WITHOUT_THE_PLUGIN = `
  require_once ABSPATH . 'wp-admin/includes/plugin.php';
  deactivate_plugins('yha-bridge/yha-bridge.php');
  return WP_Application_Passwords::create_new_application_password(1, ['name' => 'importer'])[0];`;

/**
 * What an ordinary receiver does: look the post up, then create it. It has every advantage: a site without the
 * plugin, an indexed look-up, the terms' ids in hand, and no webhook to verify or store.
 */
export async function startPlainRecipe() {
  const { site, termIds } = await startBenchSite();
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

  async function write(item: Story) {
    const slug = item.no.toLowerCase();
    if ((await posts(`?slug=${slug}&status=any&_fields=id`)).length > 0) return;
    await posts('', {
      slug,
      status: 'publish',
      title: item.baslik,
      excerpt: item.spot,
      content: item.govde,
      categories: [termIds[item.kategori]],
      tags: item.etiketler.map((name) => termIds[name]),
    });
  }
  return { site, write };
}
