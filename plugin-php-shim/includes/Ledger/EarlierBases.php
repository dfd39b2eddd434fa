<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

use YhaBridge\Merge\Text;

/**
 * The agency's texts that later ones replaced. A tab that was opened before a correction still works from one, and
 * those whose wording changed stay for as long as the post does, so that it is recognised whenever it returns.
 */
final class EarlierBases
{
    private const KEPT_SECONDS = 14 * DAY_IN_SECONDS;
    private const CANDIDATES = 10;
    private const REMEMBERED = 100;

    public static function table(): string
    {
        return $GLOBALS['wpdb']->prefix . 'yha_earlier_bases';
    }

    public static function definition(): string
    {
        global $wpdb;
        return 'CREATE TABLE ' . self::table() . " (
            base_no bigint unsigned NOT NULL AUTO_INCREMENT,
            story_no varbinary(190) NOT NULL,
            token varchar(32) NOT NULL,
            replaced_at bigint NOT NULL,
            reworded tinyint NOT NULL DEFAULT 1,
            base_text longtext NOT NULL,
            PRIMARY KEY  (base_no),
            KEY story_no (story_no),
            KEY expiring (reworded,replaced_at)
        ) {$wpdb->get_charset_collate()}";
    }

    public static function token(Text $base): string
    {
        return md5(serialize($base->toArray()));
    }

    public static function keep(string $no, Text $base, ?Text $successor): void
    {
        $expired = 'DELETE FROM ' . self::table() . ' WHERE reworded = 0 AND replaced_at < %d';
        Database::execute($expired, time() - self::KEPT_SECONDS);
        Database::insert(self::table(), [
            'story_no' => $no,
            'token' => self::token($base),
            'replaced_at' => time(),
            'reworded' => (int) !$successor?->hasEveryLineOf($base),
            'base_text' => (string) wp_json_encode($base->toArray()),
        ]);
    }

    public static function find(string $no, string $token): ?Text
    {
        return self::where('story_no = %s AND token = %s LIMIT 1', $no, $token)[0] ?? null;
    }

    /** @return list<Text> The newest first. */
    public static function recent(string $no): array
    {
        return self::where('story_no = %s ORDER BY base_no DESC LIMIT %d', $no, self::CANDIDATES);
    }

    /** @return list<Text> The newest first. */
    public static function reworded(string $no): array
    {
        return self::where('story_no = %s AND reworded = 1 ORDER BY base_no DESC LIMIT %d', $no, self::REMEMBERED);
    }

    public static function forget(string $no): void
    {
        Database::execute('DELETE FROM ' . self::table() . ' WHERE story_no = %s', $no);
    }

    /** @return list<Text> */
    private static function where(string $condition, string|int ...$values): array
    {
        $records = Database::select('SELECT base_text FROM ' . self::table() . " WHERE $condition", ...$values);
        $toText = static fn (string $json): Text => Text::fromArray(json_decode($json, true));
        return array_map($toText, array_column($records, 'base_text'));
    }
}
