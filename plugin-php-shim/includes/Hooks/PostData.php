<?php

declare(strict_types=1);

namespace YhaBridge\Hooks;

/**
 * Hooks a callback on `wp_insert_post_data`. A filter before ours may drop a field, which core then leaves as it is
 * stored. The guards must hold all the same, so the callback sees every field, and only its changes are passed on.
 */
final class PostData
{
    private const FIELDS = [
        'post_type', 'post_status', 'post_name', 'post_date', 'post_date_gmt',
        'post_title', 'post_excerpt', 'post_content',
    ];

    /** @param array{class-string, string}|\Closure $callback Takes the data, and the save's clean and raw arguments. */
    public static function filter(array|\Closure $callback, int $priority): \Closure
    {
        $withEveryField = static function (array $data, array $arguments, mixed $raw = null) use ($callback): array {
            $filled = self::lacking($data, $arguments['ID'] ?? null);
            $result = $callback($filled ? $filled + $data : $data, $arguments, (array) $raw);
            $unchanged = array_intersect_assoc($filled, array_intersect_key($result, $filled));
            return $unchanged ? array_diff_key($result, $unchanged) + $data : $result;
        };
        return Hook::filter('wp_insert_post_data', $withEveryField, $priority);
    }

    /**
     * @param array<mixed> $data
     * @return array<string, string> What will be stored in each field that is missing or is no string.
     */
    private static function lacking(array $data, mixed $postId): array
    {
        $filled = [];
        foreach (self::FIELDS as $field) {
            if (!array_key_exists($field, $data)) {
                $stored = is_numeric($postId) && $postId > 0 ? get_post((int) $postId) : null;
                $filled[$field] = wp_slash($stored->$field ?? '');
            } elseif (!is_string($data[$field])) {
                $filled[$field] = is_scalar($data[$field]) ? (string) $data[$field] : '';
            }
        }
        return $filled;
    }
}
