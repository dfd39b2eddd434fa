<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

/** What people did to stories, kept until the bridge has put it in their history. */
final class Journal
{
    private const PAGE = 200;

    private static bool $hasGrown = false;

    public static function table(): string
    {
        return $GLOBALS['wpdb']->prefix . 'yha_journal';
    }

    /**
     * @param string $action A `SiteAction` of bridge/src/model/history.ts, done by the current user.
     * @param array<string, mixed> $detail
     */
    public static function record(string $no, string $action, array $detail = []): void
    {
        $line = [
            'id' => Uuid::random(),
            'no' => $no,
            'at' => (new \DateTimeImmutable('now', new \DateTimeZone('UTC')))->format('Y-m-d\TH:i:s.v\Z'),
            'action' => $action,
            'actor' => is_user_logged_in() ? wp_get_current_user()->display_name : null,
            'detail' => (object) $detail,
        ];
        Database::insert(self::table(), ['line_id' => $line['id'], 'line' => (string) wp_json_encode($line)]);
        self::$hasGrown = true;
    }

    /** Whether this request has recorded anything. */
    public static function hasGrown(): bool
    {
        return self::$hasGrown;
    }

    /** @return list<\stdClass> */
    public static function oldest(): array
    {
        $records = Database::select('SELECT line FROM ' . self::table() . ' ORDER BY line_no LIMIT %d', self::PAGE);
        return array_map(static fn (array $record): \stdClass => json_decode($record['line']), $records);
    }

    /** @param list<string> $ids */
    public static function acknowledge(array $ids): void
    {
        if ($ids) {
            Database::execute('DELETE FROM ' . self::table() . ' WHERE line_id IN (' . Database::literals($ids) . ')');
        }
    }
}
