<?php

declare(strict_types=1);

namespace YhaBridge\Keeping;

use YhaBridge\Hooks\Hook;
use YhaBridge\Ledger\Ledger;

/** Spares a kept post and its revisions from every deletion but an administrator's of that one post. */
final class DeletionGuard
{
    private const SPARED_ARGUMENT = 'yha-spared';

    /** The post that this REST request asks to delete. */
    private static int $namedInRest = 0;
    /** The post that is being deleted. Core removes its time in the trash before it comes to the revisions. */
    private static int $allowed = 0;
    /** How many posts of the Posts list's bulk action were spared. */
    private static int $spared = 0;

    /** Any value but null makes `wp_delete_post` return it at once. */
    public static function spare(mixed $verdict, \WP_Post $given): mixed
    {
        $post = get_post(wp_is_post_revision($given) ?: $given);
        $refusal = $post === null || $post->ID === self::$allowed ? null : self::refusal($post);
        if ($refusal === null) {
            self::$allowed = $post?->ID === $given->ID ? $given->ID : self::$allowed;
            return $verdict;
        }
        if (self::namedInAdmin() === $given->ID) {
            wp_die(esc_html($refusal), '', ['response' => 409, 'back_link' => true]);
        }
        if (($GLOBALS['pagenow'] ?? '') !== 'edit.php' || $given->ID !== $post->ID) {
            return false;
        }
        // The Posts list stops at the first failure, which would leave the rest of the trash unemptied.
        if (self::$spared++ === 0) {
            Hook::filter('wp_redirect', [self::class, 'correctCount']);
        }
        return $given;
    }

    /** This runs once core has checked the user's rights, and gives a reason where core would answer 500. */
    public static function onRestRequest(mixed $result, \WP_REST_Request $request): mixed
    {
        $id = $request->get_method() === 'DELETE' ? (int) ($request->get_url_params()['id'] ?? 0) : 0;
        $post = $id === 0 ? null : get_post($id);
        if ($post === null || rest_get_route_for_post($post) !== untrailingslashit($request->get_route())) {
            return $result;
        }
        self::$namedInRest = $id;
        $refusal = self::refusal($post);
        return $refusal === null ? $result : new \WP_Error('yha_bridge_kept', $refusal, ['status' => 409]);
    }

    public static function correctCount(string $location): string
    {
        wp_parse_str((string) wp_parse_url($location, PHP_URL_QUERY), $query);
        $counts = array_intersect_key($query, ['deleted' => true, 'trashed' => true]);
        $corrected = array_map(static fn (mixed $count): int => max(0, (int) $count - self::$spared), $counts);
        return add_query_arg($corrected + [self::SPARED_ARGUMENT => self::$spared], $location);
    }

    public static function announceSpared(): void
    {
        $count = absint($_GET[self::SPARED_ARGUMENT] ?? 0);
        if ($count === 0) {
            return;
        }
        /* translators: %d: a number of posts */
        $message = _n(
            '%d cancelled story was kept, since it was public or edited. An administrator can delete it on its own.',
            '%d cancelled stories were kept, since they were public or edited. An administrator can delete each one.',
            $count,
            'yha-bridge',
        );
        wp_admin_notice(esc_html(sprintf($message, $count)), ['type' => 'info', 'dismissible' => true]);
    }

    /**
     * @param list<string> $names
     * @return list<string>
     */
    public static function forgetArgument(array $names): array
    {
        return [...$names, self::SPARED_ARGUMENT];
    }

    /** Null when the post may be deleted. */
    private static function refusal(\WP_Post $post): ?string
    {
        $isNamed = in_array($post->ID, [self::$namedInRest, self::namedInAdmin()], true);
        $row = $isNamed && current_user_can('manage_options') ? null : Ledger::findByPost($post->ID);
        $until = $row === null ? null : KeptPost::until($row, $post);
        /* translators: %s: a date */
        $message = __('This cancelled story is kept until %s. Only an administrator can delete it.', 'yha-bridge');
        return $until === null ? null : sprintf($message, wp_date(get_option('date_format'), $until));
    }

    /** The post whose own "Delete Permanently" link was followed. */
    private static function namedInAdmin(): int
    {
        $isDeletion = ($GLOBALS['pagenow'] ?? '') === 'post.php' && ($_GET['action'] ?? '') === 'delete';
        return $isDeletion ? absint($_GET['post'] ?? 0) : 0;
    }
}
