<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Database;

/** The ids that a wire has given a photo. They let its kill find it when the bridge has lost its own record. */
final class SendersIds
{
    private const META_KEY = '_yha_sent_as';

    /** @return list<string> */
    public static function of(Asset $asset): array
    {
        return get_post_meta($asset->attachmentId, self::META_KEY) ?: [];
    }

    /** @param list<string> $ids */
    public static function note(Asset $asset, array $ids): void
    {
        $noted = self::of($asset);
        foreach (array_diff($ids, $noted) as $id) {
            add_post_meta($asset->attachmentId, self::META_KEY, $id);
        }
        foreach (array_diff($noted, $ids) as $id) {
            delete_post_meta($asset->attachmentId, self::META_KEY, $id);
        }
    }

    /** @return list<string> */
    public static function assetIds(string $id): array
    {
        global $wpdb;
        $sql = "SELECT post_id FROM $wpdb->postmeta WHERE meta_key = %s AND meta_value = %s";
        $attachmentIds = array_column(Database::select($sql, self::META_KEY, $id), 'post_id');
        return array_column(Assets::where('attachment_id', $attachmentIds), 'id');
    }
}
