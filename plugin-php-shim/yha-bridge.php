<?php

/**
 * Plugin Name:       YHA Bridge
 * Description:       Receives the Yazar Haber Ajansı news wire through the yha-bridge sidecar.
 * Version:           0.3.0
 * Requires at least: 6.5
 * Requires PHP:      8.1
 * License:           GPL-2.0-or-later
 * Text Domain:       yha-bridge
 * Domain Path:       /build/languages
 * Update URI:        false
 */

declare(strict_types=1);

namespace YhaBridge;

defined('ABSPATH') || exit;

const VERSION = '0.3.0';
const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/autoload.php';

// Each area lists all of its hooks in one file.
require __DIR__ . '/includes/Door/hooks.php';
require __DIR__ . '/includes/Link/hooks.php';
require __DIR__ . '/includes/Install/hooks.php';
require __DIR__ . '/includes/Write/hooks.php';
require __DIR__ . '/includes/Keeping/hooks.php';
require __DIR__ . '/includes/Guards/hooks.php';
require __DIR__ . '/includes/Posts/hooks.php';
require __DIR__ . '/includes/Display/hooks.php';
require __DIR__ . '/includes/Media/hooks.php';
require __DIR__ . '/includes/Carried/hooks.php';
require __DIR__ . '/includes/Purge/hooks.php';
require __DIR__ . '/includes/OtherPlugins/hooks.php';
require __DIR__ . '/includes/Editor/hooks.php';
require __DIR__ . '/includes/Admin/hooks.php';
require __DIR__ . '/includes/Health/hooks.php';
require __DIR__ . '/includes/Shop/hooks.php';
require __DIR__ . '/includes/Update/hooks.php';
