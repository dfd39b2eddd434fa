<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Hooks\Hook;
use YhaBridge\Posts\OwnSave;

/** Keeps the file records up with what editors and other plugins do to an asset's attachment. */
final class Tracking
{
    private const FILE_KEYS = ['_wp_attached_file', '_wp_attachment_metadata'];

    private static bool $isPaused = false;

    /** Records a file that was renamed, moved or edited, and a crop. A crop's metadata names the photo's attachment. */
    public static function onMetaChange(mixed $metaId, int $postId, string $key, mixed $value): void
    {
        if (self::$isPaused || !in_array($key, self::FILE_KEYS, true)) {
            return;
        }
        $cutFrom = is_array($value) ? $value['parent_image']['attachment_id'] ?? $value['attachment_parent'] ?? 0 : 0;
        $ids = array_values(array_filter([$postId, (int) $cutFrom]));
        $assetId = FileRecords::where('attachment_id', $ids)[0]->assetId
            ?? Assets::where('attachment_id', $ids)[0]->id
            ?? null;
        if ($assetId !== null) {
            self::noteAttachment($assetId, $postId);
        }
        // Core makes a crop public, even when the photo that it was cut from is private.
        if ($assetId !== null && $cutFrom && get_post_field('post_status', (int) $cutFrom) === 'private') {
            OwnSave::update($postId, ['post_status' => 'private']);
        }
    }

    /** Pauses `onMetaChange`, as core saves the metadata after every size. One record covers a file and its sizes. */
    public static function whileSizing(Asset $asset, callable $makeSizes): void
    {
        self::noteAttachment($asset->id, $asset->attachmentId);
        $noteRenamed = static function (mixed $path) use ($asset, &$stems): mixed {
            if (is_string($path) && !in_array(FileName::stem($path), $stems, true)) {
                $stems[] = FileName::stem($path);
                FileRecords::note($asset->id, [$path], $asset->attachmentId);
            }
            return $path;
        };
        $stems = [FileName::stem((string) get_attached_file($asset->attachmentId, true))];
        $hooks = ['image_make_intermediate_size', 'update_attached_file'];
        $listeners = array_map(static fn (string $hook) => Hook::filter($hook, $noteRenamed, PHP_INT_MAX), $hooks);
        self::$isPaused = true;
        try {
            $makeSizes();
        } finally {
            self::$isPaused = false;
            array_map(static fn (string $hook, $one) => remove_filter($hook, $one, PHP_INT_MAX), $hooks, $listeners);
        }
        self::noteAttachment($asset->id, $asset->attachmentId);
    }

    public static function noteAttachment(string $assetId, int $attachmentId): void
    {
        FileRecords::note($assetId, AttachmentFiles::of($attachmentId), $attachmentId);
    }

    /**
     * Makes the missing records of an attachment that 0.1.0 uploaded, or that outlived an uninstallation. This
     * searches the posts table, so hold no lock.
     */
    public static function catchUp(string $assetId): void
    {
        $asset = Assets::byIds([$assetId])[0] ?? null;
        if ($asset === null || $asset->tracked || $asset->token === '') {
            return;
        }
        FileRecords::note($assetId, [FileName::randomPart($asset)]);
        foreach (array_unique([$asset->attachmentId, ...AttachmentFiles::holding($asset->token)]) as $attachmentId) {
            self::noteAttachment($assetId, $attachmentId);
        }
        // 0.1.0 recorded a use only if the file's name had the token, so the others have to be searched for.
        foreach (FileRecords::of($assetId) as $record) {
            if (!str_contains($record->name, $asset->token)) {
                Usage::search($asset, $record->name);
            }
        }
        Assets::markTracked($assetId);
    }
}
