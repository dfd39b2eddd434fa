<?php

declare(strict_types=1);

namespace YhaBridge\Purge;

use YhaBridge\Hooks\Hook;
use YhaBridge\Posts\OwnSave;

/** Gathers the addresses that a request makes stale while they are still known, and purges each once at its end. */
final class Purge
{
    /** @var array<string, string> */
    private static array $urls = [];
    /** @var array<int, string> The address at which readers knew each post, by its id. */
    private static array $permalinks = [];

    /**
     * A correction may take the post out of a category, or off the site until a new embargo.
     *
     * @param array<string, mixed> $fields
     */
    public static function beforeSave(int $postId, array $fields): void
    {
        $isTrashed = ($fields['post_status'] ?? '') === 'trash';
        if (OwnSave::active() && !$isTrashed && get_post_type($postId) !== 'attachment') {
            self::addIfPublic($postId);
        }
    }

    public static function addIfPublic(int $postId): void
    {
        if (is_post_publicly_viewable($postId)) {
            self::addPost(get_post($postId));
        }
    }

    /**
     * Purges the addresses that the post had when public, since an editor or an interrupted call may have hidden it
     * already.
     */
    public static function addCancelled(\WP_Post $post, ?string $slug): void
    {
        $asPublished = clone $post;
        $asPublished->post_status = 'publish';
        $asPublished->post_name = $slug ?? (string) $post->ID;
        self::addPost($asPublished);
    }

    public static function addAttachment(int $attachmentId): void
    {
        self::add(Addresses::ofAttachment($attachmentId));
    }

    /** Purges again when a cache still serves the post at its address, or at one that it once had. */
    public static function addAgain(\WP_Post $post, string $address, ?string $slug): void
    {
        self::$permalinks[$post->ID] = $address;
        self::add([$address]);
        self::addCancelled($post, $slug);
    }

    /** @return list<string> */
    public static function pending(): array
    {
        return array_values(self::$urls);
    }

    /** Null unless this request has made the post's page stale. */
    public static function addressOf(?int $postId): ?string
    {
        return self::$permalinks[$postId ?? 0] ?? null;
    }

    /**
     * Cache plugins ask core for the address of a post that has just been hidden, and would be given `?p=ID`.
     * Until the purge they get the one that they have cached.
     */
    public static function keepPublicAddress(mixed $link, mixed $post, mixed $leaveName = false): mixed
    {
        // It is not typed, as a sitemap passes thousands of plain database rows, and each would have to be converted.
        $postId = is_numeric($post->ID ?? null) ? (int) $post->ID : 0;
        $known = $leaveName ? null : self::addressOf($postId);
        return $known === null || is_post_status_viewable(get_post_field('post_status', $postId)) ? $link : $known;
    }

    /** This also runs as a filter of the REST reply, since LiteSpeed is told through the reply's headers. */
    public static function flush(mixed $reply = null): mixed
    {
        if (self::$urls !== []) {
            foreach (array_keys(self::$permalinks) as $postId) {
                self::addIfPublic($postId);
                self::add(is_post_publicly_viewable($postId) ? [] : Addresses::ofSitemapPage($postId));
            }
            Caches::purge(self::pending(), self::$permalinks);
            self::$urls = self::$permalinks = [];
        }
        return $reply;
    }

    private static function addPost(\WP_Post $post): void
    {
        self::$permalinks[$post->ID] ??= (string) get_permalink($post);
        self::add(Addresses::ofPost($post));
    }

    /** @param list<string> $urls */
    private static function add(array $urls): void
    {
        if (self::$urls === []) {
            Hook::filter('rest_post_dispatch', [self::class, 'flush']);
            Hook::action('shutdown', [self::class, 'flush'], PHP_INT_MIN);
        }
        self::$urls += array_combine($urls, $urls);
    }
}
