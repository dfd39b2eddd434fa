<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Posts\Orphan;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Posts\Schedule;
use YhaBridge\Terms\StoryTerms;

/** Guards the ways to publish that skip the save filters: WP-Cron and `wp_publish_post`. */
final class PublishGuard
{
    /** A stopped bridge may have missed a cancellation, so only it or a person releases a scheduled story. */
    public static function onCronEvent(int|string|\WP_Post $post): void
    {
        if (Orphan::storyOf((int) ($post->ID ?? $post)) === null) {
            check_and_publish_future_post($post);
        }
    }

    public static function personIsActing(): bool
    {
        return !OwnSave::active() && !wp_doing_cron() && (is_user_logged_in() || defined('WP_CLI'));
    }

    public static function onTransition(string $status, string $oldStatus, \WP_Post $post): void
    {
        $oldStatus = LockedSave::of($post->ID)?->statusBefore($oldStatus) ?? $oldStatus;
        $no = $status === $oldStatus || $oldStatus === 'new' ? null : Orphan::storyOf($post->ID);
        if ($no === null) {
            return;
        }
        if (Schedule::isPublic($status)) {
            if (!self::admit($no, $oldStatus, $post)) {
                return;
            }
            Ledger::fixSlug($no);
            StoryTerms::release(Ledger::find($no));
        }
        Activity::onStatusChange($no, $oldStatus, $status);
    }

    private static function admit(string $no, string $oldStatus, \WP_Post $post): bool
    {
        // The first check takes no lock, so that a forbidden post does not stay public while we wait for one.
        $check = static fn (): bool => self::isAllowed($no, $oldStatus, $post);
        try {
            return $check() && Lock::run($no, $check);
        } catch (LockTimeout) {
            self::undo($post, $oldStatus);
            return false;
        }
    }

    private static function isAllowed(string $no, string $oldStatus, \WP_Post $post): bool
    {
        $row = Ledger::find($no);
        $refusal = Refusal::of($row)
            ?? (UsageNote::stops($row, $oldStatus, $post->post_status) ? Refusal::usageNote($row) : null);
        if ($refusal === null && ($oldStatus !== 'future' || OwnSave::active() || self::personIsActing())) {
            return true;
        }
        $withdrawn = EMPTY_TRASH_DAYS ? 'trash' : 'draft';
        self::undo($post, $row->cancelled ? $withdrawn : $oldStatus);
        if ($refusal !== null) {
            $refusal->record($row);
            Notices::add($post->ID, $refusal->message);
        }
        return false;
    }

    /** `wp_publish_post` has no filter. The hooks that follow still fire, but get the post with its real status. */
    private static function undo(\WP_Post $post, string $status): void
    {
        global $wpdb;
        $hidden = Schedule::isPublic($status) ? 'draft' : $status;
        $sql = "UPDATE $wpdb->posts SET post_status = %s WHERE ID = %d AND post_status = %s";
        Database::execute($sql, $hidden, $post->ID, $post->post_status);
        clean_post_cache($post);
        $post->post_status = $hidden;
    }
}
