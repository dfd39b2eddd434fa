<?php

declare(strict_types=1);

namespace YhaBridge\Link;

add_filter('rest_authentication_errors', [Routes::class, 'waiveLogin'], PHP_INT_MAX);
add_filter('rest_pre_dispatch', [Routes::class, 'waiveEarlyRefusal'], PHP_INT_MAX, 3);
add_filter('rest_request_after_callbacks', [Routes::class, 'wrapRefusal'], PHP_INT_MAX, 3);
add_action('shutdown', [Bridge::class, 'nudge'], PHP_INT_MAX);
