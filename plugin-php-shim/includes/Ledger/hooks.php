<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

use const YhaBridge\PLUGIN_FILE;

register_activation_hook(PLUGIN_FILE, [Schema::class, 'install']);
add_action('init', [Schema::class, 'upgrade'], 0);
