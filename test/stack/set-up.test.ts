import { expect, test } from 'vitest';
import { SET_UP } from '../support/site/set-up.ts';
import { useSite } from '../support/use.ts';

const { site } = await useSite();

test('the site runs on the servers that were asked for', async () => {
  await site.php(`wp_cache_set('left', 'by the last request');`);
  const found = await site.php(`return [
    'mysql' => !str_contains($wpdb->db_server_info(), 'MariaDB'),
    'caddy' => str_contains($_SERVER['SERVER_SOFTWARE'], 'Caddy'),
    'redis' => wp_cache_get('left') === 'by the last request',
    'network' => is_multisite() && isset(get_site_option('active_sitewide_plugins')['yha-bridge/yha-bridge.php']),
    'images' => _wp_image_editor_choose(['mime_type' => 'image/jpeg']),
  ];`);

  expect(found).toEqual({
    mysql: Boolean(SET_UP.mysql),
    caddy: Boolean(SET_UP.caddy),
    redis: Boolean(SET_UP.redis),
    network: Boolean(SET_UP.network),
    images: expect.stringContaining(`WP_Image_Editor_${SET_UP.images ?? ''}`),
  });
});
