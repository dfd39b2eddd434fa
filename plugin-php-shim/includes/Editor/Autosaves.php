<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use WP_Post;
use YhaBridge\Guards\LockedSave;
use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Merge\Text;
use YhaBridge\Posts\OwnSave;

/**
 * Core deletes an autosave that is older than its post, so a correction would discard an editor's unsaved typing.
 * This dates such autosaves after the correction.
 */
final class Autosaves
{
    public static function keepOnOffer(int $postId, WP_Post $after, WP_Post $before): void
    {
        global $wpdb;
        if ($after->post_type === 'revision' || (!OwnSave::active() && Ledger::numberOf($postId) === null)) {
            return;
        }
        $before = OwnSave::active() ? $before : LockedSave::of($postId)?->stored ?? $before;
        $autosaves = Database::select(
            "SELECT * FROM $wpdb->posts WHERE post_parent = %d AND post_name = %s AND post_modified_gmt >= %s",
            $postId,
            "$postId-autosave-v1",
            $before->post_modified_gmt,
        );
        $isOwnText = !OwnSave::active() && !Text::ofPost($after)->equals(Text::ofPost($before));
        $savedAt = strtotime("$after->post_modified_gmt UTC");
        foreach ($autosaves as $record) {
            $autosave = new WP_Post((object) $record);
            $isSuperseded = $isOwnText && (int) $autosave->post_author === get_current_user_id();
            $hasNothingNew = $isSuperseded || Text::ofPost($autosave)->readsAs(Text::ofPost($before));
            self::date($autosave, gmdate('Y-m-d H:i:s', $savedAt + ($hasNothingNew ? -1 : 1)));
        }
    }

    /** Core counts in seconds, and takes an autosave from the very second of a correction for an older one. */
    public static function keepNewer(int $autosaveId, WP_Post $autosave): void
    {
        $post = wp_is_post_autosave($autosave) ? get_post($autosave->post_parent) : null;
        if ($post === null || $autosave->post_modified_gmt > $post->post_modified_gmt) {
            return;
        }
        if (Ledger::numberOf($post->ID) !== null) {
            self::date($autosave, gmdate('Y-m-d H:i:s', strtotime("$post->post_modified_gmt UTC") + 1));
        }
    }

    private static function date(WP_Post $autosave, string $gmt): void
    {
        global $wpdb;
        $sql = "UPDATE $wpdb->posts SET post_modified = %s, post_modified_gmt = %s WHERE ID = %d";
        Database::execute($sql, get_date_from_gmt($gmt), $gmt, $autosave->ID);
        clean_post_cache($autosave->ID);
    }
}
