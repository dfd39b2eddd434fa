<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

use YhaBridge\Ledger\Charset;

/**
 * A save that the plugin makes itself. Its text is stored as given, as for a user with `unfiltered_html`: the
 * agency's part has passed kses already, and the rest is an editor's, who may have added an iframe.
 */
final class OwnSave
{
    /** An argument of a save: the status that was decided under the lock, which the guards then keep. */
    public const DECIDED_STATUS = 'yha_bridge_decided_status';

    private const TEXT_FIELDS = ['post_title', 'post_excerpt', 'post_content'];

    private static int $depth = 0;

    /**
     * Saves inside `$work` are not journalled as a person's. Embargoes and cancellations still hold.
     *
     * @template T
     * @param callable(): T $work
     * @return T
     */
    public static function run(callable $work): mixed
    {
        if (self::$depth++ === 0) {
            add_filter('wp_insert_post_data', [self::class, 'keepAsGiven'], PHP_INT_MIN, 3);
        }
        try {
            return $work();
        } finally {
            if (--self::$depth === 0) {
                remove_filter('wp_insert_post_data', [self::class, 'keepAsGiven'], PHP_INT_MIN);
            }
        }
    }

    public static function active(): bool
    {
        return self::$depth > 0;
    }

    /** @param array<string, mixed> $arguments Of a save. They can come from a form, so only our own are believed. */
    public static function decidedStatus(array $arguments): ?string
    {
        return self::active() ? $arguments[self::DECIDED_STATUS] ?? null : null;
    }

    /**
     * @param array<string, mixed> $fields Unslashed arguments of `wp_update_post`.
     * @throws SaveFailure
     */
    public static function update(int $postId, array $fields): void
    {
        // Without `edit_date`, an undated draft would lose the date given here.
        $fields += ['ID' => $postId, 'edit_date' => isset($fields['post_date'])];
        // Core would check the post's template again, and stop before the save hooks if the theme lacks it.
        $fields += ['page_template' => ''];
        $fields = wp_slash(Charset::fitPost($fields));
        self::check(self::run(static fn (): int|\WP_Error => wp_update_post($fields, true)));
    }

    /**
     * @param array<string, mixed> $fields Unslashed arguments of `wp_insert_post`.
     * @throws SaveFailure
     */
    public static function insert(array $fields): int
    {
        $fields = wp_slash(Charset::fitPost($fields));
        return self::check(self::run(static fn (): int|\WP_Error => wp_insert_post($fields, true)));
    }

    /**
     * @param array<string, mixed> $data
     * @param array<string, mixed> $sanitized
     * @param array<string, mixed> $given
     * @return array<string, mixed>
     */
    public static function keepAsGiven(array $data, array $sanitized, array|object $given): array
    {
        // Core empties a pending post's slug unless the current user may publish, and the bridge is no user.
        if ($data['post_status'] === 'pending' && $data['post_name'] === '') {
            $data['post_name'] = sanitize_title($sanitized['post_name'] ?? '');
        }
        return array_intersect_key((array) $given, array_flip(self::TEXT_FIELDS)) + $data;
    }

    private static function check(int|\WP_Error $result): int
    {
        if (is_wp_error($result)) {
            $cause = $result->get_error_data();
            throw new SaveFailure(trim($result->get_error_message() . ' ' . (is_string($cause) ? $cause : '')));
        }
        return $result;
    }
}
