<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

use The_SEO_Framework\Sitemap\Registry;
use YhaBridge\Hooks\Hook;
use YhaBridge\Posts\RestHooks;

/** The SEO Framework keeps its sitemap for a week, and watches for saves only on the admin screens and in WP-Cron. */
final class SeoFramework
{
    private static bool $isStale = false;

    public static function onSave(string $status, string $oldStatus): void
    {
        $isListed = $status === 'publish' || $oldStatus === 'publish';
        if (!self::$isStale && $isListed && RestHooks::isInOwnRoute() && defined('THE_SEO_FRAMEWORK_VERSION')) {
            self::$isStale = true;
            // It refreshes once a request, so it is asked after the last story, and before the page caches are purged.
            Hook::filter('rest_post_dispatch', self::refresh(...), 9);
        }
    }

    private static function refresh(mixed $reply): mixed
    {
        if (is_callable([Registry::class, 'refresh_sitemaps'])) {
            Registry::refresh_sitemaps();
        }
        return $reply;
    }
}
