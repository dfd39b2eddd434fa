<?php

declare(strict_types=1);

namespace YhaBridge\Media;

/** The forms in which themes keep a gallery or a video: `MEDIA_META_FIELDS` in bridge/src/model/own-fields.ts. */
enum ThemeField: string
{
    case GalleryIds = 'gallery.ids';
    case GalleryList = 'gallery.list';
    case GalleryFiles = 'gallery.files';
    case VideoUrl = 'video.url';
    case VideoId = 'video.id';

    /**
     * @param list<int> $attachmentIds
     * @return list<int> Those that the field holds: every photo, or the first video.
     */
    public function select(array $attachmentIds): array
    {
        $isVideo = $this === self::VideoUrl || $this === self::VideoId;
        $fits = static fn (int $id): bool => wp_attachment_is($isVideo ? 'video' : 'image', $id);
        return array_slice(array_values(array_filter($attachmentIds, $fits)), 0, $isVideo ? 1 : null);
    }

    /**
     * @param list<int> $ids
     * @return string|array<int, int|string> Empty when there are none.
     */
    public function valueOf(array $ids): string|array
    {
        return match ($this) {
            self::GalleryIds, self::VideoId => implode(',', $ids),
            self::GalleryList => $ids,
            self::GalleryFiles => array_combine($ids, array_map('wp_get_attachment_url', $ids)),
            self::VideoUrl => $ids === [] ? '' : (string) wp_get_attachment_url($ids[0]),
        };
    }

    /** A theme's box saves the same attachments in its own spelling, and that is not an edit. */
    public function isSame(mixed $stored, mixed $given): bool
    {
        return $this === self::VideoUrl ? $stored === $given : $this->idsIn($stored) === $this->idsIn($given);
    }

    /**
     * An editor's own value, less the attachments that may no longer be shown, and with the files' present addresses.
     *
     * @param list<int> $gone
     * @param list<int> $shown
     */
    public function mended(mixed $stored, array $gone, array $shown): mixed
    {
        if ($this === self::GalleryFiles && is_array($stored)) {
            $addresses = array_intersect_key($this->valueOf($shown), $stored);
            return array_replace(array_diff_key($stored, array_flip($gone)), $addresses);
        }
        if ($this === self::VideoUrl || array_intersect($this->idsIn($stored), $gone) === []) {
            return $stored;
        }
        $stays = static fn (mixed $entry): bool => !is_numeric($entry) || !in_array((int) $entry, $gone, true);
        return is_array($stored)
            ? array_values(array_filter($stored, $stays))
            : implode(',', array_filter(explode(',', (string) $stored), $stays));
    }

    /** @return list<int> An entry that is no id counts as 0. */
    private function idsIn(mixed $value): array
    {
        $entries = match (true) {
            is_array($value) => $this === self::GalleryFiles ? array_keys($value) : $value,
            is_scalar($value) => wp_parse_list((string) $value),
            default => [0],
        };
        $idOf = static fn (mixed $entry): int => is_numeric($entry) ? (int) $entry : 0;
        return array_values(array_map($idOf, $entries));
    }
}
