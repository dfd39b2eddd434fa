<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Hooks\Hook;
use YhaBridge\Hooks\PostData;

Hook::action('rest_api_init', [AssetRoutes::class, 'register']);
PostData::filter([Removal::class, 'keepOut'], 99);
Hook::action('wp_insert_post', [Usage::class, 'onSave']);
Hook::action('wp_after_insert_post', [StoryMedia::class, 'afterSave']);
Hook::action('transition_post_status', [StoryMedia::class, 'onStatusChange']);
Hook::action('added_post_meta', [Tracking::class, 'onMetaChange']);
Hook::action('updated_post_meta', [Tracking::class, 'onMetaChange']);
Hook::action('added_post_meta', [FeaturedImage::class, 'onMetaAdded']);
Hook::filter('wp_get_attachment_caption', [Captions::class, 'filterCaption']);
Hook::filter('wp_get_attachment_image_attributes', [Captions::class, 'filterAltText']);
// Early, while the ledger still names the post.
Hook::action('before_delete_post', [StoryMedia::class, 'onDelete'], 1);
// Before the caches are purged.
Hook::action('yha_bridge_post_media_changed', [ThemeFields::class, 'onMediaChanged'], 5);
