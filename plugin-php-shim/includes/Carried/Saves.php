<?php

declare(strict_types=1);

namespace YhaBridge\Carried;

use WP_Post;
use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Link\Bridge;
use YhaBridge\OtherPlugins\Polylang;
use YhaBridge\Posts\OwnSave;

/** Notes which posts the bridge has to read. It looks in them for the words and photos of stories. */
final class Saves
{
    public static function isWatched(string $postType): bool
    {
        return $postType !== 'attachment' && is_post_type_viewable($postType);
    }

    public static function afterSave(mixed $postId, mixed $post, mixed $isUpdate = true): void
    {
        if (!self::concerns($post) || $post->post_status === 'auto-draft') {
            return;
        }
        if (!OwnSave::active()) {
            Carriers::noteSave($post->ID, self::nowMs());
            Bridge::nudgeAtEnd();
        } elseif ($isUpdate && Carriers::markUnread($post->ID)) {
            // The plugin's own save adds nobody's words, but it may take a photo out or trash the post.
            Bridge::nudgeAtEnd();
        }
    }

    /** A post can be named as a translation from the original's screen, and is not saved itself then. */
    public static function afterTermsSet(int $postId, mixed $terms, mixed $ids, string $taxonomy): void
    {
        if ($taxonomy === Polylang::TRANSLATIONS) {
            self::afterSave($postId, get_post($postId));
        }
    }

    public static function afterDeletion(mixed $postId, mixed $post = null): void
    {
        if (self::concerns($post) && Carriers::markUnread($post->ID)) {
            Bridge::nudgeAtEnd();
        }
    }

    /** For the posts that people saved shortly before the plugin was installed or upgraded. */
    public static function noteRecent(): void
    {
        global $wpdb;
        $records = Database::select(
            "SELECT ID, post_type, post_modified_gmt FROM $wpdb->posts
            WHERE post_modified_gmt > %s AND post_status IN ('publish', 'future', 'draft', 'pending', 'private')
            AND NOT EXISTS (SELECT 1 FROM " . Carriers::table() . ' WHERE post_id = ID)
            AND (NOT EXISTS (SELECT 1 FROM ' . Ledger::table() . " WHERE post_id = ID)
                OR EXISTS (SELECT 1 FROM $wpdb->postmeta WHERE post_id = ID AND meta_key = '_edit_lock'))",
            gmdate('Y-m-d H:i:s', Carriers::recalledSince()),
        );
        foreach ($records as ['ID' => $postId, 'post_type' => $type, 'post_modified_gmt' => $modified]) {
            // An upgrade runs before other plugins have registered their types.
            if (self::isWatched($type) || !post_type_exists($type)) {
                Carriers::noteSave((int) $postId, Instant::ofPostDate($modified) * 1000);
            }
        }
    }

    public static function nowMs(): int
    {
        return (int) (microtime(true) * 1000);
    }

    private static function concerns(mixed $post): bool
    {
        return $post instanceof WP_Post && self::isWatched($post->post_type) && !Database::isSisterSiteWithoutPlugin();
    }
}
