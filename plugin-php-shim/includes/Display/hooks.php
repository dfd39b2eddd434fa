<?php

declare(strict_types=1);

namespace YhaBridge\Display;

use YhaBridge\Hooks\Hook;
use YhaBridge\Hooks\PostData;
use YhaBridge\Posts\Slug;

use const YhaBridge\PLUGIN_FILE;

Hook::action('init', static function (): void {
    load_plugin_textdomain('yha-bridge', false, dirname(plugin_basename(PLUGIN_FILE)) . '/build/languages');
}, 0);

// It runs early, because core would otherwise redirect to another story with a similar slug.
Hook::action('template_redirect', [Gone::class, 'answerIfCancelled'], 0);
// It runs after Editor\MergedSave has settled the headline, and before other plugins choose a slug of their own.
PostData::filter([Slug::class, 'follow'], 6);
Hook::filter('add_trashed_suffix_to_trashed_posts', [Slugs::class, 'leaveTrashAlone']);
Hook::filter('pre_wp_unique_post_slug', [Slugs::class, 'keepPublished']);
Hook::filter('wp_unique_post_slug', [Slugs::class, 'avoidTaken']);
Hook::filter('the_content', [StoryTimes::class, 'addTo'], 20);
Hook::filter('body_class', [PageStamp::class, 'addToBody']);
