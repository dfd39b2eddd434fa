<?php

/** Removes the plugin's tables and options. Posts, media and terms are the site's, and stay. */

declare(strict_types=1);

namespace YhaBridge;

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/includes/autoload.php';

if (is_multisite()) {
    foreach (get_sites(['fields' => 'ids', 'number' => 0]) as $siteId) {
        switch_to_blog($siteId);
        Install\Uninstall::run();
        restore_current_blog();
    }
} else {
    Install\Uninstall::run();
}
