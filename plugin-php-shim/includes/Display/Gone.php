<?php

declare(strict_types=1);

namespace YhaBridge\Display;

use YhaBridge\Ledger\Ledger;
use YhaBridge\Posts\OwnSave;

/** A cancelled story's address answers 410 with the theme's "not found" page, also after the trash is emptied. */
final class Gone
{
    public static function answerIfCancelled(): void
    {
        if (!is_404() || !self::isCancelled((string) get_query_var('name'), (int) get_query_var('p'))) {
            return;
        }
        remove_action('template_redirect', 'wp_old_slug_redirect');
        remove_action('template_redirect', 'redirect_canonical');
        status_header(410);
    }

    /**
     * The trash frees a slug, and headlines recur, so links to a cancelled story would lead to a later one. An
     * editor's own post may take the address, to retract the story there.
     */
    public static function keepFromOtherStories(
        string $slug,
        int|string|null $postId,
        string $status,
        string $type,
        int|string|null $parent,
    ): string {
        $post = $postId ? get_post($postId) : null;
        $hasIt = $post?->post_name === $slug && !in_array($post->post_status, ['draft', 'pending'], true);
        $mayClash = !$hasIt && $status !== 'trash' && $type !== 'attachment' && self::isCancelled($slug, 0);
        if (!$mayClash || !($post === null ? OwnSave::active() : Ledger::numberOf($post->ID) !== null)) {
            return $slug;
        }
        return wp_unique_post_slug("$slug-2", $postId, $status, $type, $parent);
    }

    private static function isCancelled(string $slug, int $postId): bool
    {
        global $wpdb;
        if ($slug === '' && $postId === 0) {
            return false;
        }
        $address = $postId === 0
            ? $wpdb->prepare('cancelled_slug = %s', $slug)
            : $wpdb->prepare('(post_id = %d OR deleted_post_id = %d)', $postId, $postId);
        $table = Ledger::table();
        return $wpdb->get_var("SELECT 1 FROM $table WHERE cancelled = 1 AND $address LIMIT 1") !== null;
    }
}
