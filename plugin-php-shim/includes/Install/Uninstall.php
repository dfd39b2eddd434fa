<?php

declare(strict_types=1);

namespace YhaBridge\Install;

use YhaBridge\Guards\UsageNote;
use YhaBridge\Ledger\Database;

final class Uninstall
{
    private const PREFIX = 'yha_bridge_';

    public static function run(): void
    {
        // A plugin that was turned off without being told has left its scheduled stories as they were.
        Deactivation::suspendStories();
        Installation::drop();
        self::deleteOptions();
        delete_metadata('user', 0, $GLOBALS['wpdb']->get_blog_prefix() . UsageNote::SHOWN, '', true);
        self::unscheduleEvents();
    }

    private static function unscheduleEvents(): void
    {
        $hooks = array_keys(array_merge(...array_values(_get_cron_array())));
        array_map(wp_unschedule_hook(...), preg_grep('/^' . self::PREFIX . '/', $hooks));
    }

    private static function deleteOptions(): void
    {
        global $wpdb;
        foreach (['', '_transient_', '_transient_timeout_'] as $kind) {
            $start = $kind . self::PREFIX;
            $sql = "SELECT option_name FROM $wpdb->options WHERE SUBSTR(option_name, 1, %d) = %s";
            foreach (Database::select($sql, strlen($start), $start) as ['option_name' => $name]) {
                delete_option($name);
            }
        }
    }
}
