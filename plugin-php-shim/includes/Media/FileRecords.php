<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Database;

/** The table of every file that an asset has had. A file is entered before it exists, so PHP may die at any step. */
final class FileRecords
{
    private const NAME_BYTES = 190;

    /** @return list<FileRecord> */
    public static function of(string $assetId): array
    {
        return self::where('asset_id', [$assetId]);
    }

    /**
     * @param 'asset_id'|'name'|'attachment_id' $column
     * @param list<string|int> $values
     * @return list<FileRecord>
     */
    public static function where(string $column, array $values): array
    {
        if ($values === []) {
            return [];
        }
        $list = Database::literals(array_map(self::indexed(...), $values));
        return array_map(static fn (array $row): FileRecord => new FileRecord(
            $row['asset_id'],
            $row['stem'],
            (int) $row['attachment_id'],
            (int) $row['state'],
        ), Database::select('SELECT * FROM ' . Schema::files() . " WHERE $column IN ($list)"));
    }

    /** @param list<string> $paths */
    public static function note(string $assetId, array $paths, int $attachmentId = 0): void
    {
        $known = array_column(self::of($assetId), null, 'stem');
        foreach (self::stemsOf($paths) as $stem) {
            $record = $known[$stem] ?? null;
            $state = $record?->state === FileRecord::CONDEMNED ? FileRecord::CONDEMNED : FileRecord::KEPT;
            if ([$record?->state, $record?->attachmentId] !== [$state, $attachmentId]) {
                self::save(new FileRecord($assetId, $stem, $attachmentId, $state));
            }
        }
    }

    /** Call it under the asset's lock. Files::deleteCondemned does the slow part afterwards. */
    public static function condemnAll(string $assetId): void
    {
        $sql = 'UPDATE ' . Schema::files() . ' SET state = %d WHERE asset_id = %s AND state = %d';
        Database::execute($sql, FileRecord::CONDEMNED, $assetId, FileRecord::KEPT);
    }

    /** Condemns what the attachment had before its present file. Editors' crops are theirs, and stay. */
    public static function condemnReplaced(Asset $asset): void
    {
        $present = self::stemsOf([FileName::randomPart($asset), ...AttachmentFiles::of($asset->attachmentId)]);
        foreach (self::of($asset->id) as $record) {
            $isOwn = in_array($record->attachmentId, [0, $asset->attachmentId], true);
            if ($isOwn && $record->state === FileRecord::KEPT && !in_array($record->stem, $present, true)) {
                self::save(new FileRecord($asset->id, $record->stem, 0, FileRecord::CONDEMNED));
            }
        }
    }

    public static function markDeleted(FileRecord $record): void
    {
        self::save(new FileRecord($record->assetId, $record->stem, $record->attachmentId, FileRecord::DELETED));
    }

    /** A plugin that renames uploads may have given a plain name to someone else's file too, or since. */
    public static function isContested(FileRecord $record): bool
    {
        global $wpdb;
        if (FileName::isDistinctive($record->name)) {
            return false;
        }
        $owners = Database::select(
            "SELECT post_id, meta_value FROM $wpdb->postmeta
            WHERE meta_key = '_wp_attached_file' AND meta_value LIKE %s AND post_id <> %d",
            $wpdb->esc_like($record->stem) . '%',
            $record->attachmentId,
        );
        return in_array($record->stem, self::stemsOf(array_column($owners, 'meta_value')), true);
    }

    private static function save(FileRecord $record): void
    {
        Database::execute(
            'REPLACE INTO ' . Schema::files() . ' (asset_id, stem, name, attachment_id, state)
            VALUES (%s, %s, %s, %d, %d)',
            $record->assetId,
            $record->stem,
            self::indexed($record->name),
            $record->attachmentId,
            $record->state,
        );
    }

    /**
     * @param list<string> $paths
     * @return list<string>
     */
    private static function stemsOf(array $paths): array
    {
        $stemOf = static fn (string $path): string => FileName::stem(_wp_relative_upload_path($path));
        return array_values(array_unique(array_map($stemOf, $paths)));
    }

    private static function indexed(string|int $value): string
    {
        return mb_strcut((string) $value, 0, self::NAME_BYTES);
    }
}
