<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Posts\Schedule;

/**
 * Nobody publishes or schedules a story before being shown its usage note, in its present words. The desk and the
 * editing screens show it beforehand. A person's other ways are refused once, with the note as the reason.
 */
final class UsageNote
{
    public const SHOWN = 'yha_bridge_notes_shown';

    private const MOST_REMEMBERED = 200;

    public static function stops(Row $row, string $from, string $to): bool
    {
        $publishes = $from !== $to && !Schedule::isPublic($from) && Schedule::isPublicOrScheduled($to);
        // Undoing a dismissal gives back a decision that was made before.
        $isUndo = $from === 'trash' && did_action('untrash_post');
        // An application password is a program's, and a program has nobody to show the note to.
        $isPerson = is_user_logged_in() && PublishGuard::personIsActing() && !rest_get_authenticated_app_password();
        return $row->usageNote !== null && $publishes && !$isUndo && $isPerson
            && !in_array(self::fingerprint($row), self::shown(), true);
    }

    public static function markShown(Row $row): void
    {
        if ($row->usageNote !== null && !in_array(self::fingerprint($row), self::shown(), true)) {
            $shown = array_slice([...self::shown(), self::fingerprint($row)], -self::MOST_REMEMBERED);
            update_user_option(get_current_user_id(), self::SHOWN, $shown);
        }
    }

    /** A refusal counts only when it reaches the person, and the note may have changed by then. */
    public static function onMessageShown(int $postId, string $message): void
    {
        $row = Ledger::findByPost($postId);
        if ($row?->usageNote !== null && $message === Refusal::usageNote($row)->message) {
            self::markShown($row);
        }
    }

    /** @return list<string> */
    private static function shown(): array
    {
        return get_user_option(self::SHOWN) ?: [];
    }

    private static function fingerprint(Row $row): string
    {
        return md5("$row->no\n$row->usageNote");
    }
}
