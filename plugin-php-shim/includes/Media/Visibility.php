<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Write\OwnSave;

/**
 * Keeps an attachment out of public lists for as long as it should be. One with a parent is as public as the parent;
 * one with none is listed at once, so it is private until its story has a post.
 */
final class Visibility
{
    public static function offerParent(Asset $asset, int $postId): void
    {
        $parent = $asset->attachment()?->post_parent;
        if ($parent === null) {
            return;
        }
        $better = $parent === 0 || (is_post_publicly_viewable($postId) && !is_post_publicly_viewable($parent));
        self::apply($asset, $better ? $postId : $parent);
    }

    public static function apply(Asset $asset, int $parent): void
    {
        $attachment = $asset->attachment();
        $waitsForPost = $parent === 0 && Assets::storiesListing($asset->id) !== [];
        $status = $waitsForPost || $asset->embargoedAt(time()) ? 'private' : 'inherit';
        if ($attachment !== null && [$attachment->post_parent, $attachment->post_status] !== [$parent, $status]) {
            OwnSave::update($attachment->ID, ['post_parent' => $parent, 'post_status' => $status]);
        }
    }
}
