<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Guards\Notices;
use YhaBridge\Guards\UsageNote;
use YhaBridge\Hooks\Hook;
use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Row;
use YhaBridge\Posts\OwnSave;

/** What editors do to posts from the desk. Each save is the user's own, so the guards and the journal apply. */
final class PostActions
{
    /** For each action, its outcome by the status that the post has afterwards. */
    public const OUTCOMES = [
        'publish' => ['publish' => 'published', 'future' => 'scheduled'],
        'dismiss' => ['trash' => 'dismissed', 'deleted' => 'deleted'],
        'restore' => ['draft' => 'restored', 'pending' => 'restored', 'future' => 'scheduled'],
    ];

    public static function mayPublish(\WP_Post $post): bool
    {
        return current_user_can('edit_post', $post->ID) && current_user_can('publish_post', $post->ID);
    }

    /** Why WordPress would not let this user do it, whatever the bridge says. */
    public static function obstacle(string $action, Row $row, \WP_Post $post): ?string
    {
        $mayDelete = current_user_can('delete_post', $post->ID);
        return self::obstacleToAny($row, $post) ?? match ($action) {
            'publish' => self::mayPublish($post) ? null : __('You are not allowed to publish it.', 'yha-bridge'),
            'dismiss' => $mayDelete ? null : __('You are not allowed to dismiss it.', 'yha-bridge'),
            'restore' => $mayDelete ? null : __('You are not allowed to restore it.', 'yha-bridge'),
        };
    }

    public static function obstacleToAny(Row $row, \WP_Post $post): ?string
    {
        require_once ABSPATH . 'wp-admin/includes/post.php';
        $colleague = wp_check_post_lock($post->ID);
        return match (true) {
            $row->cancelled => __('The agency has cancelled it.', 'yha-bridge'),
            /* translators: %s: a person's name */
            (bool) $colleague => sprintf(__('%s is editing it.', 'yha-bridge'), get_userdata($colleague)->display_name),
            default => null,
        };
    }

    /**
     * The outcome follows the status that the post really has afterwards, since any plugin may have changed the save.
     *
     * @param bool $isNoteRead The user has answered the bridge's question about the usage note, if there is one.
     * @return array<string, string>
     */
    public static function carryOut(string $action, ?Row $row, bool $isNoteRead): array
    {
        $post = $row?->post();
        if ($post === null) {
            return self::refused(__('It has no post.', 'yha-bridge'));
        }
        $isOpen = !in_array($post->post_status, ['publish', 'private', 'trash'], true);
        if ($action === 'restore' ? $post->post_status !== 'trash' : !$isOpen) {
            return self::refused(__('Someone has changed its status meanwhile.', 'yha-bridge'));
        }
        if ($action === 'publish' && $isNoteRead) {
            UsageNote::markShown($row);
        }
        // Only the status changes. Kses would otherwise strip an iframe that a colleague was allowed to add.
        OwnSave::keepingText(static fn () => match ($action) {
            'publish' => wp_update_post(['ID' => $post->ID, 'post_status' => 'publish']),
            'dismiss' => wp_trash_post($post->ID),
            'restore' => self::restore($post),
        });
        $outcome = self::OUTCOMES[$action][$row->post()?->post_status ?? 'deleted'] ?? null;
        $unexplained = __('WordPress did not make the change. Try it in the editor.', 'yha-bridge');
        return $outcome ? ['outcome' => $outcome] : self::refused(Notices::toShowNow($post->ID) ?? $unexplained);
    }

    /** @return array<string, string> */
    public static function refused(string $message): array
    {
        return ['outcome' => 'refused', 'message' => $message];
    }

    /** @return array<string, string> */
    public static function busy(): array
    {
        return self::refused(__('It is being changed at this moment. Try again.', 'yha-bridge'));
    }

    private static function restore(\WP_Post $post): void
    {
        // Core restores every post as a draft. This keeps "pending", and "future" unless the date has passed, which
        // would publish it.
        $isDue = (Instant::ofPostDate($post->post_date_gmt) ?? 0) < time() + MINUTE_IN_SECONDS;
        $asItWas = static fn (string $status, int $id, string $previous): string
            => $previous === 'pending' || ($previous === 'future' && !$isDue) ? $previous : $status;
        Hook::during('wp_untrash_post_status', $asItWas, 10, static fn () => wp_untrash_post($post->ID));
    }
}
