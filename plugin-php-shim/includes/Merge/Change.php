<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** One side put `blocks` in place of the base's blocks from `from` up to, but not including, `to`. */
final class Change
{
    /** @param list<Block> $blocks */
    public function __construct(
        public readonly int $from,
        public readonly int $to,
        public readonly array $blocks,
    ) {
    }

    public function isInsertion(): bool
    {
        return $this->from === $this->to;
    }
}
