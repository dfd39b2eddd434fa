<?php

declare(strict_types=1);

namespace YhaBridge\Keeping;

use YhaBridge\Display\StoryTimes;
use YhaBridge\Hooks\Hook;
use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Ledger\PublicTexts;
use YhaBridge\Ledger\Row;
use YhaBridge\Posts\Orphan;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Posts\Schedule;

/** Records what readers can see of a story whenever that changes, with the times of first publication and update. */
final class Publication
{
    /** The row of the story whose post is being created. */
    private static ?Row $creating = null;

    /**
     * Runs the save that creates a story's post. The time of publication is stored together with the post's id, and
     * nothing is read back, because most stories take this way.
     *
     * @param callable(): int $insert
     */
    public static function duringCreation(Row $row, callable $insert): int
    {
        $noteTime = static function (string $status, string $oldStatus, \WP_Post $post) use ($row): void {
            if ($post->guid === Orphan::guid($row->no) && Schedule::isPublic($status)) {
                $row->publishedAt ??= min((int) get_post_timestamp($post), time());
            }
        };
        self::$creating = $row;
        try {
            return Hook::during('transition_post_status', $noteTime, PHP_INT_MIN, $insert);
        } finally {
            self::$creating = null;
        }
    }

    /**
     * A post may have become public or changed unobserved: before an upgrade or an adoption, or while the plugin was
     * off. That text is recorded before a save replaces it.
     */
    public static function beforeSave(int $postId): void
    {
        self::record($postId, isFound: true);
    }

    /** Core fires this hook for every save, whether or not the status changes. */
    public static function onSave(string $status, string $oldStatus, \WP_Post $post): void
    {
        if ($oldStatus !== 'new') {
            self::record($post->ID, isFound: false);
        } elseif (self::$creating?->postId === $post->ID) {
            self::recordOf(self::$creating, $post, isFound: false);
        }
    }

    /** The REST API sets the featured image after the save itself, when the story's lock is free again. */
    public static function afterRestSave(int $postId): void
    {
        $no = defined('REST_REQUEST') && !OwnSave::active() ? Ledger::numberOf($postId) : null;
        if ($no === null) {
            return;
        }
        try {
            Lock::run($no, static fn () => self::record($postId, isFound: false));
        } catch (LockTimeout) {
            // The save has succeeded, and the next one records the image.
        }
    }

    private static function record(int $postId, bool $isFound): void
    {
        $mayBeStory = !in_array(get_post_type($postId), ['revision', 'attachment'], true);
        $row = $mayBeStory ? Ledger::findByPost($postId) : null;
        $post = $row?->post();
        if ($post !== null) {
            self::recordOf($row, $post, $isFound);
        }
    }

    private static function recordOf(Row $row, \WP_Post $post, bool $isFound): void
    {
        $isPublic = Schedule::isPublic($post->post_status);
        if (!$isPublic && $row->publishedAt === null) {
            return;
        }
        $shown = $isPublic
            ? ['text' => VisibleText::of($post), 'address' => self::address($post)]
            : ['text' => null, 'address' => null];
        $earlier = PublicTexts::newest($row->no, 2);
        if ($earlier !== [] && array_intersect_key($earlier[0], $shown) === $shown) {
            return;
        }
        if ($isPublic) {
            $lastPublic = current(array_filter($earlier, static fn (array $line): bool => $line['text'] !== null));
            self::setTimes($row, $post, $shown['text'], $lastPublic ?: null, $isFound);
        }
        PublicTexts::add($row->no, $shown + [
            'at' => Instant::format(time()),
            'isFound' => $isFound,
            'actor' => !$isFound && is_user_logged_in() ? wp_get_current_user()->display_name : null,
        ]);
    }

    /** Core renames a post that is on its way to the trash while it is still public. */
    private static function address(\WP_Post $post): string
    {
        return str_replace('__trashed', '', (string) get_permalink($post));
    }

    private static function setTimes(Row $row, \WP_Post $post, array $text, ?array $before, bool $isFound): void
    {
        if ($row->publishedAt === null) {
            [$published, $updated] = StoryTimes::ofUnrecorded($post, isCorrected: $row->correctedAt !== null);
            $row->publishedAt = min($published, time());
            $row->updatedAt = $isFound ? $updated : null;
        } elseif ($before !== null && self::isUpdate($before, $text)) {
            $changedAt = $isFound ? (int) Instant::ofPostDate($post->post_modified_gmt) : time();
            $row->updatedAt = max($changedAt, $row->updatedAt ?? $row->publishedAt);
        }
        Ledger::save($row);
    }

    private static function isUpdate(array $before, array $text): bool
    {
        $isSettling = !$before['isFound'] && time() < Instant::parse($before['at']) + StoryTimes::SETTLING_SECONDS;
        return $isSettling ? !VisibleText::haveSameProse($before['text'], $text) : $before['text'] !== $text;
    }
}
