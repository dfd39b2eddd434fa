<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Hooks\Hook;

Hook::action('rest_api_init', [StoryRoutes::class, 'register']);
Hook::action('rest_api_init', [AdoptRoutes::class, 'register']);
Hook::action('rest_api_init', [PageRoute::class, 'register']);
Hook::filter('add_post_metadata', [Pings::class, 'skipForStories']);
Hook::action('yha_bridge_count_term', [TermCounts::class, 'countLarge']);

// Core takes `true` for a change from the stored '1', and so writes this option again whenever a post is published.
Hook::filter(
    'pre_update_option_wp_calendar_block_has_published_posts',
    static fn (mixed $value, mixed $stored): mixed => $value === true && $stored === '1' ? $stored : $value,
);
