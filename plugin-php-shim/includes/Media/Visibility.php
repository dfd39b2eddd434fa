<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Ledger;
use YhaBridge\Posts\OwnSave;

/**
 * Keeps an attachment out of public lists for as long as it should be. Core lists one that has no parent, and counts
 * one with a hidden parent in the totals of a search, so it is private until its story has a post and no embargo.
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
        $status = self::isHidden($asset, $parent) ? 'private' : 'inherit';
        if ($attachment === null || [$attachment->post_parent, $attachment->post_status] === [$parent, $status]) {
            return;
        }
        // An author may see a private attachment only if it is their own.
        $author = get_post($parent ?: $attachment)?->post_author ?? $attachment->post_author;
        $fields = ['post_parent' => $parent, 'post_status' => $status, 'post_author' => $author];
        OwnSave::update($attachment->ID, $fields);
    }

    private static function isHidden(Asset $asset, int $parent): bool
    {
        if ($asset->embargoedAt(time())) {
            return true;
        }
        return $parent === 0
            ? Assets::storiesListing($asset->id) !== []
            : (bool) Ledger::findByPost($parent)?->embargo()->forbidsPublishing();
    }
}
