<?php

declare(strict_types=1);

namespace YhaBridge\Media\Sizes;

use YhaBridge\Hooks\Hook;

/** The sizes that the bridge made. They arrive joined in one file, since PHP limits the files in a request. */
final class PreparedSizes
{
    /** @var array<string, array{int, int}> Offset and length by recipe key. */
    private array $places = [];

    /** @param array<string, int> $lengths By recipe key, in the order in which they stand in the file. */
    public function __construct(private readonly string $bundle, array $lengths)
    {
        $offset = 0;
        foreach ($lengths as $key => $bytes) {
            $this->places[$key] = [$offset, $bytes];
            $offset += $bytes;
        }
    }

    /**
     * Core's `wp_generate_attachment_metadata`, with these files in place of its resizing.
     *
     * @return mixed The metadata, as other plugins' filters leave it.
     */
    public function generateMetadata(int $attachmentId, string $file): mixed
    {
        $shape = Shape::ofFile($file);
        $source = $shape === null ? null : new SourcePhoto($file, $shape, $this);
        if (!$source?->allowsStandIn()) {
            return wp_generate_attachment_metadata($attachmentId, $file);
        }
        StandInEditor::$source = $source;
        $first = static fn (array $editors): array => [StandInEditor::class, ...$editors];
        $offer = Hook::filter('wp_image_editors', $first, PHP_INT_MAX);
        // Plugins that use the metadata filter open the photo themselves, and need a real editor.
        $retire = static function (mixed $metadata = null) use ($offer): mixed {
            remove_filter('wp_image_editors', $offer, PHP_INT_MAX);
            return $metadata;
        };
        $generate = static fn (): mixed => wp_generate_attachment_metadata($attachmentId, $file);
        try {
            return Hook::during('wp_generate_attachment_metadata', $retire, PHP_INT_MIN, $generate);
        } finally {
            $retire();
        }
    }

    /** False when the bridge made no such file, or it could not be stored. */
    public function write(Recipe $recipe, string $path): bool
    {
        $place = $this->places[$recipe->key()] ?? null;
        if ($place === null) {
            return false;
        }
        if (file_put_contents($path, file_get_contents($this->bundle, false, null, ...$place)) !== $place[1]) {
            return false;
        }
        // Core gives a size its folder's permissions, less the right to execute.
        chmod($path, fileperms(dirname($path)) & 0666);
        return true;
    }
}
