<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use WP_Post;
use YhaBridge\Ledger\Database;

/**
 * Which posts use an asset. Each save notes the assets that its content shows, because searching the content of
 * every post would make a cancellation take many seconds on a large site.
 */
final class Usage
{
    public static function onSave(int $postId, WP_Post $post): void
    {
        if ($post->post_type === 'revision') {
            return;
        }
        $assets = [
            ...Assets::where('token', FileName::tokensIn($post->post_content)),
            ...Assets::where('attachment_id', Markup::shortcodeGalleryIds($post->post_content)),
        ];
        $table = Schema::showings();
        foreach ($assets as $asset) {
            Database::execute("INSERT IGNORE INTO $table (asset_id, post_id) VALUES (%s, %d)", $asset->id, $postId);
        }
    }

    /** @return list<int> The posts that have shown the asset, whether or not they still do. */
    public static function everShowing(Asset $asset): array
    {
        $records = Database::select('SELECT post_id FROM ' . Schema::showings() . ' WHERE asset_id = %s', $asset->id);
        return array_map('intval', array_column($records, 'post_id'));
    }

    /** @return list<int> */
    public static function showing(Asset $asset): array
    {
        return array_values(array_filter(
            self::everShowing($asset),
            static fn (int $postId): bool => Markup::shows(self::contentOf($postId), $asset),
        ));
    }

    /** @return list<int> The posts that have the asset as their featured image. */
    public static function featuring(Asset $asset): array
    {
        global $wpdb;
        $records = Database::select(
            "SELECT m.post_id FROM $wpdb->postmeta m JOIN $wpdb->posts p ON p.ID = m.post_id
            WHERE m.meta_key = '_thumbnail_id' AND m.meta_value = %s
            AND p.post_type <> 'revision' AND p.post_status <> 'auto-draft'",
            $asset->attachmentId,
        );
        return array_map('intval', array_column($records, 'post_id'));
    }

    /** Uncached. Empty for a post that has been deleted. */
    public static function contentOf(int $postId): string
    {
        wp_cache_delete($postId, 'posts');
        return get_post($postId)?->post_content ?? '';
    }
}
