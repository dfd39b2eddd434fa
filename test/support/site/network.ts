import { switchPlugin } from './plugin.ts';
import type { Site } from './site.ts';

const INSTALL = `
  if (is_multisite()) return;
  require_once ABSPATH . 'wp-admin/includes/upgrade.php';
  foreach ($wpdb->tables('ms_global') as $name => $table) $wpdb->$name = $table;
  install_network();
  populate_network(1, $host, 'administrator@example.test', 'Deneme Grubu', '/', false);`;

/** Makes the site the first of a network. */
export async function makeNetwork(site: Site, plugin: 'on one site' | 'network-wide') {
  const { host } = new URL(site.url);
  await site.php(INSTALL, { host });
  site.define({
    MULTISITE: true,
    SUBDOMAIN_INSTALL: false,
    DOMAIN_CURRENT_SITE: host,
    PATH_CURRENT_SITE: '/',
  });
  await site.php(
    `update_option('permalink_structure', '/%postname%/'); delete_option('rewrite_rules'); wp_cache_flush();`,
  );
  if (plugin === 'on one site') return;
  await switchPlugin(site, 'off');
  await switchPlugin(site, 'on');
}
