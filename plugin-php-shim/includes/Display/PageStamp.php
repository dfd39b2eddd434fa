<?php

declare(strict_types=1);

namespace YhaBridge\Display;

/** A class on a post's page that changes with its text, so that the bridge can tell a cache's old copy. */
final class PageStamp
{
    public static function of(\WP_Post $post): string
    {
        return 'yha-text-' . hash('xxh64', "$post->post_title\n$post->post_excerpt\n$post->post_content");
    }

    /**
     * @param list<string> $classes
     * @return list<string>
     */
    public static function addToBody(array $classes): array
    {
        // Read again by its id, since a plugin may have changed the text of the query's own copy.
        $post = is_single() ? get_post(get_queried_object_id()) : null;
        return $post === null ? $classes : [...$classes, self::of($post)];
    }
}
