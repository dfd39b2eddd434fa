<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Hooks\Hook;
use YhaBridge\Hooks\PostData;

// Every save that goes through wp_insert_post: the editors, Quick and Bulk Edit, REST, XML-RPC and other plugins.
PostData::filter([LockedSave::class, 'begin'], PHP_INT_MIN + 1);
PostData::filter([SaveGuard::class, 'filter'], PHP_INT_MAX);
Hook::action('wp_insert_post', [LockedSave::class, 'end'], PHP_INT_MAX);
Hook::filter('pre_untrash_post', [TrashGuard::class, 'keepCancelled'], PHP_INT_MAX);
Hook::action('rest_api_init', [RestGuard::class, 'register']);

// `wp_publish_post` and WP-Cron skip those filters. Posts\PostSave saves the ledger's row one priority earlier.
Hook::action('transition_post_status', [PublishGuard::class, 'onTransition'], PHP_INT_MIN + 1);
Hook::filter('pre_schedule_event', [CronEvents::class, 'skipForStories'], PHP_INT_MIN);
remove_action('publish_future_post', 'check_and_publish_future_post');
Hook::action('publish_future_post', [PublishGuard::class, 'onCronEvent']);

// Lists, searches and look-ups by people who may not edit the story
Hook::filter('posts_where', [PrivateLists::class, 'restrict'], PHP_INT_MAX);
Hook::action('wp_ajax_find_posts', [PrivateLists::class, 'coverAttachDialog'], 0);
Hook::action('admin_init', [PrivatePhotos::class, 'refuseInAdmin']);
Hook::filter('xmlrpc_prepare_media_item', [PrivatePhotos::class, 'hideFromXmlRpc'], PHP_INT_MAX);
Hook::filter('add_post_metadata', [PrivatePhotos::class, 'refuseAsFeatured']);
Hook::filter('update_post_metadata', [PrivatePhotos::class, 'refuseAsFeatured']);

// The journal
Hook::action('post_updated', [Activity::class, 'onUpdate']);
Hook::action('deleted_post', [Activity::class, 'onDeletion']);

// Telling people why
Hook::action('admin_notices', [Notices::class, 'show']);
Hook::filter('display_post_states', [Notices::class, 'addToQuickEditRow']);
Hook::filter('redirect_post_location', [Notices::class, 'redirectClassicEditor']);
