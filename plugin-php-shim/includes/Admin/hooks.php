<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use const YhaBridge\PLUGIN_FILE;

add_action('init', static function (): void {
    load_plugin_textdomain('yha-bridge', false, dirname(plugin_basename(PLUGIN_FILE)) . '/build/languages');
}, 0);
