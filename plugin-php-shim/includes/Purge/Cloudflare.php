<?php

declare(strict_types=1);

namespace YhaBridge\Purge;

/** Cloudflare's plugin purges by post, and lets a filter add addresses. Each purge is several calls to its API. */
final class Cloudflare
{
    /** @var list<string> Those that went with a purge that the plugin began itself. */
    private static array $told = [];

    /**
     * @param array<mixed> $urls
     * @return array<mixed>
     */
    public static function addAddresses(array $urls): array
    {
        $untold = array_diff(Purge::pending(), self::$told);
        self::$told = [...self::$told, ...$untold];
        return [...$urls, ...$untold];
    }

    /**
     * @param list<string> $urls
     * @param list<int> $postIds
     */
    public static function purge(array $urls, array $postIds): void
    {
        $plugin = $GLOBALS['cloudflareHooks'] ?? null;
        if (array_diff($urls, self::$told) !== [] && is_callable([$plugin, 'purgeCacheByRelevantURLs'])) {
            array_map($plugin->purgeCacheByRelevantURLs(...), $postIds);
        }
        self::$told = [];
    }
}
