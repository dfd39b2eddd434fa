<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

/** On a site with Polylang each post and term has one language, and terms of several languages may share a name. */
final class Polylang
{
    /** Polylang links a post to its translations by giving them all one term of this taxonomy. */
    public const TRANSLATIONS = 'post_translations';

    /** The language that the post's terms must have, or null if any will do. A new post gets the site's default. */
    public static function languageFor(?\WP_Post $post, string $taxonomy): ?string
    {
        if (!self::isActive() || !pll_is_translated_taxonomy($taxonomy)) {
            return null;
        }
        return ($post === null ? false : pll_get_post_language($post->ID)) ?: pll_default_language() ?: null;
    }

    /** The term itself, or its translation. Null for a term of another language that has none. */
    public static function termIn(?string $language, int $termId): ?int
    {
        $own = $language === null ? false : pll_get_term_language($termId);
        return !$own || $own === $language ? $termId : ((int) pll_get_term($termId, $language) ?: null);
    }

    public static function setLanguage(?string $language, int $termId): void
    {
        if ($language !== null) {
            pll_set_term_language($termId, $language);
        }
    }

    /** @return list<int> */
    public static function translationsOf(int $postId): array
    {
        return self::isActive() ? array_values(array_diff(pll_get_post_translations($postId), [$postId])) : [];
    }

    private static function isActive(): bool
    {
        return function_exists('pll_get_post_translations');
    }
}
