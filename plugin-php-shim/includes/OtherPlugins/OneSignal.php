<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

use WP_Post;
use YhaBridge\Ledger\Instant;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Posts\Schedule;

/**
 * The push for a scheduled post waits on OneSignal's servers, with the time and headline that the post had. Its plugin
 * follows a change only when a user makes it, so a push would break an embargo that the agency has extended.
 */
final class OneSignal
{
    private const PUSH_KEY = 'os_notification_id';
    private const CHOICES_KEY = 'os_meta';

    public static function onUpdate(int $postId, WP_Post $after, WP_Post $before): void
    {
        if ($before->post_status !== 'future' || !OwnSave::active()) {
            return;
        }
        $push = (string) get_post_meta($postId, self::PUSH_KEY, true);
        $dueAt = (int) Instant::ofPostDate($before->post_date_gmt);
        $changed = static fn (string $field): bool => $after->$field !== $before->$field;
        $choices = get_post_meta($postId, self::CHOICES_KEY, true);
        $isOutdated = (!empty($choices['os_title']) || !empty($choices['os_content']))
            && array_filter(['post_title', 'post_excerpt', 'post_content'], $changed);
        if ($isOutdated) {
            // An editor's own wording cannot follow a correction. This also stops a push that is about to return.
            update_post_meta($postId, self::CHOICES_KEY, wp_slash(array_diff_key($choices, ['os_update' => true])));
        }
        if ($push !== '' && ($isOutdated || array_filter(['post_status', 'post_date_gmt', 'post_title'], $changed))) {
            self::withdraw($postId, $push, $dueAt);
        }
    }

    /** It is tried every minute, until OneSignal answers or the push has gone out. */
    public static function withdraw(int $postId, string $push, int $dueAt): void
    {
        if ($dueAt <= time() || !function_exists('onesignal_cancel_notification')) {
            return;
        }
        if (!onesignal_cancel_notification($push)) {
            wp_schedule_single_event(time() + MINUTE_IN_SECONDS, 'yha_bridge_withdraw_push', func_get_args());
        } elseif (delete_post_meta($postId, self::PUSH_KEY, $push)) {
            // OneSignal's plugin sends nothing during a REST request.
            wp_schedule_single_event(time(), 'yha_bridge_schedule_push', [$postId]);
        }
    }

    public static function scheduleAgain(WP_Post $post): void
    {
        $choices = get_post_meta($post->ID, self::CHOICES_KEY, true);
        $isWanted = !empty($choices['os_update']) && Schedule::isPublicOrScheduled($post->post_status)
            && !get_post_meta($post->ID, self::PUSH_KEY, true);
        if ($isWanted && function_exists('onesignal_create_notification')) {
            onesignal_create_notification($post, array_filter([
                'title' => $choices['os_title'] ?? null,
                'content' => $choices['os_content'] ?? null,
                'segment' => $choices['os_segment'] ?? null,
                'mobile_url' => $choices['os_mobile_url'] ?? null,
            ]));
        }
    }
}
