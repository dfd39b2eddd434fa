<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\OtherPlugins\OffloadMedia;
use YhaBridge\Posts\SaveFailure;

/**
 * Deletes the files whose records are marked for it. Other plugins' hooks may make that slow, so callers must hold
 * neither an asset's nor a story's lock.
 */
final class Files
{
    /** Deletes the attachments, their files in every size, and the copies of those. It is safe to repeat. */
    public static function deleteCondemned(string $assetId): void
    {
        $records = FileRecords::of($assetId);
        $inState = static fn (int $state): array
            => array_filter($records, static fn (FileRecord $record): bool => $record->state === $state);
        [$condemned, $kept] = [$inState(FileRecord::CONDEMNED), $inState(FileRecord::KEPT)];
        if ($condemned === []) {
            return;
        }
        // An upload that is under way may still write sizes, so then the records stay marked for the next run.
        $isFinal = self::unlessUploading($assetId, static fn (): bool => true);
        $tokens = self::tokensOf($condemned);
        $found = array_merge(...array_map(AttachmentFiles::holding(...), array_diff($tokens, self::tokensOf($kept))));
        foreach (array_unique(array_filter([...array_column($condemned, 'attachmentId'), ...$found])) as $id) {
            self::deleteAttachment($id);
        }
        self::sweep($condemned, $tokens, $kept);
        if ($isFinal) {
            array_map(FileRecords::markDeleted(...), $condemned);
        }
    }

    /**
     * Finishes a change of file: every post is pointed at the attachments' present files, and the old ones go.
     *
     * @param array<int> $attachmentIds
     * @param list<string> $oldFiles
     * @param list<string> $keptNames Copies that other plugins made under these names stay.
     */
    public static function retire(Asset $asset, array $attachmentIds, array $oldFiles, array $keptNames = []): void
    {
        $present = array_merge(...array_map(AttachmentFiles::of(...), $attachmentIds));
        FileRecords::condemnEarlier($asset->id, $attachmentIds, [...$keptNames, ...$present]);
        $traces = new Traces($asset);
        try {
            Rewrite::everywhere($traces, Markup::withCurrentFile(...), Usage::featuring($traces));
        } finally {
            // Some plugins that offload media hear of each file through this function, even with no local copy left.
            array_map('wp_delete_file', array_diff($oldFiles, $present));
            self::deleteCondemned($asset->id);
        }
        foreach ($attachmentIds as $id) {
            if (!OffloadMedia::deleteNoted($id, $present)) {
                throw new SaveFailure(
                    "The earlier files of attachment $id are still in WP Offload Media's bucket. Check that its key "
                    . 'may delete there, then replay.',
                );
            }
        }
    }

    /** Runs $work and returns its result, or returns null at once while another request is uploading the asset. */
    public static function unlessUploading(string $assetId, callable $work): mixed
    {
        try {
            return Lock::run("upload:$assetId", $work, 0);
        } catch (LockTimeout) {
            return null;
        }
    }

    private static function deleteAttachment(int $attachmentId): void
    {
        clean_post_cache($attachmentId);
        if (get_post_type($attachmentId) !== 'attachment') {
            return;
        }
        do_action('yha_bridge_before_media_change', $attachmentId);
        OffloadMedia::beforeDeletion($attachmentId);
        if (wp_delete_attachment($attachmentId, true) === false) {
            throw new SaveFailure("WordPress did not delete attachment $attachmentId.");
        }
    }

    /**
     * Core deletes only the sizes that it has on record: not those of a run that died, nor an optimizer's copies.
     *
     * @param array<FileRecord> $condemned
     * @param list<string> $tokens
     * @param array<FileRecord> $kept
     */
    private static function sweep(array $condemned, array $tokens, array $kept): void
    {
        $ours = array_filter($condemned, static fn (FileRecord $record): bool => !FileRecords::isContested($record));
        $keptNames = array_filter(array_column($kept, 'name'), FileName::tokensIn(...));
        $clues = [...$tokens, ...array_column($ours, 'name')];
        $folders = array_map(static fn (FileRecord $record): string => $record->folder(), $condemned);
        foreach (FileSearch::around(array_values(array_unique($folders))) as $path) {
            $name = substr($path, strrpos($path, '/') + 1);
            if (!self::holdsAny($name, $clues)) {
                continue;
            }
            $isAtPath = static fn (FileRecord $record): bool => $record->isAt(FileName::stem($path));
            $isCopy = self::holdsAny($name, $tokens) && !self::holdsAny($name, $keptNames);
            if (($isCopy || array_filter($ours, $isAtPath)) && is_file($path)) {
                wp_delete_file($path);
            }
        }
    }

    /**
     * @param array<FileRecord> $records
     * @return list<string>
     */
    private static function tokensOf(array $records): array
    {
        return FileName::tokensIn(implode(' ', array_column($records, 'name')));
    }

    /** @param array<string> $parts */
    private static function holdsAny(string $name, array $parts): bool
    {
        return str_replace($parts, '', $name) !== $name;
    }
}
