<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use WP_Post;

/** An attachment's title, caption and alt text. Each follows the agency until an editor changes it. */
final class Details
{
    private const META_KEY = '_yha_details';
    private const ALT_KEY = '_wp_attachment_image_alt';
    private const CREDIT_KEY = 'yha_credit';

    /**
     * @param array{id: string, title: string, caption: string, credit: string} $words
     * @return array<string, mixed> Unslashed arguments for wp_insert_post; only those that change.
     */
    public static function fields(array $words, ?WP_Post $attachment): array
    {
        $agency = self::of($words);
        if ($attachment !== null && $agency === get_post_meta($attachment->ID, self::META_KEY, true)) {
            return [];
        }
        $next = ($attachment === null ? [] : self::edited($attachment)) + $agency;
        return [
            'post_title' => $next['post_title'],
            'post_excerpt' => $next['post_excerpt'],
            'meta_input' => [
                self::ALT_KEY => $next['alt'],
                self::CREDIT_KEY => $agency['credit'],
                self::META_KEY => $agency,
            ],
        ];
    }

    /**
     * The attachment with a story's words, or with its own when the story gives none. What an editor wrote in the
     * library outranks the story's, unless the attachment is private to another story.
     *
     * @param ?array{id: string, title: string, caption: string, credit: string} $words
     */
    public static function figure(WP_Post $attachment, ?array $words, int $postId): Figure
    {
        $isAnothers = $attachment->post_status === 'private' && !in_array($attachment->post_parent, [0, $postId], true);
        $shown = $words === null
            ? self::current($attachment)
            : ($isAnothers ? [] : self::edited($attachment)) + self::of($words);
        return new Figure($attachment, $shown['post_excerpt'], $shown['alt']);
    }

    public static function isEdited(WP_Post $attachment): bool
    {
        return self::edited($attachment) !== [];
    }

    /** The caption that a person wrote in the library, for the agency's photo or for one of the site's own. */
    public static function ownCaption(WP_Post $attachment): ?string
    {
        return metadata_exists('post', $attachment->ID, self::META_KEY)
            ? self::edited($attachment)['post_excerpt'] ?? null
            : $attachment->post_excerpt;
    }

    public static function altText(int $attachmentId): string
    {
        return (string) get_post_meta($attachmentId, self::ALT_KEY, true);
    }

    /**
     * In post content a bracket would start a shortcode, and alt text cannot hold the span that prevents that.
     *
     * @param array{title: string, caption: string} $words
     */
    public static function altTextFrom(array $words): string
    {
        return strtr(self::oneLine($words['caption'] === '' ? $words['title'] : $words['caption']), '[]<>', '()()');
    }

    /** @return array<string, string> The fields that differ from what the agency last gave. */
    private static function edited(WP_Post $attachment): array
    {
        $current = self::current($attachment);
        $given = get_post_meta($attachment->ID, self::META_KEY, true) ?: $current;
        $differs = static fn (string $value, string $key): bool => self::plain($value) !== self::plain($given[$key]);
        return array_filter($current, $differs, ARRAY_FILTER_USE_BOTH);
    }

    /** @return array{post_title: string, post_excerpt: string, alt: string} */
    private static function current(WP_Post $attachment): array
    {
        return [
            'post_title' => $attachment->post_title,
            'post_excerpt' => $attachment->post_excerpt,
            'alt' => self::altText($attachment->ID),
        ];
    }

    /**
     * @param array{id: string, title: string, caption: string, credit: string} $words
     * @return array{post_title: string, post_excerpt: string, alt: string, credit: string}
     */
    private static function of(array $words): array
    {
        ['id' => $id, 'title' => $title, 'caption' => $caption, 'credit' => $credit] = $words;
        $credited = $caption !== '' && $credit !== '' ? "$caption ($credit)" : $caption . $credit;
        return [
            'post_title' => self::escape($title === '' ? $id : $title),
            'post_excerpt' => str_replace('[', '<span class="yha-literal">[</span>', self::escape($credited)),
            'alt' => self::altTextFrom($words),
            'credit' => self::escape($credit),
        ];
    }

    private static function escape(string $text): string
    {
        return htmlspecialchars(self::oneLine($text), ENT_NOQUOTES);
    }

    private static function oneLine(string $text): string
    {
        return trim((string) preg_replace('/\s+/u', ' ', $text));
    }

    /** Saving the attachment's screen respells entities, and that is not an edit. */
    private static function plain(string $html): string
    {
        return html_entity_decode($html, ENT_QUOTES | ENT_HTML5, 'UTF-8');
    }
}
