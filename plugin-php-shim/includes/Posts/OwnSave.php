<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

use YhaBridge\Hooks\PostData;
use YhaBridge\Ledger\Charset;
use YhaBridge\Ledger\Ledger;

/**
 * A save that the plugin makes itself. Its text is stored as given, as for a user with `unfiltered_html`: the
 * agency's part has passed kses already, and the rest is an editor's, who may have added an iframe.
 */
final class OwnSave
{
    /** An argument of a save: the status that was decided under the lock, which the guards then keep. */
    public const DECIDED_STATUS = 'yha_bridge_decided_status';

    private const TEXT_FIELDS = ['post_title', 'post_excerpt', 'post_content'];

    private static bool $isActive = false;
    private static bool $isNaming = false;
    /** @var list<?int> An entry for each `keepingText` that is running. */
    private static array $kept = [];

    /**
     * Saves inside `$work` are not journalled as a person's. Embargoes and cancellations still hold.
     *
     * @template T
     * @param callable(): T $work
     * @return T
     */
    public static function run(callable $work): mixed
    {
        if (self::$isActive) {
            return $work();
        }
        self::$isActive = true;
        try {
            return self::keepingText($work);
        } finally {
            self::$isActive = self::$isNaming = false;
        }
    }

    public static function active(): bool
    {
        return self::$isActive;
    }

    /** Whether a post that has no id yet is a story's, and not one that another plugin makes during our save. */
    public static function isNamingStory(): bool
    {
        return self::$isNaming;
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
        $save = static fn (): int|\WP_Error => wp_update_post($fields, true);
        self::check(self::run(static fn (): int|\WP_Error => self::keepingText($save, $postId)));
    }

    /**
     * Inside `$work` the text of stories, and of the given post, is stored as given, even if the save is a person's.
     *
     * @template T
     * @param callable(): T $work
     * @return T
     */
    public static function keepingText(callable $work, ?int $postId = null): mixed
    {
        $listener = self::$kept === [] ? PostData::filter(self::keepAsGiven(...), PHP_INT_MIN) : null;
        self::$kept[] = $postId;
        try {
            return $work();
        } finally {
            array_pop(self::$kept);
            if ($listener !== null) {
                remove_filter('wp_insert_post_data', $listener, PHP_INT_MIN);
            }
        }
    }

    /**
     * @param array<string, mixed> $fields Unslashed arguments of `wp_insert_post`.
     * @throws SaveFailure
     */
    public static function insert(array $fields): int
    {
        $fields = wp_slash(Charset::fitPost($fields));
        self::$isNaming = isset($fields[self::DECIDED_STATUS]);
        return self::check(self::run(static fn (): int|\WP_Error => wp_insert_post($fields, true)));
    }

    /**
     * @param array<string, mixed> $data
     * @param array<string, mixed> $sanitized
     * @param array<string, mixed> $given
     * @return array<string, mixed>
     */
    private static function keepAsGiven(array $data, array $sanitized, array $given): array
    {
        if (!self::isOurs($data, $sanitized)) {
            return $data;
        }
        self::$isNaming = false;
        // Core empties a pending post's slug unless the current user may publish, and the bridge is no user.
        if ($data['post_status'] === 'pending' && $data['post_name'] === '') {
            $data['post_name'] = sanitize_title($sanitized['post_name'] ?? '');
        }
        return array_intersect_key($given, array_flip(self::TEXT_FIELDS)) + $data;
    }

    /**
     * Another plugin may save a post of its own from a hook of our save, and that text has not passed kses.
     *
     * @param array<string, mixed> $data
     * @param array<string, mixed> $arguments
     */
    private static function isOurs(array $data, array $arguments): bool
    {
        $postId = (int) ($arguments[$data['post_type'] === 'revision' ? 'post_parent' : 'ID'] ?? 0);
        return isset($arguments[self::DECIDED_STATUS]) || in_array($postId, self::$kept, true)
            || ($postId !== 0 && Ledger::numberOf($postId) !== null);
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
