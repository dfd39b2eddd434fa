<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use WP_Post;
use YhaBridge\Ledger\Ledger;

/** What a story's write, cancellation and deletion do to its photos and video. */
final class StoryMedia
{
    private const META_KEY = '_yha_media';
    private const NOTHING = ['featured' => 0, 'assets' => []];

    /**
     * @param list<array{id: string, offset?: int}> $media In the agency's order.
     * @param WP_Post|string $target The story's post, or the post type when it has none yet.
     * @param int|null $embargoAt When the story's embargo ends. An asset embargoed for longer is not shown.
     */
    public static function plan(string $no, array $media, WP_Post|string $target, ?int $embargoAt): MediaPlan
    {
        $ids = array_values(array_unique(array_column($media, 'id')));
        $post = is_string($target) ? null : $target;
        $before = self::recorded($post);
        foreach ($ids as $id) {
            Assets::noteListing($no, $id);
        }

        $shown = self::showable($ids, max(time(), $embargoAt ?? 0));
        $offsets = array_column(array_filter($media, static fn (array $one) => isset($one['offset'])), 'offset', 'id');
        $apart = array_diff_key($shown, $offsets);
        $canFeature = self::canFeature($post?->post_type ?? $target);
        $photos = $canFeature ? array_filter($apart + $shown, 'wp_attachment_is_image') : [];
        $lead = reset($photos) ?: null;
        $after = ['featured' => $lead?->ID ?? 0, 'assets' => $ids];

        $fields = $after === $before ? [] : ['meta_input' => [self::META_KEY => $after]];
        $current = $post === null ? 0 : (int) get_post_meta($post->ID, '_thumbnail_id', true);
        if ($current !== $after['featured'] && !self::editorChose($current, $before['featured'])) {
            $fields['_thumbnail_id'] = $after['featured'] ?: -1;
        }
        $others = array_filter($apart, static fn (WP_Post $attachment): bool => $attachment !== $lead);
        $inline = [];
        foreach (array_intersect_key($shown, $offsets) as $id => $attachment) {
            $inline[$offsets[$id]][] = $attachment;
        }
        return new MediaPlan(Blocks::of(array_values($others)), array_map(Blocks::of(...), $inline), $fields, $ids);
    }

    /**
     * Looks at each asset again, now that the post is saved: one may have gone with another story meanwhile.
     *
     * @return list<string> The assets that the site neither holds nor knows to be gone.
     */
    public static function attach(MediaPlan $plan, int $postId): array
    {
        return array_values(array_filter($plan->ids, static fn (string $id): bool => !self::offer($id, $postId)));
    }

    /** A photo shared with a story that is still hidden moves to the one that goes public. */
    public static function onStatusChange(string $status, string $oldStatus, WP_Post $post): void
    {
        if ($status !== 'publish' || in_array($oldStatus, ['new', 'publish'], true)) {
            return;
        }
        foreach (self::recorded($post)['assets'] as $id) {
            self::offer($id, $post->ID);
        }
    }

    /** Deletes what any version of the story listed, unless another post that is not cancelled uses it. */
    public static function withdraw(string $no, int $leavingPostId = 0): void
    {
        foreach (Assets::listedBy($no) as $id) {
            Assets::locked($id, static fn (?Asset $asset) => $asset && Removal::unlessUsed($asset, $leavingPostId));
        }
    }

    /** Without their parent, the photos of a story that is still under embargo would be listed publicly. */
    public static function onDelete(int $postId, WP_Post $post): void
    {
        $row = $post->post_type === 'revision' ? null : Ledger::findByPost($postId);
        if ($row?->embargo()->forbidsPublishing()) {
            self::withdraw($row->no, $postId);
        }
    }

    /** False when the ledger does not know the asset. */
    private static function offer(string $id, int $postId): bool
    {
        return Assets::locked($id, static function (?Asset $asset) use ($postId): bool {
            if ($asset !== null) {
                Visibility::offerParent($asset, $postId);
            }
            return $asset !== null;
        });
    }

    /** @return array{featured: int, assets: list<string>} */
    private static function recorded(?WP_Post $post): array
    {
        return $post === null ? self::NOTHING : (get_post_meta($post->ID, self::META_KEY, true) ?: self::NOTHING);
    }

    /**
     * @param list<string> $ids
     * @return array<string, WP_Post> By asset.
     */
    private static function showable(array $ids, int $publicFrom): array
    {
        $assets = array_column(Assets::byIds($ids), null, 'id');
        $attachments = [];
        foreach ($ids as $id) {
            $asset = $assets[$id] ?? null;
            if ($asset !== null && !$asset->withdrawn && !$asset->embargoedAt($publicFrom)) {
                $attachments[$id] = $asset->attachment();
            }
        }
        return array_filter($attachments);
    }

    private static function canFeature(string $postType): bool
    {
        return current_theme_supports('post-thumbnails', $postType) && post_type_supports($postType, 'thumbnail');
    }

    /** Having no featured image is a choice too, unless ours went because its attachment did. */
    private static function editorChose(int $current, int $ours): bool
    {
        return $current !== $ours && ($current !== 0 || get_post($ours) !== null);
    }
}
