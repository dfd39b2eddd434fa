<?php

declare(strict_types=1);

namespace YhaBridge\Carried;

use WP_Error;
use WP_Post;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Link\Bridge;
use YhaBridge\Media\Rewrite;
use YhaBridge\Merge\Markup;
use YhaBridge\Posts\OwnSave;

/** Adds a story's text and photos to a post: through the editor's own tab, or from the desk as the user's save. */
final class Adding
{
    private const POSTS_OFFERED = 10;

    /**
     * @param array<string, mixed> $order
     * @return array<string, string>|WP_Error
     */
    public static function take(array $order): array|WP_Error
    {
        $taken = Bridge::call('admin/carrying/take', $order);
        return is_wp_error($taken) ? $taken : Excerpt::blocks($taken, $order['no'], $order['version']);
    }

    /**
     * @param array{search?: string} $payload
     * @return list<array<string, mixed>>
     */
    public static function posts(array $payload): array
    {
        $posts = get_posts([
            'post_type' => array_filter(get_post_types(), self::takesText(...)),
            'post_status' => ['publish', 'future', 'draft', 'pending', 'private'],
            's' => $payload['search'] ?? '',
            'search_columns' => ['post_title'],
            'numberposts' => self::POSTS_OFFERED,
        ]);
        $mayEdit = static fn (WP_Post $post): bool => current_user_can('edit_post', $post->ID);
        return array_map(static fn (WP_Post $post): array => [
            'id' => $post->ID,
            'title' => Markup::decode($post->post_title),
            'status' => $post->post_status,
            'editUrl' => get_edit_post_link($post, 'raw'),
        ], array_values(array_filter($posts, $mayEdit)));
    }

    /**
     * @param array{postId: int, order: array<string, mixed>} $payload
     * @return array<string, string>|WP_Error
     */
    public static function append(array $payload): array|WP_Error
    {
        ['postId' => $postId, 'order' => $order] = $payload;
        $result = self::refusal($postId) ?? self::take($order);
        if (is_wp_error($result) || $result['outcome'] !== 'ready') {
            return $result;
        }
        $save = static function () use ($postId, $result, &$failure): void {
            clean_post_cache($postId);
            $failure = self::refusal($postId) ?? self::save(get_post($postId), $result['blocks']);
        };
        try {
            Rewrite::underLock($postId, static fn () => Lock::run("carrier:$postId", $save));
        } catch (LockTimeout) {
            return self::refused(__('It is being changed at this moment. Try again.', 'yha-bridge'));
        }
        return $failure ?? $result;
    }

    private static function save(WP_Post $post, string $blocks): ?WP_Error
    {
        // Core stops making paragraphs of blank lines once a post has a block.
        $content = has_blocks($post) ? $post->post_content : wpautop($post->post_content);
        $fields = ['ID' => $post->ID, 'post_content' => ltrim("$content\n\n$blocks"), 'page_template' => ''];
        // Kses would strip an iframe that a colleague was allowed to add. The new blocks have passed it already.
        $saved = OwnSave::keepingText(static fn () => wp_update_post(wp_slash($fields), true), $post->ID);
        return is_wp_error($saved) ? self::refused($saved->get_error_message()) : null;
    }

    private static function refusal(int $postId): ?WP_Error
    {
        require_once ABSPATH . 'wp-admin/includes/post.php';
        $post = get_post($postId);
        if (!$post || !self::takesText($post->post_type) || !current_user_can('edit_post', $postId)) {
            return new WP_Error('forbidden', __('You are not allowed to do that.', 'yha-bridge'), ['status' => 403]);
        }
        $colleague = wp_check_post_lock($postId);
        $autosave = wp_get_post_autosave($postId);
        $message = match (true) {
            $post->post_status === 'trash' => __('That post is in the trash.', 'yha-bridge'),
            /* translators: %s: a person's name */
            (bool) $colleague
                => sprintf(__('%s has that post open.', 'yha-bridge'), get_userdata($colleague)->display_name),
            self::isOpen($postId) => __('You have that post open. Add the story there, or close it.', 'yha-bridge'),
            $autosave && $autosave->post_modified_gmt > $post->post_modified_gmt
                => __('That post has unsaved work. Open it, and save or discard the work first.', 'yha-bridge'),
            default => null,
        };
        return $message === null ? null : self::refused($message);
    }

    /** Core's own check passes over the user's lock, but their tab would save its text over the addition too. */
    private static function isOpen(int $postId): bool
    {
        $lockedAt = (int) get_post_meta($postId, '_edit_lock', true);
        return $lockedAt > time() - (int) apply_filters('wp_check_post_lock_window', 150);
    }

    private static function takesText(string $postType): bool
    {
        return Saves::isWatched($postType) && post_type_supports($postType, 'editor');
    }

    private static function refused(string $message): WP_Error
    {
        return new WP_Error('not_added', $message, ['status' => 409]);
    }
}
