<?php

declare(strict_types=1);

namespace YhaBridge\Update;

use YhaBridge\Hooks\Hook;

Hook::action('load-plugins.php', [Offer::class, 'refresh']);
Hook::action('load-update-core.php', [Offer::class, 'refresh']);
Hook::action('wp_update_plugins', [Offer::class, 'refresh']);

// These come last, so that no other updater can put its own answer in their place.
Hook::filter('site_transient_update_plugins', [Offer::class, 'addToUpdates'], PHP_INT_MAX);
Hook::filter('auto_update_plugin', [Offer::class, 'refuseAutomaticUpdate'], PHP_INT_MAX);
Hook::filter('plugins_api', [Offer::class, 'describe'], PHP_INT_MAX);
Hook::filter('upgrader_pre_download', [Offer::class, 'download'], PHP_INT_MAX);
