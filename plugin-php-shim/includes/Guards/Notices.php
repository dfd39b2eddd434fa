<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

/** Tells a person why a post did not go public, on whichever screen they used. */
final class Notices
{
    private const KEEP_SECONDS = 5 * MINUTE_IN_SECONDS;
    /** By this class the story panel removes a notice whose reason has passed. */
    private const MARK = 'yha-refused-save';

    /** @var array<int, string> By post id. */
    private static array $messages = [];

    public static function add(int $postId, string $message): void
    {
        self::$messages[$postId] = $message;
        // A form is answered by a redirect, so the message has to wait for the next page.
        if (is_admin() && !wp_doing_ajax()) {
            set_transient(self::transient(), self::$messages, self::KEEP_SECONDS);
        }
    }

    /** This request's message about the post, for a caller that puts it before the person. */
    public static function toShowNow(int $postId): ?string
    {
        $message = self::$messages[$postId] ?? null;
        if ($message !== null) {
            UsageNote::onMessageShown($postId, $message);
        }
        return $message;
    }

    public static function show(): void
    {
        $messages = get_transient(self::transient());
        if (!$messages) {
            return;
        }
        delete_transient(self::transient());
        foreach ($messages as $postId => $message) {
            UsageNote::onMessageShown($postId, $message);
            $html = sprintf('<strong>%s</strong>: %s', esc_html(get_the_title($postId)), esc_html($message));
            wp_admin_notice($html, ['type' => 'warning', 'dismissible' => true, 'additional_classes' => [self::MARK]]);
        }
    }

    /**
     * Quick Edit redraws one row and has no other place for a message.
     *
     * @param array<string, string> $states
     * @return array<string, string>
     */
    public static function addToQuickEditRow(array $states, ?\WP_Post $post): array
    {
        $message = $post === null ? null : self::toShowNow($post->ID);
        return $message === null ? $states : $states + ['yha_bridge' => esc_html($message)];
    }

    /** Drops core's "Post published". A post in the trash cannot be opened, so the list is shown instead. */
    public static function redirectClassicEditor(string $location, int $postId): string
    {
        if (!isset(self::$messages[$postId])) {
            return $location;
        }
        return get_post_status($postId) === 'trash'
            ? add_query_arg('post_type', get_post_type($postId), admin_url('edit.php'))
            : remove_query_arg('message', $location);
    }

    private static function transient(): string
    {
        return 'yha_bridge_notices_' . get_current_user_id();
    }
}
