<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Database;

final class Schema
{
    public static function assets(): string
    {
        return $GLOBALS['wpdb']->prefix . 'yha_assets';
    }

    /** Every story that has listed an asset, in any version. */
    public static function listings(): string
    {
        return $GLOBALS['wpdb']->prefix . 'yha_asset_stories';
    }

    /** Every post whose content has shown an asset. */
    public static function showings(): string
    {
        return $GLOBALS['wpdb']->prefix . 'yha_asset_posts';
    }

    /** Every file that an asset has had. */
    public static function files(): string
    {
        return $GLOBALS['wpdb']->prefix . 'yha_asset_files';
    }

    /** The agency's keys are binary, so that no collation takes two of them for one. */
    public static function install(): void
    {
        global $wpdb;
        require_once ABSPATH . 'wp-admin/includes/upgrade.php';
        [$assets, $listings, $showings, $files] = self::tables();
        $collation = $wpdb->get_charset_collate();
        dbDelta([
            "CREATE TABLE $assets (
                id varbinary(190) NOT NULL,
                version bigint NOT NULL DEFAULT 0,
                withdrawn tinyint NOT NULL DEFAULT 0,
                attachment_id bigint unsigned NOT NULL DEFAULT 0,
                token varchar(40) NOT NULL DEFAULT '',
                sha256 varchar(64) NOT NULL DEFAULT '',
                hidden_until bigint NOT NULL DEFAULT 0,
                tracked tinyint NOT NULL DEFAULT 0,
                PRIMARY KEY  (id),
                KEY attachment_id (attachment_id),
                KEY token (token)
            ) $collation",
            "CREATE TABLE $listings (
                story_no varbinary(190) NOT NULL,
                asset_id varbinary(190) NOT NULL,
                PRIMARY KEY  (story_no,asset_id),
                KEY asset_id (asset_id)
            ) $collation",
            "CREATE TABLE $showings (
                asset_id varbinary(190) NOT NULL,
                post_id bigint unsigned NOT NULL,
                PRIMARY KEY  (asset_id,post_id)
            ) $collation",
            "CREATE TABLE $files (
                asset_id varbinary(190) NOT NULL,
                stem varbinary(570) NOT NULL,
                name varbinary(190) NOT NULL,
                attachment_id bigint unsigned NOT NULL DEFAULT 0,
                state tinyint NOT NULL DEFAULT 0,
                PRIMARY KEY  (asset_id,stem),
                KEY name (name),
                KEY attachment_id (attachment_id)
            ) $collation",
        ]);
    }

    public static function drop(): void
    {
        foreach (self::tables() as $table) {
            Database::execute("DROP TABLE IF EXISTS $table");
        }
    }

    /** @return list<string> */
    private static function tables(): array
    {
        return [self::assets(), self::listings(), self::showings(), self::files()];
    }
}
