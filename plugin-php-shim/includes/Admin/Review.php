<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Changes\Comparison;
use YhaBridge\Changes\Settlement;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Merge\Text;

/** The agency's changes that nobody has seen, as the desk shows and settles them. */
final class Review
{
    /**
     * @param array{stories: list<array<string, ?string>>} $payload
     * @return list<array<string, mixed>> Only for the stories that have unseen changes.
     */
    public static function changes(array $payload): array
    {
        return array_values(array_filter(array_map(self::unseenIn(...), array_column($payload['stories'], 'no'))));
    }

    /** @return ?array<string, mixed> */
    public static function unseenIn(string $no): ?array
    {
        $row = Ledger::find($no);
        $post = $row?->unseen && !$row->cancelled ? $row->post() : null;
        return $post && $post->post_status !== 'trash' && current_user_can('edit_post', $post->ID)
            ? ['no' => $no] + Comparison::ofUnseen($row, Text::ofPost($post))
            : null;
    }

    /**
     * @param array{stories: list<array{no: string, id: string}>} $payload
     * @return list<array<string, string>>
     */
    public static function markSeen(array $payload): array
    {
        return array_map(static function (array $story): array {
            ['no' => $no, 'id' => $id] = $story;
            try {
                return ['no' => $no] + Lock::run($no, static fn () => self::markOneSeen($no, $id));
            } catch (LockTimeout) {
                return ['no' => $no] + PostActions::busy();
            }
        }, $payload['stories']);
    }

    /** @return array<string, string> */
    private static function markOneSeen(string $no, string $id): array
    {
        $row = Ledger::find($no);
        $post = $row?->post();
        if ($post === null) {
            return PostActions::refused(__('It has no post.', 'yha-bridge'));
        }
        $refusal = PostActions::obstacleToAny($row, $post) ?? (current_user_can('edit_post', $post->ID)
            ? Settlement::markSeen($row, $post, $id)?->get_error_message()
            : __('You are not allowed to edit it.', 'yha-bridge'));
        return $refusal === null ? ['outcome' => 'seen'] : PostActions::refused($refusal);
    }
}
