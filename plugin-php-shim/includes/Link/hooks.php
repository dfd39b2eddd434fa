<?php

declare(strict_types=1);

namespace YhaBridge\Link;

use YhaBridge\Hooks\Hook;

Hook::filter('rest_authentication_errors', [Routes::class, 'waiveLogin'], PHP_INT_MAX);
Hook::filter('rest_pre_dispatch', [Routes::class, 'waiveEarlyRefusal'], PHP_INT_MAX);
Hook::filter('rest_request_after_callbacks', [Routes::class, 'wrapRefusal'], PHP_INT_MAX);
Hook::action('shutdown', [Bridge::class, 'nudge'], PHP_INT_MAX);
// Rules read the hour in the site's zone, which the bridge learns from any reply.
Hook::action('update_option_timezone_string', [Bridge::class, 'nudgeAtEnd']);
Hook::action('update_option_gmt_offset', [Bridge::class, 'nudgeAtEnd']);

if (Routes::areAddressed()) {
    LeanStart::apply();
}
