<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Posts\SaveFailure;

final class Files
{
    /** Deletes the attachment, the copies that editors cropped from it, and its files in every size. */
    public static function deleteAll(Asset $asset): void
    {
        global $wpdb;
        if ($asset->token === '') {
            return;
        }
        $copies = $wpdb->get_col($wpdb->prepare(
            "SELECT post_id FROM $wpdb->postmeta WHERE meta_key = '_wp_attached_file' AND meta_value LIKE %s",
            "%$asset->token%",
        ));
        foreach (wp_parse_id_list([...$copies, $asset->attachmentId]) as $attachmentId) {
            if (get_post_type($attachmentId) === 'attachment') {
                self::deleteAttachment($attachmentId, $asset->token);
            }
        }
    }

    public static function deleteReplaced(Asset $asset): void
    {
        $files = self::beside($asset->attachmentId, $asset->token);
        array_map('wp_delete_file', preg_grep('/' . FileName::replaced($asset) . '$/', $files));
    }

    private static function deleteAttachment(int $attachmentId, string $token): void
    {
        do_action('yha_bridge_before_media_change', $attachmentId);
        $files = self::beside($attachmentId, $token);
        if (!wp_delete_attachment($attachmentId, true)) {
            throw new SaveFailure("WordPress did not delete attachment $attachmentId.");
        }
        // Core deletes only the sizes that it has on record, and not an optimizer's WebP copies.
        array_map('wp_delete_file', array_filter($files, 'file_exists'));
    }

    /** @return list<string> */
    private static function beside(int $attachmentId, string $token): array
    {
        $file = get_attached_file($attachmentId, true);
        return $file ? (glob(addcslashes(dirname($file), '*?[]') . "/*$token*") ?: []) : [];
    }
}
