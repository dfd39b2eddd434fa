<?php

declare(strict_types=1);

namespace YhaBridge\Install;

use YhaBridge\Hooks\Hook;

use const YhaBridge\PLUGIN_FILE;

register_activation_hook(PLUGIN_FILE, [Installation::class, 'activate']);
register_deactivation_hook(PLUGIN_FILE, [Installation::class, 'deactivate']);
Hook::action('init', [Installation::class, 'upgrade'], 0);
// By this hook every plugin has registered its post types, and the request has not been served yet.
Hook::action('wp_loaded', [Deactivation::class, 'repairIfNeeded']);

Hook::action('switch_blog', [Network::class, 'upgradeSisterSite']);
Hook::action('wp_uninitialize_site', [Network::class, 'dropWithSite'], 1);
