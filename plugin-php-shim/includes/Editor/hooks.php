<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

add_action('rest_api_init', [Routes::class, 'register']);

add_action('rest_api_init', [SeenToken::class, 'registerRestField']);
add_filter('rest_request_before_callbacks', [SeenToken::class, 'noteRestRequest'], 10, 3);
add_filter('wp_insert_post_data', [MergedSave::class, 'merge'], 5, 2);
add_action('post_updated', [MergedSave::class, 'record'], 0);

add_action('admin_enqueue_scripts', [Screens::class, 'enqueue']);
add_action('add_meta_boxes', [Screens::class, 'addMetaBox'], 10, 2);
add_filter('redirect_post_location', [Screens::class, 'flagMergedSave']);
add_filter('removable_query_args', [Screens::class, 'forgetFlag']);
add_action('admin_notices', [Screens::class, 'announceMergedSave']);
