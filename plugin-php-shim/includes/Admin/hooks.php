<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use const YhaBridge\PLUGIN_FILE;

add_action('rest_api_init', [Routes::class, 'register']);

add_action('rest_api_init', [Choices::class, 'registerRoute']);
add_action('admin_menu', [Menu::class, 'register']);
add_filter('plugin_action_links_' . plugin_basename(PLUGIN_FILE), [Menu::class, 'addPluginLink']);

if (is_admin()) {
    add_filter('manage_posts_columns', [PostsList::class, 'addColumn'], 10, 2);
    add_action('manage_posts_custom_column', [PostsList::class, 'showColumn'], 10, 2);
    add_filter('manage_pages_columns', static fn (array $columns) => PostsList::addColumn($columns, 'page'));
    add_action('manage_pages_custom_column', [PostsList::class, 'showColumn'], 10, 2);
    add_action('admin_print_styles-edit.php', [PostsList::class, 'sizeColumn']);
    add_action('restrict_manage_posts', [PostsList::class, 'showFilter']);
    add_filter('posts_where', [PostsList::class, 'filter'], 10, 2);
}
