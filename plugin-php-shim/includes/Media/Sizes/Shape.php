<?php

declare(strict_types=1);

namespace YhaBridge\Media\Sizes;

/** All that decides which sizes a photo gets: `PhotoShape` in the bridge. */
final class Shape
{
    /** @param int $orientation EXIF's number, which is 1 for a photo that is stored upright. */
    public function __construct(
        public readonly int $width,
        public readonly int $height,
        public readonly string $mime,
        public readonly int $orientation,
    ) {
    }

    /** Reads the header alone. Null for a file that is no image. */
    public static function ofFile(string $file): ?self
    {
        $size = wp_getimagesize($file);
        if (!$size) {
            return null;
        }
        // Core reads it in the same way. A camera's odd tag causes a warning and does no harm.
        $exif = self::canTurn($size['mime']) ? @exif_read_data($file) : [];
        return new self($size[0], $size[1], $size['mime'], (int) ($exif['Orientation'] ?? 1) ?: 1);
    }

    /** Core turns only a JPEG upright, and only where PHP can read EXIF. */
    public static function canTurn(string $mime): bool
    {
        return $mime === 'image/jpeg' && is_callable('exif_read_data');
    }
}
