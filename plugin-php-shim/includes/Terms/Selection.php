<?php

declare(strict_types=1);

namespace YhaBridge\Terms;

/** A post's terms in one taxonomy as last written, and what editors have added to them and removed. */
final class Selection
{
    /**
     * @param list<int> $terms
     * @param list<int> $added
     * @param list<int> $removed
     */
    public function __construct(
        public readonly array $terms = [],
        public readonly array $added = [],
        public readonly array $removed = [],
    ) {
    }

    /**
     * The agency's terms, with every difference between the last write and the post counted as an editor's choice.
     *
     * @param list<int> $current
     * @param list<int> $agency
     * @param list<int> $extra Added by a rule, and from then on treated like an editor's.
     */
    public function next(array $current, array $agency, array $extra): self
    {
        $added = [...array_intersect($this->added, $current), ...array_diff($current, $this->terms), ...$extra];
        $removed = [...array_diff($this->removed, $current), ...array_diff($this->terms, $current)];
        $terms = [...array_diff($agency, $removed), ...$added];
        return new self(self::sorted($terms), self::sorted($added), self::sorted($removed));
    }

    /**
     * @param list<int> $ids
     * @return list<int>
     */
    public static function sorted(array $ids): array
    {
        $ids = array_unique($ids);
        sort($ids);
        return $ids;
    }
}
