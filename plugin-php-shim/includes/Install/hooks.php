<?php

declare(strict_types=1);

namespace YhaBridge\Install;

use const YhaBridge\PLUGIN_FILE;

register_activation_hook(PLUGIN_FILE, [Installation::class, 'install']);
add_action('init', [Installation::class, 'upgrade'], 0);
