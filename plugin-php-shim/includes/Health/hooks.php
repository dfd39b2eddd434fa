<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Hooks\Hook;

use const YhaBridge\PLUGIN_FILE;

register_activation_hook(PLUGIN_FILE, [Watch::class, 'schedule']);
register_deactivation_hook(PLUGIN_FILE, [Watch::class, 'unschedule']);
Hook::action('admin_init', [Watch::class, 'schedule']);
Hook::filter('cron_schedules', [Watch::class, 'addRecurrence']);
Hook::action('yha_bridge_watch', [Watch::class, 'run']);

Hook::action('rest_api_init', [SiteHealth::class, 'registerRoute']);
Hook::filter('site_status_tests', [SiteHealth::class, 'addTests']);
Hook::action('admin_notices', [Notice::class, 'show']);
Hook::filter('rest_request_after_callbacks', [Watch::class, 'runIfNeeded']);
