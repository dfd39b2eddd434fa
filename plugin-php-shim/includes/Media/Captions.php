<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use WP_Post;

/**
 * The title, caption and credit that a story gives each of its photos, kept on the story's post. Stories may share
 * an attachment, and one story's words must not appear in another.
 */
final class Captions
{
    private const META_KEY = '_yha_captions';

    /** @return array{id: string, title: string, caption: string, credit: string}|null */
    public static function of(int $postId, int $attachmentId): ?array
    {
        return self::all($postId)[$attachmentId] ?? null;
    }

    /**
     * @param array<int, array{id: string, title: string, caption: string, credit: string}> $words By attachment.
     * @return array<string, mixed> The post meta that records them; empty when the post has it already.
     */
    public static function meta(?WP_Post $post, array $words): array
    {
        return $words === self::all($post?->ID ?? 0) ? [] : [self::META_KEY => $words];
    }

    /** Themes read a featured image's caption from the attachment, which holds the words of one story only. */
    public static function filterCaption(mixed $caption, int $attachmentId): mixed
    {
        $postId = (int) get_the_ID();
        $words = self::of($postId, $attachmentId);
        $attachment = $words === null ? null : get_post($attachmentId);
        return $attachment === null ? $caption : Details::figure($attachment, $words, $postId)->caption;
    }

    public static function filterAltText(array $attributes, WP_Post $attachment): mixed
    {
        $postId = (int) get_the_ID();
        $words = self::of($postId, $attachment->ID);
        $shown = $attributes['alt'] ?? null;
        // Most photos have their story's words already, and a front page shows dozens, so that is asked first.
        if ($words === null || $shown === Details::altTextFrom($words)) {
            return $attributes;
        }
        return $shown === Details::altText($attachment->ID)
            ? ['alt' => Details::figure($attachment, $words, $postId)->alt] + $attributes
            : $attributes;
    }

    /** @return array<int, array{id: string, title: string, caption: string, credit: string}> */
    private static function all(int $postId): array
    {
        return get_post_meta($postId, self::META_KEY, true) ?: [];
    }
}
