<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Posts\SaveFailure;

/** A post that an editor trashed or deleted stays gone until someone asks for a re-import. */
final class Removal
{
    public static function applies(Row $row, ?\WP_Post $post): bool
    {
        return $post === null ? ($row->postId ?? $row->deletedPostId) !== null : $post->post_status === 'trash';
    }

    /** @return string The link's outcome: `updated` when the next write will bring the post back. */
    public static function allowReturn(string $no): string
    {
        $row = Ledger::find($no);
        if ($row === null) {
            return 'absent';
        }
        if ($row->cancelled) {
            return 'cancelled';
        }
        if (!self::applies($row, $row->post())) {
            return 'unchanged';
        }
        $row->reimport = true;
        Ledger::save($row);
        return 'updated';
    }

    /** Takes the post out of the trash, as a draft. Null when it was deleted, and has to be created again. */
    public static function restore(Row $row): ?\WP_Post
    {
        $post = $row->post();
        if ($post === null) {
            return null;
        }
        if ($post->post_status === 'trash' && !OwnSave::run(static fn () => wp_untrash_post($post->ID))) {
            throw new SaveFailure("Another plugin keeps post $post->ID in the trash.");
        }
        $row->reimport = false;
        Ledger::save($row);
        return $row->post();
    }
}
