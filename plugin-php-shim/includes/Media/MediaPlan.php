<?php

declare(strict_types=1);

namespace YhaBridge\Media;

final class MediaPlan
{
    /**
     * @param string $blocks Escaped block markup.
     * @param array<string, mixed> $fields Unslashed arguments for wp_insert_post; only those that change.
     * @param list<string> $ids Every asset that the story lists, shown or not.
     */
    public function __construct(
        public readonly string $blocks,
        public readonly array $fields,
        public readonly array $ids,
    ) {
    }
}
