<?php

/** Removes the plugin's tables and options. Posts, media and terms are the site's, and stay. */

declare(strict_types=1);

namespace YhaBridge;

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/includes/autoload.php';

Install\Network::onEverySite(Install\Uninstall::run(...));
