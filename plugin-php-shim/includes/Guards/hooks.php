<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

// Every save that goes through wp_insert_post: the editors, Quick and Bulk Edit, REST, XML-RPC and other plugins.
add_filter('wp_insert_post_data', [LockedSave::class, 'begin'], PHP_INT_MIN + 1, 2);
add_filter('wp_insert_post_data', [SaveGuard::class, 'filter'], PHP_INT_MAX, 2);
add_action('wp_insert_post', [LockedSave::class, 'end'], PHP_INT_MAX);
add_filter('pre_untrash_post', [TrashGuard::class, 'keepCancelled'], PHP_INT_MAX, 2);
add_action('rest_api_init', [RestGuard::class, 'register']);

// The ways round it. One step earlier, Posts\PostSave brings the row up to date.
add_action('transition_post_status', [PublishGuard::class, 'onTransition'], PHP_INT_MIN + 1, 3);
add_filter('pre_schedule_event', [CronEvents::class, 'skipForStories'], PHP_INT_MIN, 2);
remove_action('publish_future_post', 'check_and_publish_future_post');
add_action('publish_future_post', [PublishGuard::class, 'onCronEvent']);

// The journal
add_action('post_updated', [Activity::class, 'onUpdate'], 10, 3);
add_action('deleted_post', [Activity::class, 'onDeletion'], 10, 2);

// Telling people why
add_action('admin_notices', [Notices::class, 'show']);
add_filter('display_post_states', [Notices::class, 'addToQuickEditRow'], 10, 2);
add_filter('redirect_post_location', [Notices::class, 'redirectClassicEditor'], 10, 2);
