<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;

/** Finds a post that its row does not know, by the guid that went into the same INSERT as the post. */
final class Orphan
{
    /** Hashed, because the column is short and ignores case. */
    public static function guid(string $no): string
    {
        return 'urn:yha:story:' . hash('sha256', $no);
    }

    /** The guid has no index, so the row notes from which id on a post may turn up. */
    public static function expect(Row $row): void
    {
        global $wpdb;
        $row->creatingAfter = (int) Database::select("SELECT MAX(ID) AS highest FROM $wpdb->posts")[0]['highest'];
    }

    /** @param bool $hadPost The bridge has seen a post, so the ledger may have been lost. */
    public static function recover(Row $row, bool $hadPost): void
    {
        global $wpdb;
        $isLost = $hadPost && $row->postId === null && $row->deletedPostId === null;
        if ($row->creatingAfter === null && !$isLost) {
            return;
        }
        $found = Database::select(
            "SELECT ID FROM $wpdb->posts WHERE ID > %d AND guid = %s AND post_type <> 'revision' ORDER BY ID LIMIT 1",
            $row->creatingAfter ?? 0,
            self::guid($row->no),
        );
        if ($found) {
            self::claim($row, (int) $found[0]['ID']);
        }
    }

    public static function claim(Row $row, int $postId): void
    {
        $row->postId = $postId;
        $row->deletedPostId = $row->creatingAfter = null;
        $row->reimport = false;
        Ledger::save($row);
    }
}
