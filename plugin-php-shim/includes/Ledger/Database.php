<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

/**
 * `$wpdb` gives the same result for a failed query as for an empty one, and a missing row reads as "never cancelled".
 * These methods throw instead.
 */
final class Database
{
    /** Holds the version of the plugin's tables, on a site that has them. */
    public const SCHEMA_OPTION = 'yha_bridge_schema';

    /** @return list<array<string, ?string>> */
    public static function select(string $sql, string|int ...$values): array
    {
        global $wpdb;
        if (self::asksSisterSiteWithoutPlugin($sql)) {
            return [];
        }
        // A connection that is lost for good leaves no `last_error`, so only the query's own result tells.
        self::check($wpdb->query(self::fresh($values ? $wpdb->prepare($sql, ...$values) : $sql)) !== false);
        return array_map(get_object_vars(...), $wpdb->last_result);
    }

    /** Returns the number of rows changed. */
    public static function execute(string $sql, string|int ...$values): int
    {
        global $wpdb;
        $changed = $wpdb->query($values ? $wpdb->prepare($sql, ...$values) : $sql);
        self::check($changed !== false);
        return (int) $changed;
    }

    /** @param array<string, string|int|null> $columns */
    public static function insert(string $table, array $columns): void
    {
        $names = implode(', ', array_keys($columns));
        $values = implode(', ', array_map(self::literal(...), $columns));
        self::execute("INSERT INTO $table ($names) VALUES ($values)");
    }

    public static function literal(string|int|null $value): string
    {
        global $wpdb;
        return is_string($value) ? $wpdb->prepare('%s', $value) : (string) ($value ?? 'NULL');
    }

    /** @param non-empty-list<string> $values */
    public static function literals(array $values): string
    {
        return implode(', ', array_map(self::literal(...), $values));
    }

    /**
     * A lock or a row must come from the primary server itself. W3 Total Cache would answer from its cache, and
     * HyperDB and LudicrousDB from a replica.
     */
    public static function fresh(string $select): string
    {
        global $wpdb;
        defined('DONOTCACHEDB') || define('DONOTCACHEDB', true);
        if (method_exists($wpdb, 'send_reads_to_primaries')) {
            $wpdb->send_reads_to_primaries();
        } elseif (method_exists($wpdb, 'send_reads_to_masters')) {
            $wpdb->send_reads_to_masters();
        }
        // The random comment makes the query new to a cache that ignores the constant.
        return "$select /* " . bin2hex(random_bytes(8)) . ' */';
    }

    /** The plugin's hooks stay in place after `switch_to_blog`, and a site without its tables has no stories. */
    public static function isSisterSiteWithoutPlugin(): bool
    {
        return is_multisite() && ms_is_switched() && !get_option(self::SCHEMA_OPTION);
    }

    private static function asksSisterSiteWithoutPlugin(string $sql): bool
    {
        return self::isSisterSiteWithoutPlugin() && str_contains($sql, $GLOBALS['wpdb']->prefix . 'yha_');
    }

    private static function check(bool $succeeded): void
    {
        global $wpdb;
        if (!$succeeded) {
            throw new DatabaseFailure("WordPress's database refused a query: $wpdb->last_error");
        }
    }
}
