<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

use RankMath\Sitemap\Cache as RankMathCache;
use RankMath\Sitemap\Sitemap as RankMathSitemap;
use The_SEO_Framework\Sitemap\Registry as SeoFrameworkSitemaps;
use YhaBridge\Hooks\Hook;
use YhaBridge\Posts\RestHooks;

/** The SEO Framework and Rank Math store their sitemaps, and watch for saves only on admin screens and in WP-Cron. */
final class Sitemaps
{
    private static bool $areStale = false;

    public static function onSave(string $status, string $oldStatus): void
    {
        if (!self::$areStale && in_array('publish', [$status, $oldStatus], true) && RestHooks::isInOwnRoute()) {
            self::$areStale = true;
            // This is after the last story of a batch, and before the page caches are purged.
            Hook::filter('rest_post_dispatch', self::refresh(...), 9);
        }
    }

    private static function refresh(mixed $reply): mixed
    {
        if (defined('THE_SEO_FRAMEWORK_VERSION') && is_callable([SeoFrameworkSitemaps::class, 'refresh_sitemaps'])) {
            SeoFrameworkSitemaps::refresh_sitemaps();
        }
        // Rank Math loads this class only if its sitemaps are switched on.
        if (class_exists(RankMathSitemap::class, false)) {
            // It would also empty the site's whole page cache, for every story of the day.
            $spareCache = static fn (): bool => true;
            Hook::during('rank_math/pre_clear_cache', $spareCache, 10, RankMathCache::invalidate_storage(...));
        }
        return $reply;
    }
}
