<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

/** The table of stories. Nothing here is cached: a stale row could publish a cancelled story. */
final class Ledger
{
    public static function table(): string
    {
        return $GLOBALS['wpdb']->prefix . 'yha_stories';
    }

    public static function find(string $no): ?Row
    {
        $records = Database::select('SELECT * FROM ' . self::table() . ' WHERE story_no = %s', $no);
        return $records ? Columns::toRow($records[0]) : null;
    }

    public static function findByPost(int $postId): ?Row
    {
        $records = Database::select('SELECT * FROM ' . self::table() . ' WHERE post_id = %d', $postId);
        return $records ? Columns::toRow($records[0]) : null;
    }

    /** The number of the story that a post belongs to: the name of the lock to take before reading its row. */
    public static function numberOf(int $postId): ?string
    {
        $records = Database::select('SELECT story_no FROM ' . self::table() . ' WHERE post_id = %d', $postId);
        return $records ? (string) $records[0]['story_no'] : null;
    }

    /** Writes only the columns that changed, so that it keeps what a hook saved meanwhile through its own copy. */
    public static function save(Row $row): void
    {
        $columns = Columns::of($row);
        if ($row->stored === null) {
            $given = array_filter($columns, static fn (string|int|null $value): bool => $value !== null);
            Database::insert(self::table(), ['story_no' => $row->no] + $given);
        } elseif ($columns !== $row->stored) {
            self::keepReplacedTexts($row, $columns);
            $assignments = [];
            foreach ($columns as $name => $value) {
                if ($value !== $row->stored[$name]) {
                    $assignments[] = "$name = " . Database::literal($value);
                }
            }
            self::update($row->no, $assignments);
        }
        $row->stored = $columns;
    }

    /** Raises the revision, for a change to the post's status or date. */
    public static function touch(string $no): void
    {
        self::update($no, []);
    }

    /** Once a person has chosen a status, neither the end of a withholding nor a pending re-import may change it. */
    public static function noteChosenStatus(string $no): void
    {
        $sql = 'UPDATE ' . self::table() . ' SET suspended_status = NULL, reimport = 0 WHERE story_no = %s';
        Database::execute($sql, $no);
    }

    /** Stops the slug from following the headline, once readers have had the address. */
    public static function fixSlug(string $no): void
    {
        Database::execute('UPDATE ' . self::table() . ' SET provisional_slug = NULL WHERE story_no = %s', $no);
    }

    /** @param array<string, string|int|null> $columns */
    private static function keepReplacedTexts(Row $row, array $columns): void
    {
        $texts = static fn (array $of): array => array_filter([$of['base_text'], $of['agency_text']]);
        foreach (array_diff($texts($row->stored), $texts($columns)) as $json) {
            EarlierBases::keep($row->no, Columns::toText(json_decode($json, true)), $row->agency);
        }
    }

    /** @param list<string> $assignments */
    private static function update(string $no, array $assignments): void
    {
        $set = implode(', ', ['revision = revision + 1', ...$assignments]);
        Database::execute('UPDATE ' . self::table() . " SET $set WHERE story_no = " . Database::literal($no));
    }
}
