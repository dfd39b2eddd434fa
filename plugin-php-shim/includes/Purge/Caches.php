<?php

declare(strict_types=1);

namespace YhaBridge\Purge;

use YhaBridge\Hooks\Hook;

/** Each cache is told the posts as well as the addresses, since it alone knows the later pages of an archive. */
final class Caches
{
    /** LiteSpeed is told in one header, for which proxies allow 4 KB. An address takes 45 bytes, a post about 200. */
    private const LITESPEED_ADDRESSES = 40;
    private const LITESPEED_POSTS = 8;

    /**
     * @param list<string> $urls
     * @param array<int, string> $permalinks By post id.
     */
    public static function purge(array $urls, array $permalinks): void
    {
        $postIds = array_keys($permalinks);
        $purgers = [
            'LiteSpeed Cache' => static fn () => self::liteSpeed($urls, $permalinks),
            'WP Rocket' => static fn () => self::rocket($urls, $permalinks),
            'W3 Total Cache' => static fn () => self::totalCache($urls, $postIds),
            'WP Super Cache' => static fn () => self::superCache($urls, $postIds),
            'Cache Enabler' => static fn () => self::cacheEnabler($urls),
            'WP Fastest Cache' => static fn () => self::fastestCache($postIds),
            'Nginx Helper' => static fn () => self::nginxHelper($urls),
            'Cloudflare' => static fn () => Cloudflare::purge($urls, $postIds),
            'yha_bridge_purge' => static fn () => do_action('yha_bridge_purge', $urls, $postIds),
        ];
        foreach ($purgers as $name => $purge) {
            try {
                $purge();
            } catch (\Throwable $fault) {
                error_log("YHA Bridge: purging through $name failed: {$fault->getMessage()}");
            }
        }
    }

    private static function liteSpeed(array $urls, array $permalinks): void
    {
        // Without this constant LiteSpeed shows an admin notice for each address.
        defined('LITESPEED_PURGE_SILENT') || define('LITESPEED_PURGE_SILENT', true);
        if (count($permalinks) > self::LITESPEED_POSTS) {
            do_action('litespeed_purge', '*');
            return;
        }
        // LiteSpeed finds any archive that does not fit in this list from the post's id.
        $pages = self::pagesAmong($urls);
        foreach (array_slice(array_unique([...$permalinks, ...$pages]), 0, self::LITESPEED_ADDRESSES) as $url) {
            do_action('litespeed_purge_url', $url);
        }
        self::eachAsPublished(array_keys($permalinks), static fn (int $id) => do_action('litespeed_purge_post', $id));
    }

    /**
     * WP Rocket deletes an address's whole folder, so purging one above a story, such as the home page, would empty
     * the cache.
     */
    private static function rocket(array $urls, array $permalinks): void
    {
        if (!function_exists('rocket_clean_files')) {
            return;
        }
        $isOwnFolder = static fn (string $url): bool => !str_contains($url, '?') && !array_filter(
            $permalinks,
            static fn (string $permalink): bool => $permalink !== $url
                && str_starts_with($permalink, trailingslashit($url)),
        );
        rocket_clean_files(array_values(array_filter($urls, $isOwnFolder)));
        rocket_clean_home();
        array_map('rocket_clean_post', array_keys($permalinks));
    }

    private static function totalCache(array $urls, array $postIds): void
    {
        if (!function_exists('w3tc_flush_url')) {
            return;
        }
        array_map('w3tc_flush_url', $urls);
        array_map('w3tc_flush_post', $postIds);
        // When the request ends it only marks each page as old, and serves it on while one reader's request renews it.
        $flush = null;
        Hook::filter('w3tc_pagecache_flush_url', static function (array $next) use (&$flush): array {
            return $flush = $next;
        }, PHP_INT_MAX);
        Hook::filter('w3tc_pagecache_flush_url_keys', static function (array $keys) use (&$flush): array {
            array_map(static fn (string $key) => $flush['cache']->hard_delete($key, $flush['group']), $keys);
            return $keys;
        }, PHP_INT_MAX);
    }

    private static function superCache(array $urls, array $postIds): void
    {
        if (!function_exists('wpsc_delete_url_cache')) {
            return;
        }
        array_map('wpsc_delete_url_cache', $urls);
        self::eachAsPublished($postIds, wp_cache_post_change(...));
        // Those only set each page aside, and it is served again while the next reader's request rebuilds it.
        foreach (self::pagesAmong($urls) as $url) {
            wpsc_delete_files(get_supercache_dir() . str_replace(get_option('home'), '', $url));
        }
    }

    private static function cacheEnabler(array $urls): void
    {
        foreach (self::pagesAmong($urls) as $url) {
            do_action('cache_enabler_clear_page_cache_by_url', $url);
        }
    }

    private static function fastestCache(array $postIds): void
    {
        foreach ($postIds as $postId) {
            do_action('wpfc_clear_post_cache_by_id', false, $postId);
        }
    }

    private static function nginxHelper(array $urls): void
    {
        global $nginx_purger, $nginx_helper_admin;
        if (is_object($nginx_purger) && ($nginx_helper_admin->options['enable_purge'] ?? true)) {
            foreach ($urls as $url) {
                // The feeds are among the addresses already.
                $nginx_purger->purge_url($url, false);
            }
        }
    }

    /** A cache passes over a post that is scheduled or a draft, though it was public a moment ago. */
    private static function eachAsPublished(array $postIds, callable $purge): void
    {
        $asPublished = static fn (mixed $status, \WP_Post $post): mixed
            => in_array($post->ID, $postIds, true) ? 'publish' : $status;
        Hook::during('get_post_status', $asPublished, PHP_INT_MAX, static fn () => array_map($purge, $postIds));
    }

    /** A page cache holds no uploads. */
    private static function pagesAmong(array $urls): array
    {
        $uploads = wp_get_upload_dir()['baseurl'];
        return array_filter($urls, static fn (string $url): bool => !str_starts_with($url, $uploads));
    }
}
