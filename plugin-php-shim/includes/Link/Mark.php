<?php

declare(strict_types=1);

namespace YhaBridge\Link;

use YhaBridge\Ledger\Database;

/**
 * A counter that goes back when WordPress is restored from a backup. It is read and raised in SQL, since an object
 * cache outlives a restore.
 */
final class Mark
{
    private const OPTION = 'yha_bridge_mark';

    public static function install(): void
    {
        add_option(self::OPTION, '0', '', false);
    }

    public static function current(): int
    {
        global $wpdb;
        $records = Database::select("SELECT option_value FROM $wpdb->options WHERE option_name = %s", self::OPTION);
        return (int) ($records[0]['option_value'] ?? 0);
    }

    public static function advance(): int
    {
        global $wpdb;
        $sql = "UPDATE $wpdb->options SET option_value = option_value + 1 WHERE option_name = %s";
        Database::execute($sql, self::OPTION);
        return self::current();
    }
}
