<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** A field, or a run of blocks, that both an editor and the agency changed. */
final class Collision
{
    /** Made from all three texts, so that a choice about words that have changed since matches nothing. */
    public readonly string $id;

    /**
     * @param list<Block> $base
     * @param list<Block> $mine
     * @param list<Block> $agency
     */
    public function __construct(
        public readonly string $field,
        public readonly array $base,
        public readonly array $mine,
        public readonly array $agency,
    ) {
        $this->id = md5(serialize([$field, ...array_map(Block::fingerprints(...), [$base, $mine, $agency])]));
    }
}
