<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

final class MergeResult
{
    public readonly bool $held;

    /**
     * @param Text $text What the post should hold.
     * @param Text $base The base of the next merge: the agency's text, but the old one where a part is held.
     * @param Origins $origins How `text` comes from `base`.
     * @param list<Collision> $collisions
     */
    public function __construct(
        public readonly Text $text,
        public readonly Text $base,
        public readonly Origins $origins,
        public readonly array $collisions = [],
    ) {
        $this->held = $collisions !== [];
    }
}
