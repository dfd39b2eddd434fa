<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use stdClass;
use WP_Error;
use YhaBridge\Link\Bridge;
use YhaBridge\Media\Asset;
use YhaBridge\Media\Assets;
use YhaBridge\Media\Visibility;

/** Adds what only the media library knows to the routes of bridge/src/protocol/admin/photos.ts. */
final class LibraryPhotos
{
    /**
     * The bridge deletes its copy of a photo that it has uploaded.
     *
     * @param array<string, mixed> $payload
     * @return list<?string>|WP_Error
     */
    public static function previews(array $payload): array|WP_Error
    {
        $previews = Bridge::call('admin/photos/previews', $payload);
        if (is_wp_error($previews)) {
            return $previews;
        }
        $missing = array_diff_key($payload['ids'], array_filter($previews));
        $assets = self::byId($missing);
        $size = $payload['size'] === 'small' ? 'medium' : 'large';
        foreach ($missing as $index => $id) {
            $attachment = ($assets[$id] ?? null)?->attachment();
            $isShown = $attachment !== null && !Visibility::isHiddenFromUser($attachment->ID);
            $previews[$index] = ($isShown ? wp_get_attachment_image_url($attachment->ID, $size) : null) ?: null;
        }
        return $previews;
    }

    /**
     * @param list<stdClass> $photos
     * @return list<stdClass>
     */
    public static function addToProgress(array $photos): array
    {
        $assets = self::byId(array_column($photos, 'id'));
        foreach ($photos as $photo) {
            if ($photo->stage !== 'withdrawn' && isset($assets[$photo->id])) {
                $photo->stage = $assets[$photo->id]->attachment() === null ? 'deleted' : 'in_library';
            }
        }
        return $photos;
    }

    /**
     * @param array<string> $ids
     * @return array<string, Asset> Those that are not withdrawn.
     */
    private static function byId(array $ids): array
    {
        $held = array_filter(Assets::byIds(array_values($ids)), static fn (Asset $asset): bool => !$asset->withdrawn);
        return array_column($held, null, 'id');
    }
}
