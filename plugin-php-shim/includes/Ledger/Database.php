<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

/** `$wpdb` answers a failed query as it does an empty one, which here would mean "never cancelled". This throws. */
final class Database
{
    /** @return list<array<string, ?string>> */
    public static function select(string $sql, string|int ...$values): array
    {
        global $wpdb;
        $records = $wpdb->get_results($values ? $wpdb->prepare($sql, ...$values) : $sql, ARRAY_A);
        self::check($wpdb->last_error === '' && $records !== null);
        return $records;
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
        return $value === null ? 'NULL' : $wpdb->prepare(is_int($value) ? '%d' : '%s', $value);
    }

    /** @param non-empty-list<string> $values */
    public static function literals(array $values): string
    {
        return implode(', ', array_map(self::literal(...), $values));
    }

    private static function check(bool $succeeded): void
    {
        global $wpdb;
        if (!$succeeded) {
            throw new DatabaseFailure("WordPress's database refused a query: $wpdb->last_error");
        }
    }
}
