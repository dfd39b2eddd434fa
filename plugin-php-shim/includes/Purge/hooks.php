<?php

declare(strict_types=1);

namespace YhaBridge\Purge;

add_action('pre_post_update', [Purge::class, 'beforeSave'], 10, 2);
add_action('yha_bridge_story_corrected', [Purge::class, 'addIfPublic']);
add_action('yha_bridge_post_media_changed', [Purge::class, 'addIfPublic']);
add_action('yha_bridge_before_media_change', [Purge::class, 'addAttachment']);

add_filter('post_link', [Purge::class, 'keepPublicAddress'], PHP_INT_MAX, 3);
add_filter('post_type_link', [Purge::class, 'keepPublicAddress'], PHP_INT_MAX, 3);
add_filter('cloudflare_purge_by_url', [Cloudflare::class, 'addAddresses']);
