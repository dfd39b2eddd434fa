<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

use YhaBridge\Hooks\Hook;

Hook::filter('rest_request_before_callbacks', [RestHooks::class, 'beforeRoute'], PHP_INT_MAX);
Hook::filter('rest_request_after_callbacks', [RestHooks::class, 'afterRoute'], PHP_INT_MIN);
Hook::action('wp_insert_post', [RestHooks::class, 'afterSave'], PHP_INT_MAX);
Hook::action('trashed_post', [RestHooks::class, 'afterTrashing'], PHP_INT_MAX);
