<?php

declare(strict_types=1);

namespace YhaBridge\Write;

add_action('rest_api_init', [StoryRoutes::class, 'register']);
add_action('rest_api_init', [AdoptRoutes::class, 'register']);
add_action('rest_api_init', [PageRoute::class, 'register']);
add_filter('add_post_metadata', [Pings::class, 'skipForStories'], 10, 3);
add_action('yha_bridge_count_term', 'wp_update_term_count_now', 10, 2);

// Core takes `true` for a change from the stored '1', and so writes this option again whenever a post is published.
add_filter(
    'pre_update_option_wp_calendar_block_has_published_posts',
    static fn (mixed $value, mixed $stored): mixed => $value === true && $stored === '1' ? $stored : $value,
    10,
    2,
);
