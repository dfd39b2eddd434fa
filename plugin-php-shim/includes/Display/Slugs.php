<?php

declare(strict_types=1);

namespace YhaBridge\Display;

use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Posts\Schedule;
use YhaBridge\Posts\Withholding;

/** Keeps a story's slug from clashing with a page, a reserved path or a cancelled story. Other posts are left alone. */
final class Slugs
{
    /** The web server or core answers these before any post is looked for. */
    private const RESERVED = ['wp-admin', 'wp-content', 'wp-includes', 'wp-json'];

    /** Core would search the trash for a new story's slug, and rename a post that has it. The story gives way. */
    public static function leaveTrashAlone(mixed $mayRename): mixed
    {
        return OwnSave::isNamingStory() ? false : $mayRename;
    }

    /** Core would rename a published story for a later draft with the same headline. Null lets core decide. */
    public static function keepPublished(mixed $verdict, string $slug, int|string|null $postId): mixed
    {
        $post = $postId ? get_post($postId) : null;
        if ($slug === '' || $post?->post_name !== $slug || $post->post_type === 'attachment') {
            return $verdict;
        }
        $row = Ledger::findByPost($post->ID);
        $isKnown = $row !== null && (Schedule::isPublic($post->post_status) || Withholding::wasPublic($row, $post));
        return $verdict ?? ($isKnown ? $slug : null);
    }

    public static function avoidTaken(
        string $slug,
        int|string|null $postId,
        string $status,
        string $type,
        int|string|null $parent,
    ): string {
        $post = $postId ? get_post($postId) : null;
        $hasIt = $post?->post_name === $slug && !in_array($post->post_status, ['draft', 'pending'], true);
        if ($hasIt || $status === 'trash' || $type === 'attachment') {
            return $slug;
        }
        $isStory = $post === null ? OwnSave::isNamingStory() : Ledger::numberOf($post->ID) !== null;
        // The trash frees a slug, and headlines recur, so links to a cancelled story would lead to a later one.
        $isTaken = $isStory && (Gone::isCancelled($slug, 0) || ($type === 'post' && self::leadsElsewhere($slug)));
        return $isTaken ? wp_unique_post_slug("$slug-2", $postId, $status, $type, $parent) : $slug;
    }

    /** Core keeps slugs unique within a type only. A page wins an address that has no number to tell them apart. */
    private static function leadsElsewhere(string $slug): bool
    {
        global $wpdb;
        $structure = (string) get_option('permalink_structure');
        if (!preg_match('#%postname%/?$#', $structure) || preg_match('/%(year|post_id)%/', $structure)) {
            return false;
        }
        $pages = "SELECT ID FROM $wpdb->posts WHERE post_name = %s AND post_type IN ('page', 'attachment') LIMIT 1";
        return in_array($slug, self::RESERVED, true) || Database::select($pages, $slug) !== [];
    }
}
