<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Lock;
use YhaBridge\OtherPlugins\OffloadMedia;
use YhaBridge\Posts\SaveFailure;

/**
 * Takes a photo away from an address that has been public, by giving its files a new random name. The web server
 * serves a file whatever its attachment's status is. The name is kept when the photo is public again.
 */
final class Relocation
{
    /** Present while a private attachment has a name that was public, and true once that has to change. */
    private const META_KEY = '_yha_relocation';

    /** @param bool $isTakenBack The agency is the reason for which it is private. */
    public static function noteStatus(\WP_Post $attachment, string $status, bool $isTakenBack): void
    {
        $wasPublic = $attachment->post_status !== 'private' || metadata_exists('post', $attachment->ID, self::META_KEY);
        if ($wasPublic && $status === 'private') {
            update_post_meta($attachment->ID, self::META_KEY, (string) (int) $isTakenBack);
        } elseif ($wasPublic && $attachment->post_status === 'private') {
            delete_post_meta($attachment->ID, self::META_KEY);
        }
    }

    /**
     * @param list<?Asset> $assets
     * @return list<string> Their ids.
     */
    public static function dueAmong(array $assets): array
    {
        return array_column(array_filter(array_filter($assets), self::isDue(...)), 'id');
    }

    private static function isDue(Asset $asset): bool
    {
        return (bool) get_post_meta($asset->attachmentId, self::META_KEY, true);
    }

    /** It may be slow, so hold neither an asset's nor a story's lock. A run that is cut short can be repeated. */
    public static function carryOut(Asset $asset): void
    {
        if (!self::isDue($asset)) {
            return;
        }
        Lock::run("upload:$asset->id", static function () use ($asset): void {
            Tracking::catchUp($asset->id);
            $attachmentIds = array_filter((new Traces($asset))->attachmentIds, 'get_attached_file');
            $oldFiles = array_merge(...array_map(AttachmentFiles::of(...), $attachmentIds));
            foreach ($attachmentIds as $attachmentId) {
                self::rename($asset, $attachmentId);
            }
            Files::retire($asset, $attachmentIds, $oldFiles);
            delete_post_meta($asset->attachmentId, self::META_KEY);
        });
    }

    /** The old files stay until nothing refers to them. */
    private static function rename(Asset $asset, int $attachmentId): void
    {
        do_action('yha_bridge_before_media_change', $attachmentId);
        OffloadMedia::fetchMissing($attachmentId);
        $renamed = FileName::renamer();
        $file = get_attached_file($attachmentId, true);
        $paths = AttachmentFiles::of($attachmentId);
        FileRecords::note($asset->id, array_map($renamed, $paths), $attachmentId);
        foreach ($paths as $path) {
            if (!self::duplicate($path, $renamed($path)) && $path === $file) {
                throw new SaveFailure(
                    "Attachment $attachmentId is still at its public address, as its file cannot be renamed on this "
                    . 'server. Delete it from the media library, or make the uploads folder writable.',
                );
            }
        }
        update_attached_file($attachmentId, $renamed($file));
        AttachmentFiles::renameInMetadata($attachmentId, $renamed);
    }

    private static function duplicate(string $from, string $to): bool
    {
        // A hard link copies no bytes, but some hosts and file systems have none.
        return is_file($from) && ((function_exists('link') && @link($from, $to)) || @copy($from, $to));
    }
}
