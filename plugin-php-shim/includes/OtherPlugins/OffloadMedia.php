<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

use DeliciousBrains\WP_Offload_Media\Items\Media_Library_Item;

/**
 * WP Offload Media takes an attachment's files out of its bucket only when the attachment is deleted, and by then it
 * has forgotten those that were replaced or renamed.
 */
final class OffloadMedia
{
    /** The files that were in the bucket before a change. They are stored, so that a crash leaves none behind. */
    private const META_KEY = '_yha_offloaded_files';

    public static function noteFiles(int $attachmentId): void
    {
        $item = self::itemOf($attachmentId);
        if ($item !== null) {
            $files = $item->offloaded_files() + self::noted($attachmentId);
            update_post_meta($attachmentId, self::META_KEY, wp_slash($files));
        }
    }

    /**
     * @param list<string> $keptPaths
     * @return bool False when the bucket refused.
     */
    public static function deleteNoted(int $attachmentId, array $keptPaths = []): bool
    {
        $item = self::itemOf($attachmentId);
        if ($item === null) {
            return true;
        }
        $files = array_diff_key(self::noted($attachmentId), array_flip(array_map('wp_basename', $keptPaths)));
        if ($files !== [] && is_wp_error(self::handle('remove-provider', $item, ['offloaded_files' => $files]))) {
            return false;
        }
        delete_post_meta($attachmentId, self::META_KEY);
        return true;
    }

    /** A bucket that refuses must not keep the photo on the site, so its files are put down for later. */
    public static function beforeDeletion(int $attachmentId): void
    {
        if (self::deleteNoted($attachmentId)) {
            return;
        }
        [$item, $keys] = [self::itemOf($attachmentId), []];
        foreach (self::noted($attachmentId) as $name => $file) {
            $keys[] = $item->provider_key_for_filename($name, $file['is_private']);
        }
        LeftInBucket::add((string) $item->region(), $item->bucket(), $keys);
    }

    /** @return bool False when the bucket refused. */
    public static function deleteObject(string $region, string $bucket, string $key): bool
    {
        try {
            $objects = ['Bucket' => $bucket, 'Objects' => [['Key' => $key]]];
            $GLOBALS['as3cf']->get_provider_client($region)->delete_objects($objects);
            return true;
        } catch (\Exception $refusal) {
            // Google's storage takes a file that is already gone for an error.
            return $refusal->getCode() === 404;
        }
    }

    public static function isInUse(): bool
    {
        return is_callable([$GLOBALS['as3cf'] ?? null, 'get_item_handler']) && $GLOBALS['as3cf']->is_plugin_setup(true);
    }

    /** A site may keep no copies on its own disk, and a file is renamed there. */
    public static function fetchMissing(int $attachmentId): void
    {
        $item = self::itemOf($attachmentId);
        if ($item !== null) {
            self::handle('download', $item);
        }
    }

    /** @return array<string, array<string, mixed>> By the file's name. */
    private static function noted(int $attachmentId): array
    {
        return get_post_meta($attachmentId, self::META_KEY, true) ?: [];
    }

    private static function itemOf(int $attachmentId): ?object
    {
        return self::isInUse() ? (Media_Library_Item::get_by_source_id($attachmentId) ?: null) : null;
    }

    /** @param array<string, mixed> $options */
    private static function handle(string $handler, object $item, array $options = []): mixed
    {
        return $GLOBALS['as3cf']->get_item_handler($handler)->handle($item, $options);
    }
}
