<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Entries;
use YhaBridge\Ledger\Ledger;

final class Removal
{
    /** The agency withdrew the asset. The row is marked first, so a run that is cut short can be repeated. */
    public static function withdraw(string $id): void
    {
        [$asset, $featuring] = Assets::locked($id, static function (?Asset $asset) use ($id): array {
            $asset ??= new Asset($id);
            $asset->withdrawn = true;
            Assets::save($asset);
            $featuring = $asset->attachment() ? Usage::featuring($asset) : [];
            Files::deleteAll($asset);
            return [$asset, $featuring];
        });
        Rewrite::everywhere($asset, Markup::without(...));
        foreach (array_unique([...$featuring, ...Usage::everShowing($asset)]) as $postId) {
            do_action('yha_bridge_post_media_changed', $postId);
        }
    }

    /**
     * For an asset whose story is gone; call it under the asset's lock. The row goes too, so that a story that is
     * revived, or a new one that lists the asset, can have it uploaded again.
     */
    public static function unlessUsed(Asset $asset, int $leavingPostId = 0): bool
    {
        $attachment = $asset->attachment();
        if ($attachment === null) {
            return false;
        }
        $users = array_filter(
            [...Usage::featuring($asset), ...Usage::showing($asset)],
            static fn (int $postId): bool => $postId !== $leavingPostId && !Ledger::findByPost($postId)?->cancelled,
        );
        if ($users === []) {
            Files::deleteAll($asset);
            Assets::forget($asset->id);
        } elseif (!in_array($attachment->post_parent, $users, true)) {
            Visibility::apply($asset, current(array_filter($users, 'is_post_publicly_viewable') ?: $users));
        }
        return $users === [];
    }

    public static function allStoriesCancelled(string $id): bool
    {
        $stories = Assets::storiesListing($id);
        $cancelled = array_filter(array_column(Entries::of($stories), 'cancelled'));
        return $stories !== [] && count($cancelled) === count($stories);
    }

    /**
     * A tab that was open, or an old revision, must not bring a withdrawn asset's block back.
     *
     * @param array<string, mixed> $data Slashed.
     * @return array<string, mixed>
     */
    public static function keepOut(array $data): array
    {
        $tokens = $data['post_type'] === 'revision' ? [] : FileName::tokensIn($data['post_content']);
        foreach (Assets::where('token', $tokens) as $asset) {
            if ($asset->withdrawn) {
                $data['post_content'] = wp_slash(Markup::without(wp_unslash($data['post_content']), $asset));
            }
        }
        return $data;
    }
}
