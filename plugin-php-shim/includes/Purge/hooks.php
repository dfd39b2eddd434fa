<?php

declare(strict_types=1);

namespace YhaBridge\Purge;

use YhaBridge\Hooks\Hook;

Hook::action('pre_post_update', [Purge::class, 'beforeSave']);
Hook::action('yha_bridge_story_corrected', [Purge::class, 'addIfPublic']);
Hook::action('yha_bridge_post_media_changed', [Purge::class, 'addIfPublic']);
Hook::action('yha_bridge_before_media_change', [Purge::class, 'addAttachment']);

Hook::filter('post_link', [Purge::class, 'keepPublicAddress'], PHP_INT_MAX);
Hook::filter('post_type_link', [Purge::class, 'keepPublicAddress'], PHP_INT_MAX);
Hook::filter('cloudflare_purge_by_url', [Cloudflare::class, 'addAddresses']);
