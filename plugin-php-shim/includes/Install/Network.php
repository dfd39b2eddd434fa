<?php

declare(strict_types=1);

namespace YhaBridge\Install;

use YhaBridge\Ledger\Database;

/** Each site of a multisite has tables of its own, which its first request makes. */
final class Network
{
    public static function onEverySite(callable $work): void
    {
        if (!is_multisite()) {
            $work();
            return;
        }
        foreach (get_sites(['fields' => 'ids', 'number' => 0]) as $siteId) {
            self::onSite($siteId, $work);
        }
    }

    /** Another plugin may save a post on a site that has had no request since the plugin was upgraded. */
    public static function upgradeSisterSite(): void
    {
        // A site that is being made or deleted may have no options table.
        $isWhole = !wp_installing() && !doing_action('wp_initialize_site') && !doing_action('wp_uninitialize_site');
        if (did_action('init') && $isWhole && get_option(Database::SCHEMA_OPTION)) {
            Installation::upgrade();
        }
    }

    /** Core drops only its own tables with a site. */
    public static function dropWithSite(\WP_Site $site): void
    {
        self::onSite($site->id, Installation::drop(...));
    }

    private static function onSite(int $siteId, callable $work): void
    {
        switch_to_blog($siteId);
        try {
            $work();
        } finally {
            restore_current_blog();
        }
    }
}
