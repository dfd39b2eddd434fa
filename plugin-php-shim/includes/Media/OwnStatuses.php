<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Database;

/**
 * What a wire has said of a picture by itself: `ownStatus` in bridge/src/protocol/link/assets.ts. A bridge that was
 * restored may not know it, and would show a withheld picture again.
 */
final class OwnStatuses
{
    /**
     * Keeps those of the write that are newer.
     *
     * @return list<array<string, mixed>> The kept ones that the bridge does not know.
     */
    public static function exchange(Asset $asset, AssetWrite $write): array
    {
        $kept = $write->statuses === null ? [] : self::under([$asset->id, ...$write->sentAs]);
        foreach ($write->statuses ?? [] as $status) {
            $known = $kept[$status['id']] ?? null;
            if ($known !== null && $known['arrivedAt'] > $status['arrivedAt']) {
                continue;
            }
            if ($status['copy'] !== ($known['copy'] ?? null)) {
                $key = self::metaKey($status['id']);
                delete_post_meta_by_key($key);
                add_post_meta($asset->attachmentId, $key, wp_slash(wp_json_encode($status)));
            }
            unset($kept[$status['id']]);
        }
        return array_values($kept);
    }

    /** @return list<array<string, mixed>> */
    public static function of(Asset $asset): array
    {
        return array_values(self::under([$asset->id, ...SendersIds::of($asset)]));
    }

    /**
     * @param list<string> $ids
     * @return array<string, array<string, mixed>> By id, whichever attachment has it.
     */
    private static function under(array $ids): array
    {
        global $wpdb;
        $keys = Database::literals(array_map(self::metaKey(...), $ids));
        $rows = Database::select("SELECT meta_value FROM $wpdb->postmeta WHERE meta_key IN ($keys)");
        $statuses = array_map(static fn (array $row) => json_decode($row['meta_value'], true), $rows);
        return array_column($statuses, null, 'id');
    }

    /** The id is in the key, since only that is indexed. */
    private static function metaKey(string $id): string
    {
        return '_yha_status_' . md5($id);
    }
}
