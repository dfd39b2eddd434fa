<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Hooks\Hook;
use YhaBridge\Link\Routes as LinkRoutes;

use const YhaBridge\PLUGIN_FILE;

// A call from the bridge has no use for the screens' routes.
if (!LinkRoutes::areAddressed()) {
    Hook::action('rest_api_init', [Routes::class, 'register']);
    Hook::action('rest_api_init', [Together::class, 'register']);
}

Hook::action('rest_api_init', [Choices::class, 'registerRoute']);
Hook::action('admin_post_yha_bridge_backup', [BackupDownload::class, 'send']);
Hook::action('admin_menu', [Menu::class, 'register']);
Hook::filter('plugin_action_links_' . plugin_basename(PLUGIN_FILE), [Menu::class, 'addPluginLink']);

if (is_admin()) {
    Hook::filter('manage_posts_columns', [PostsList::class, 'addColumn']);
    Hook::action('manage_posts_custom_column', [PostsList::class, 'showColumn']);
    Hook::filter('manage_pages_columns', static fn (array $columns) => PostsList::addColumn($columns, 'page'));
    Hook::action('manage_pages_custom_column', [PostsList::class, 'showColumn']);
    Hook::action('admin_print_styles-edit.php', [PostsList::class, 'sizeColumn']);
    Hook::action('restrict_manage_posts', [PostsList::class, 'showFilter']);
    Hook::filter('posts_where', [PostsList::class, 'filter']);
}
