import fs from 'node:fs';
import path from 'node:path';
import type { Site } from './site.ts';

export const PLUGIN_FILE = 'yha-bridge/yha-bridge.php';

/** Puts a product's plugin on a site, in the place of the one that is there. */
export function installPlugin(root: string, product: string) {
  const folder = path.join(root, 'wp-content/plugins/yha-bridge');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(path.join(product, 'plugin-php-shim'), folder, { recursive: true });
}

export function switchPlugin(site: Site, state: 'on' | 'off') {
  return site.php(
    `require_once ABSPATH . 'wp-admin/includes/plugin.php';
     $refusal = $state === 'on' ? activate_plugin($file, '', is_multisite()) : deactivate_plugins($file);
     if ($refusal) throw new Exception($refusal->get_error_message() . ' ' . print_r($refusal->get_error_data(), true));`,
    { state, file: PLUGIN_FILE },
  );
}
