<?php

declare(strict_types=1);

namespace YhaBridge\Carried;

use YhaBridge\Ledger\Ledger;
use YhaBridge\Link\Bridge;
use YhaBridge\Link\Routes;
use YhaBridge\Media\Asset;
use YhaBridge\Media\Assets;
use YhaBridge\Media\FeaturedImage;
use YhaBridge\Media\Mentions;
use YhaBridge\Media\Traces;
use YhaBridge\Merge\Markup;
use YhaBridge\OtherPlugins\Polylang;

/** The routes of bridge/src/protocol/link/carriers.ts. */
final class LinkRoutes
{
    private const LONGEST_TEXT_BYTES = 300_000;

    public static function register(): void
    {
        $read = static fn (array $postIds): array => array_map(self::read(...), $postIds);
        Routes::add('carriers/read', $read, writes: false);
        Routes::add('carriers/flag', Carriers::setFlags(...));
        Routes::add('carriers/recall', self::recall(...), writes: false);
    }

    private static function recall(): void
    {
        Carriers::recall();
        Bridge::nudgeAtEnd();
    }

    /** @return array<string, mixed> */
    private static function read(int $postId): array
    {
        // This comes first, so that a save during the reading makes the post unread again.
        Carriers::markRead($postId);
        ['savedMs' => $savedMs, 'flags' => $flags, 'seen' => $seen] = Carriers::find($postId);
        wp_cache_delete($postId, 'posts');
        $post = in_array(get_post_status($postId), [false, 'trash'], true) ? null : get_post($postId);
        $translations = $post ? Polylang::translationsOf($postId) : [];
        $cut = static fn (string $text): string => mb_strcut($text, 0, self::LONGEST_TEXT_BYTES);
        return [
            'id' => $postId,
            'no' => Ledger::numberOf($postId),
            'ageMs' => max(Saves::nowMs() - $savedMs, 0),
            'texts' => $post ? array_map($cut, [$post->post_title, $post->post_excerpt, $post->post_content]) : [],
            'photos' => $post ? self::photosOf($post) : [],
            'translates' => array_values(array_filter(array_map(Ledger::numberOf(...), $translations), 'is_string')),
            'seen' => $seen,
            'hasFlags' => $flags !== [],
        ];
    }

    /** @return list<array{id: string, title: string}> */
    private static function photosOf(\WP_Post $post): array
    {
        $isShown = static fn (Asset $asset): bool => (new Traces($asset))->foundIn($post->post_content);
        $shown = array_filter((new Mentions($post->post_content))->assets(), $isShown);
        // As a class, the featured image is looked up like any other, which finds a crop's photo too.
        $featured = (new Mentions('wp-image-' . FeaturedImage::stored($post->ID)))->assets();
        $describe = static fn (Asset $asset): array
            => ['id' => $asset->id, 'title' => Markup::decode($asset->attachment()->post_title ?? '')];
        return array_values(array_map($describe, array_column([...$shown, ...$featured], null, 'id')));
    }
}
