<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Database;

/**
 * What an attachment itself says of its asset. Uninstalling drops the ledger but keeps the library, and a plugin
 * that is installed again must not upload everything a second time.
 */
final class Stamp
{
    private const META_KEY = '_yha_asset';

    public static function slug(string $id): string
    {
        return 'yha-' . md5($id);
    }

    public static function put(Asset $asset): void
    {
        // The records go with the ledger, so a stamp never says that there are any.
        $facts = array_diff_key(get_object_vars($asset), ['tracked' => null]);
        update_post_meta($asset->attachmentId, self::META_KEY, wp_slash($facts));
    }

    public static function remove(Asset $asset): void
    {
        delete_post_meta($asset->attachmentId, self::META_KEY);
    }

    /**
     * @param list<string> $ids
     * @return list<Asset>
     */
    public static function assets(array $ids): array
    {
        $assets = [];
        foreach (self::attachmentIds($ids) as $attachmentId) {
            $facts = get_post_meta($attachmentId, self::META_KEY, true);
            if ($facts) {
                $assets[] = new Asset(...['attachmentId' => $attachmentId] + $facts);
            }
        }
        return $assets;
    }

    /**
     * Stamped or not: PHP may have died while resizing one.
     *
     * @param list<string> $ids
     * @return list<int>
     */
    public static function attachmentIds(array $ids): array
    {
        global $wpdb;
        if ($ids === []) {
            return [];
        }
        $slugs = Database::literals(array_map(self::slug(...), $ids));
        $sql = "SELECT ID FROM $wpdb->posts WHERE post_name IN ($slugs) AND post_type = 'attachment'";
        return array_map('intval', array_column(Database::select($sql), 'ID'));
    }
}
