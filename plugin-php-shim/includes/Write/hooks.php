<?php

declare(strict_types=1);

namespace YhaBridge\Write;

add_action('rest_api_init', [StoryRoutes::class, 'register']);
add_action('rest_api_init', [AdoptRoutes::class, 'register']);
add_action('rest_api_init', [PageRoute::class, 'register']);
add_filter('add_post_metadata', [Pings::class, 'skipForStories'], 10, 3);
add_action('yha_bridge_count_term', 'wp_update_term_count_now', 10, 2);
