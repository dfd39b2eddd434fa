<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

use YhaBridge\Merge\Markup;

/** Rows as the bridge mirrors them: `ledgerEntry` in bridge/src/protocol/link/ledger.ts. */
final class Entries
{
    /** @return array<string, mixed> A story without a row has an entry at revision 0. */
    public static function one(string $no): array
    {
        return self::of([$no])[0] ?? self::entry(['story_no' => $no]);
    }

    /**
     * @param list<string> $numbers
     * @return list<array<string, mixed>>
     */
    public static function of(array $numbers): array
    {
        return $numbers ? self::where('story_no IN (' . Database::literals($numbers) . ')') : [];
    }

    /** @return list<array<string, mixed>> */
    public static function page(string $after, int $limit): array
    {
        return self::where('story_no > ' . Database::literal($after) . " ORDER BY story_no LIMIT $limit");
    }

    /** @return list<array<string, mixed>> */
    private static function where(string $condition): array
    {
        global $wpdb;
        $records = Database::select(
            'SELECT story_no, revision, version, post_id, deleted_post_id, agency_embargo, decided_embargo,
                withheld, kills, cancelled, revived_from, held, stale_figures, revisions, pick,
                edited, frozen, LENGTH(unseen) AS unseen_bytes,
                post_status, post_title, post_date_gmt
            FROM ' . Ledger::table() . " LEFT JOIN $wpdb->posts ON ID = post_id WHERE $condition",
        );
        return array_map(self::entry(...), $records);
    }

    /**
     * @param array<string, ?string> $record
     * @return array<string, mixed>
     */
    private static function entry(array $record): array
    {
        $row = Columns::toRow($record);
        $postId = $row->postId ?? $row->deletedPostId;
        return [
            'no' => $row->no,
            'revision' => (int) ($record['revision'] ?? 0),
            'version' => $row->version,
            'postId' => $postId,
            'postStatus' => $record['post_status'] ?? ($postId === null ? null : 'deleted'),
            'postTitle' => isset($record['post_title']) ? Markup::decode($record['post_title']) : null,
            'postDate' => Instant::formatPostDate($record['post_date_gmt'] ?? ''),
            'embargo' => $row->embargo(),
            'cancelled' => $row->cancelled,
            'edited' => $row->edited,
            'revivedFrom' => $row->revivedFrom,
            'kills' => $row->kills,
            'held' => $row->needsChoice(),
            'staleFigure' => $row->staleFigures !== [],
            'unseenChange' => isset($record['unseen_bytes']),
            'revisions' => $row->revisions,
            'pick' => $row->pick,
        ];
    }
}
