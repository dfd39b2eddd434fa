<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

/** An old table holds characters of three bytes at most, and WordPress refuses a whole save for one of four. */
final class Charset
{
    /** The HTML with what the column cannot hold written as entities, which a reader sees as the same letters. */
    public static function fit(string $html, string $table, string $column): string
    {
        global $wpdb;
        // Latin letters fit every table, and asking for a table's character set costs a query.
        $isLatin = preg_match('/[^\p{Latin}\x00-\x7F]/u', $html) === 0;
        if ($isLatin || !in_array($wpdb->get_col_charset($table, $column), ['utf8', 'utf8mb3'], true)) {
            return $html;
        }
        $entity = static fn (array $match): string => sprintf('&#x%x;', mb_ord($match[0], 'UTF-8'));
        // Core encodes emoji too, some of which would fit. Doing the same keeps what is stored predictable.
        return preg_replace_callback('/[\x{10000}-\x{10FFFF}]/u', $entity, wp_encode_emoji($html)) ?? $html;
    }

    /**
     * @param array<string, mixed> $fields Arguments of `wp_insert_post`.
     * @return array<string, mixed>
     */
    public static function fitPost(array $fields): array
    {
        global $wpdb;
        foreach (['post_title', 'post_excerpt', 'post_content'] as $column) {
            if (isset($fields[$column])) {
                $fields[$column] = self::fit($fields[$column], $wpdb->posts, $column);
            }
        }
        if (isset($fields['meta_input'])) {
            $fields['meta_input'] = array_map(self::fitMeta(...), $fields['meta_input']);
        }
        return $fields;
    }

    private static function fitMeta(mixed $value): mixed
    {
        if (is_array($value)) {
            return array_map(self::fitMeta(...), $value);
        }
        return is_string($value) ? self::fit($value, $GLOBALS['wpdb']->postmeta, 'meta_value') : $value;
    }
}
