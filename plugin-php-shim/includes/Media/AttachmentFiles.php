<?php

declare(strict_types=1);

namespace YhaBridge\Media;

/** What WordPress itself knows of an attachment's files. */
final class AttachmentFiles
{
    /** @return list<string> The paths of the file, its original, its sizes, and optimizers' other formats of them. */
    public static function of(int $attachmentId): array
    {
        $file = get_attached_file($attachmentId, true);
        if (!$file) {
            return [];
        }
        $metadata = (array) wp_get_attachment_metadata($attachmentId, true);
        $lists = [$metadata, get_post_meta($attachmentId, '_wp_attachment_backup_sizes', true)];
        unset($lists[0]['file'], $lists[0]['parent_image']);
        $paths = [$file];
        array_walk_recursive($lists, static function (mixed $value, string|int $key) use (&$paths, $file): void {
            if (in_array($key, ['file', 'original_image'], true) && is_string($value) && $value !== '') {
                $paths[] = path_join(dirname($file), $value);
            }
        });
        return array_values(array_unique($paths));
    }

    /** @return list<int> The attachments whose file's name holds the token. This reads every attachment's name. */
    public static function holding(string $token): array
    {
        global $wpdb;
        return array_map('intval', $wpdb->get_col($wpdb->prepare(
            "SELECT post_id FROM $wpdb->postmeta WHERE meta_key = '_wp_attached_file' AND meta_value LIKE %s",
            "%$token%",
        )));
    }
}
