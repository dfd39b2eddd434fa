<?php

declare(strict_types=1);

namespace YhaBridge\Display;

use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Ledger;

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

    public static function isCancelled(string $slug, int $postId): bool
    {
        global $wpdb;
        if (($slug === '' && $postId === 0) || Database::isSisterSiteWithoutPlugin()) {
            return false;
        }
        $address = $postId === 0
            ? $wpdb->prepare('cancelled_slug = %s', $slug)
            : $wpdb->prepare('(post_id = %d OR deleted_post_id = %d)', $postId, $postId);
        $table = Ledger::table();
        return $wpdb->get_var("SELECT 1 FROM $table WHERE cancelled = 1 AND $address LIMIT 1") !== null;
    }
}
