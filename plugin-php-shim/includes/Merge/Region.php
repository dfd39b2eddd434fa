<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** A stretch of the base with the changes that each side made inside it. No change reaches outside. */
final class Region
{
    /** @var array{mine: list<Change>, agency: list<Change>} */
    private array $changes = ['mine' => [], 'agency' => []];

    /** @param list<Block> $whole */
    private function __construct(private readonly array $whole, private readonly int $from, private int $to)
    {
    }

    /**
     * @param list<Block> $base
     * @param list<Change> $mine
     * @param list<Change> $agency
     * @return list<self> The whole base, in order.
     */
    public static function cover(array $base, array $mine, array $agency): array
    {
        $changes = [];
        foreach (['mine' => $mine, 'agency' => $agency] as $side => $ofSide) {
            foreach ($ofSide as $change) {
                $changes[] = [$side, $change];
            }
        }
        usort($changes, static fn (array $a, array $b): int => [$a[1]->from, $a[1]->to] <=> [$b[1]->from, $b[1]->to]);

        $regions = [];
        $region = new self($base, 0, 0);
        foreach ($changes as [$side, $change]) {
            if ($change->from >= $region->to) {
                array_push($regions, $region, new self($base, $region->to, $change->from));
                $region = new self($base, $change->from, $change->to);
            }
            $region->changes[$side][] = $change;
            $region->to = max($region->to, $change->to);
        }
        return [...$regions, $region, new self($base, $region->to, count($base))];
    }

    /** @return list<Block> */
    public function base(): array
    {
        return array_slice($this->whole, $this->from, $this->to - $this->from);
    }

    /** @return list<Block> */
    public function agency(): array
    {
        return $this->after($this->changes['agency']);
    }

    /** @return list<Block> */
    public function mine(): array
    {
        return $this->after($this->changes['mine']);
    }

    public function agencyChanged(): bool
    {
        return $this->changes['agency'] !== [];
    }

    /**
     * @param 'mine'|'agency' $side
     * @return list<Block>|null Null when that side did more here than add blocks.
     */
    public function additions(string $side): ?array
    {
        $changes = $this->changes[$side];
        $insertions = array_filter($changes, static fn (Change $change): bool => $change->isInsertion());
        return $insertions === $changes ? array_merge(...array_column($insertions, 'blocks')) : null;
    }

    /** @return list<Block> */
    private function after(array $changes): array
    {
        $parts = [];
        $at = $this->from;
        foreach ($changes as $change) {
            array_push($parts, array_slice($this->whole, $at, $change->from - $at), $change->blocks);
            $at = $change->to;
        }
        $parts[] = array_slice($this->whole, $at, $this->to - $at);
        return array_merge(...$parts);
    }
}
