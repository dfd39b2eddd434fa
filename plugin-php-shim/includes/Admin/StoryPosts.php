<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Ledger\Entries;
use YhaBridge\Ledger\Instant;
use YhaBridge\Merge\Markup;

/** Adds what only WordPress knows to the bridge's stories: `DeskPost` in bridge/src/protocol/admin/stories.ts. */
final class StoryPosts
{
    public static function addToPage(\stdClass $page): \stdClass
    {
        $rows = [...$page->rows, ...$page->pinned, ...$page->others];
        $stories = array_merge($rows, ...array_column($rows, 'under'));
        // Those who only read the wire are told nothing of their colleagues' posts.
        $posts = Capability::Desk->isHeld() ? self::postsOf(array_column($stories, 'no')) : [];
        foreach ($stories as $story) {
            $story->post = isset($posts[$story->no]) ? self::facts($posts[$story->no]) : null;
        }
        return $page;
    }

    public static function addToDetail(\stdClass $detail): \stdClass
    {
        $post = self::postsOf([$detail->story->no])[$detail->story->no] ?? null;
        $detail->story->post = $post ? self::facts($post) : null;
        // A post in the trash gets no corrections, so the bridge's text is the newer one.
        $isShown = $post && $post->post_status !== 'trash' && current_user_can('edit_post', $post->ID);
        $detail->postText = $isShown ? self::text($post) : null;
        $detail->unseen = Review::unseenIn($detail->story->no);
        return $detail;
    }

    /**
     * The posts are looked up in the ledger, because after a restore the bridge's post id may be another post's.
     *
     * @param list<string> $numbers
     * @return array<string, \WP_Post>
     */
    private static function postsOf(array $numbers): array
    {
        $entries = array_filter(Entries::of($numbers), static fn (array $entry) => $entry['postStatus'] !== 'deleted');
        $ids = array_filter(array_column($entries, 'postId', 'no'));
        _prime_post_caches(array_values($ids));
        return array_filter(array_map('get_post', $ids));
    }

    /** @return array<string, mixed> */
    private static function facts(\WP_Post $post): array
    {
        $editable = $post->post_status !== 'trash' && current_user_can('edit_post', $post->ID);
        $previewUrl = $editable ? get_preview_post_link($post) : null;
        return [
            'status' => $post->post_status,
            'date' => Instant::formatPostDate($post->post_date_gmt),
            'categories' => array_map(Markup::decode(...), array_column(get_the_category($post->ID), 'name')),
            'editUrl' => $editable ? get_edit_post_link($post, 'raw') : null,
            'viewUrl' => $post->post_status === 'publish' ? get_permalink($post) : $previewUrl,
            'canPublish' => PostActions::mayPublish($post),
            'canDismiss' => current_user_can('delete_post', $post->ID),
        ];
    }

    /** @return array<string, ?string> */
    private static function text(\WP_Post $post): array
    {
        return [
            'title' => $post->post_title,
            'excerpt' => $post->post_excerpt,
            'body' => has_blocks($post) ? $post->post_content : wpautop($post->post_content),
            'photo' => get_the_post_thumbnail_url($post, 'large') ?: null,
            'photoCaption' => get_the_post_thumbnail_caption($post),
        ];
    }
}
